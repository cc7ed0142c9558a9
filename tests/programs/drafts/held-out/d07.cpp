#include <cstdio>
#include <cstring>
#include <cstdlib>

const int MAXN = 10;
char grid[MAXN][MAXN];
bool seen[MAXN][MAXN];
int n, m, t;
int stepX[4] = {1, 0, -1, 0};
int stepY[4] = {0, 1, 0, -1};

bool solve(int x, int y, int depth)
{
    if (grid[x][y] == 'D')
        return depth == t;
    if (depth >= t)
        return false;
    seen[x][y] = true;
    for (int i = 0; i < 4; ++i)
    {
        int px = x + stepX[i];
        int py = y + stepY[i];
        if (px < 0 || py < 0 || px >= n || py >= m)
            continue;
        if (grid[px][py] == '.' && !seen[px][py])
        {
            return solve(px, py, depth + 1);
        }
    }
    seen[x][y] = false;
    return false;
}

int main()
{
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n > 0)
    {
        int startX = 0, startY = 0, endX = 0, endY = 0;
        memset(seen, false, sizeof(seen));
        for (int i = 0; i < n; ++i)
        {
            scanf("%s", grid[i]);
            for (int j = 0; j < m; ++j)
            {
                if (grid[i][j] == 'S')
                {
                    startX = i;
                    startY = j;
                }
                else if (grid[i][j] == 'D')
                {
                    endX = i;
                    endY = j;
                }
            }
        }
        if ((abs(startX - endX) + abs(startY - endY)) % 2 != t % 2)
        {
            printf("NO\n");
            continue;
        }
        if (solve(startX, startY, 1))
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
