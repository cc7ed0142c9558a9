/*
 * hdu1010 Tempter of the Bone
 * 注意是恰好 T 秒到达，不能用 BFS
 */
#include <cstdio>
#include <cstring>
#define ABS(a) ((a) < 0 ? -(a) : (a))
#define MAXN 10

char grid[MAXN][MAXN];
int h, w, total, gx, gy;
const int step_x[] = {1, 0, -1, 0};
const int step_y[] = {0, 1, 0, -1};

int solve(int x, int y, int used)
{
    if (x == gx && y == gy)
    {
        if (used == total) return 1;
        printf("%d %d %d\n", x, y, used);
        return 0;
    }
    int spare = total - used - ABS(x - gx) - ABS(y - gy);
    if (spare < 0 || spare % 2 == 1) return 0;
    grid[x][y] = 'X';
    for (int i = 0; i < 4; i++)
        if (grid[x + step_x[i]][y + step_y[i]] != 'X' && solve(x + step_x[i], y + step_y[i], used + 1))
            return 1;
    grid[x][y] = '.';
    return 0;
}

int main()
{
    //freopen("in.txt", "r", stdin);
    while (scanf("%d%d%d", &h, &w, &total) == 3 && h != 0)
    {
        int x = 0, y = 0, walls = 0;
        memset(grid, 'X', sizeof(grid));
        for (int i = 1; i <= h; i++)
            for (int j = 1; j <= w; j++)
            {
                scanf(" %c", &grid[i][j]);
                if (grid[i][j] == 'S') x = i, y = j;
                if (grid[i][j] == 'D') gx = i, gy = j;
                walls += grid[i][j] == 'X';
            }
        puts(h * w - walls > total && solve(x, y, 0) ? "YES" : "NO");
    }
    return 0;
}
