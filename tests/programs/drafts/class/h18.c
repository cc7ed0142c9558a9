#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int pass[9][9];
int n, m, t, endx, endy, result;

void next(int x, int y, int time)
{
    int dis;
    if (x == endx && y == endy)
    {
        if (time == t) result = 1;
        return;
    }
    dis = (endx - x) + (endy - y);
    if (result == 1 || dis > t - time || (t - time) % 2 != dis % 2) return;
    pass[x][y] = 0;
    if (pass[x - 1][y]) next(x - 1, y, time + 1);   //上
    if (pass[x + 1][y]) next(x + 1, y, time + 1);   //下
    if (pass[x][y - 1]) next(x, y - 1, time + 1);   //左
    if (pass[x][y + 1]) next(x, y + 1, time + 1);   //右
    pass[x][y] = 1;
}

int main()
{
    int i, j, beginx = 1, beginy = 1, total;
    char buf[20];
    while (scanf("%d %d %d", &n, &m, &t) != EOF)
    {
        result = 0;
        total = 0;
        for (i = 1; i <= n; i++)
        {
            scanf("%s", buf);
            for (j = 1; j <= m; j++)
            {
                pass[i][j] = buf[j - 1] != 'X';
                total += pass[i][j];
                if (buf[j - 1] == 'S')
                {
                    beginx = i;
                    beginy = j;
                }
                if (buf[j - 1] == 'D')
                {
                    endx = i;
                    endy = j;
                }
            }
        }
        if (total > t) next(beginx, beginy, 0);
        printf("%s\n", result ? "YES" : "NO");
    }
    return 0;
}
