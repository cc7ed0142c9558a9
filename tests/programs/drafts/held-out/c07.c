#include <stdio.h>

int n, m;

int walk(char b[][8], int x, int y, int left)
{
    int r;
    if (x < 0 || y < 0 || x >= n || y >= m)
        return 0;
    if (b[x][y] == 'D')
        return left == 0;
    if (b[x][y] == 'X' || left == 0)
        return 0;
    b[x][y] = 'X';
    r = walk(b, x - 1, y, left - 1)
        || walk(b, x, y + 1, left - 1)
        || walk(b, x + 1, y, left - 1)
        || walk(b, x, y - 1, left - 1);
    b[x][y] = '.';
    return r;
}

int main()
{
    char b[8][8];
    int t, i, j, sx, sy, dx, dy, road;
    scanf("%d%d%d", &n, &m, &t);
    while (n != 0 || m != 0 || t != 0)
    {
        road = 0;
        for (i = 0; i < n; i++)
        {
            scanf("%s", b[i]);
            for (j = 0; j < m; j++)
            {
                if (b[i][j] == '.')
                    road++;
                else if (b[i][j] == 'S')
                {
                    sx = i;
                    sy = j;
                }
                else if (b[i][j] == 'D')
                {
                    dx = i;
                    dy = j;
                }
            }
        }
        if (road < t)
            printf("NO\n");
        else if ((sx + sy + dx + dy + t) % 2 == 1)
            printf("NO\n");
        else if (walk(b, sx, sy, t))
            printf("YES\n");
        else
            printf("NO\n");
        scanf("%d%d%d", &n, &m, &t);
    }
    return 0;
}
