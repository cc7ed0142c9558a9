#include <stdio.h>
#include <stdlib.h>

int n, m, t, i, j;
int bx, by, ex, ey, escape;
char s[10][10];
int fx[4] = {1, 0, -1, 0};
int fy[4] = {0, 1, 0, -1};

void DFS(int x, int y, int cnt)
{
    int xx, yy;
    if (x == ex && y == ey && cnt == t)
        escape = 1;
    if (escape || abs(x - ex) + abs(y - ey) > t - cnt)
        return;
    s[x][y] = 'X';
    for (i = 0; i < 4; i++)
    {
        xx = x + fx[i];
        yy = y + fy[i];
        if (xx >= 0 && yy >= 0 && xx < n && yy < m && s[xx][yy] != 'X')
            DFS(xx, yy, cnt + 1);
    }
    s[x][y] = '.';
}

int main()
{
    while (~scanf("%d%d%d", &n, &m, &t) && n + m + t)
    {
        for (i = 0; i < n; i++)
            for (j = 0; j < m; j++)
            {
                scanf(" %c", &s[i][j]);
                if (s[i][j] == 'S')
                {
                    bx = i;
                    by = j;
                }
                if (s[i][j] == 'D')
                {
                    ex = i;
                    ey = j;
                }
            }
        escape = 0;
        if ((bx + by + ex + ey + t) % 2 == 0)
            DFS(bx, by, 0);
        if (escape)
            puts("YES");
        else
            puts("NO");
    }
    return 0;
}
