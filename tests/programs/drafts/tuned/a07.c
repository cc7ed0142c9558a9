#include <stdio.h>
#include <stdlib.h>

char mp[10][10];
int n, m, t;
int sx, sy, dx, dy;
int found, wall;
int mx[4] = {-1, 0, 1, 0};
int my[4] = {0, 1, 0, -1};

int inside(int x, int y)
{
    if (x >= 0 && x < n && y >= 0 && y < m)
        return 1;
    return 0;
}

void dfs(int x, int y, int sec)
{
    int k, rest;
    if (found)
        return;
    if (x == dx && y == dy)
    {
        found = (sec == t);
        return;
    }
    rest = t - sec - abs(x - dx) - abs(y - dy);
    if (rest < 0 || rest % 2 == 1)
        return;
    for (k = 0; k < 4; k++)
    {
        int a = x + mx[k];
        int b = y + my[k];
        if (inside(a, b) && mp[a][b] != 'X')
        {
            mp[a][b] = 'X';
            dfs(a, b, sec + 1);
            mp[a][b] = '.';
        }
    }
}

int main()
{
    int i, j;
    while (scanf("%d %d %d", &n, &m, &t) != EOF)
    {
        found = 0;
        for (i = 1; i <= n; i++)
        {
            for (j = 1; j <= m; j++)
            {
                scanf(" %c", &mp[i][j]);
                if (mp[i][j] == 'X')
                    wall++;
                if (mp[i][j] == 'S')
                {
                    sx = i;
                    sy = j;
                }
                if (mp[i][j] == 'D')
                {
                    dx = i;
                    dy = j;
                }
            }
        }
        mp[sx][sy] = 'X';
        if (n * m - wall > t)
            dfs(sx, sy, 0);
        if (found)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
