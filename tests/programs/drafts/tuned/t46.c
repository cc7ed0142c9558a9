#include <stdio.h>
#include <stdlib.h>

char a[9][9];
int n, m, t, di, dj, escape;

void dfs(int i, int j, int cnt)
{
    int temp;
    if (escape) return;
    if (i < 1 || i > n || j < 1 || j > m || a[i][j] == 'X') return;
    if (i == di && j == dj)
    {
        if (cnt == t) escape = 1;
        return;
    }
    temp = t - cnt - abs(i - dj) - abs(j - di); /* 剩余步数减去最短距离 */
    if (temp < 0 || temp & 1) return;
    a[i][j] = 'X';
    dfs(i + 1, j, cnt + 1);
    dfs(i - 1, j, cnt + 1);
    dfs(i, j + 1, cnt + 1);
    dfs(i, j - 1, cnt + 1);
    a[i][j] = '.';
}

int main()
{
    int i, j, si, sj, wall;
    while (scanf("%d%d%d", &n, &m, &t) != EOF)
    {
        if (n == 0 && m == 0 && t == 0) break;
        getchar();
        wall = 0;
        for (i = 1; i <= n; i++)
        {
            for (j = 1; j <= m; j++)
            {
                scanf("%c", &a[i][j]);
                if (a[i][j] == 'S') { si = i; sj = j; }
                else if (a[i][j] == 'D') { di = i; dj = j; }
                else if (a[i][j] == 'X') wall++;
            }
            getchar();
        }
        escape = 0;
        if (n * m - wall > t) dfs(si, sj, 0);
        if (escape) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
