// Counts from 1, marks a cell by making it a wall, and counts the walls.
#include <cstdio>
#include <cstdlib>

char g[10][10];
int N, M, T, di, dj;

bool go(int i, int j, int used)
{
    if (i < 1 || j < 1 || i > N || j > M) return false;
    if (g[i][j] == 'X') return false;
    if (i == di && j == dj) return used == T;
    if (T - used < abs(i - di) + abs(j - dj)) return false;
    g[i][j] = 'X';
    bool ok = go(i - 1, j, used + 1) || go(i + 1, j, used + 1) || go(i, j - 1, used + 1) || go(i, j + 1, used + 1);
    g[i][j] = '.';
    return ok;
}

int main()
{
    while (scanf("%d %d %d", &N, &M, &T) == 3 && N + M + T)
    {
        int si = 0, sj = 0, walls = 0;
        for (int i = 1; i <= N; ++i)
        {
            scanf("%s", g[i] + 1);
            for (int j = 1; j <= M; ++j)
                if (g[i][j] == 'S') si = i, sj = j;
                else if (g[i][j] == 'D') di = i, dj = j;
                else if (g[i][j] == 'X') ++walls;
        }
        if (N * M - walls <= T || ((si + sj + di + dj + T) & 1) != 0) puts("NO");
        else puts(go(si, sj, 0) ? "YES" : "NO");
    }
}
