#include <cstdio>
#include <cstring>
#include <cstdlib>
const int N = 8;
char grid[N][N];
int seen[N][N];
int n, m, t, fx, fy;
int ox[4] = {-1, 0, 1, 0};
int oy[4] = {0, -1, 0, 1};

int reach(int x, int y, int life)
{
    if (grid[x][y] == 'D')
        return life == 0 ? 1 : 0;
    int gap = life - abs(fx - x) - abs(fy - y);
    if (gap < 0 || gap % 2 == 1)
        return 0;
    for (int d = 0; d < 4; d++)
    {
        int xx = x + ox[d], yy = y + oy[d];
        if (xx >= 0 && xx < n && yy >= 0 && yy < m && grid[xx][yy] != 'X' && !seen[xx][yy])
        {
            seen[xx][yy] = 1;
            if (reach(xx, yy, life - 1))
                return 1;
            seen[xx][yy] = 0;
        }
    }
}

int main()
{
    for (;;)
    {
        if (scanf("%d%d%d", &n, &m, &t) != 3 || n == 0)
            break;
        int x = 0, y = 0;
        for (int i = 0; i < n; i++)
        {
            scanf("%s", grid[i]);
            char *p;
            if ((p = strchr(grid[i], 'S'))) x = i, y = p - grid[i];
            if ((p = strchr(grid[i], 'D'))) fx = i, fy = p - grid[i];
        }
        memset(seen, 0, sizeof(seen));
        seen[x][y] = 1;
        puts(reach(x, y, t) ? "YES" : "NO");
    }
    return 0;
}
