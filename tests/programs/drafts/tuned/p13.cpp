#include <cstdio>
#include <cstring>
#define MAXS 9
#define ABS(v) (v) < 0 ? -(v) : (v)
#define CLR(a) memset(a, 0, sizeof(a))

struct Cell
{
    char type;
    bool sunk;
} G[MAXS][MAXS];

int n, m, t, Dx, Dy;
const int dd[2][4] = {{1, -1, 0, 0}, {0, 0, 1, -1}};

void Dfs(int x, int y, int rest, bool &ok)
{
    if (G[x][y].type == 'D')
    {
        ok = (rest == 0);
        return;
    }
    int dis = ABS(x - Dx) + ABS(y - Dy);
    if (rest <= 0 || dis > rest || (rest - dis) % 2)
        return;
    G[x][y].sunk = true;
    for (int i = 0; i < 4 && !ok; ++i)
    {
        int X = x + dd[0][i];
        int Y = y + dd[1][i];
        if (G[X][Y].type && G[X][Y].type != 'X' && !G[X][Y].sunk)
            Dfs(X, Y, rest - 1, ok);
    }
    G[x][y].sunk = false;
}

int main()
{
    while (~scanf("%d%d%d", &n, &m, &t) && n)
    {
        CLR(G);
        int Sx = 0, Sy = 0;
        for (int i = 1; i <= n; ++i)
            for (int j = 1; j <= m; ++j)
            {
                scanf(" %c", &G[i][j].type);
                if (G[i][j].type == 'S')
                {
                    Sx = i;
                    Sy = j;
                }
                if (G[i][j].type == 'D')
                {
                    Dx = i;
                    Dy = j;
                }
            }
        bool ok = false;
        Dfs(Sx, Sy, t, ok);
        puts(ok ? "YES" : "NO");
    }
    return 0;
}
