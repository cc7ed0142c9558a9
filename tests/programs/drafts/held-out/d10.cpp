#include <stdio.h>
#include <string.h>
#include <algorithm>
using namespace std;

char str[12][12];
int vis[12][12];
int go[4][2] = {0, 1, 1, 0, 0, -1, -1, 0};
int n, m, k, flag;
int sx, sy, gx, gy, nx, ny;

int check(int x, int y)
{
    if(x < 0 || y < 0 || x >= n || y >= m)
        return 0;
    if(vis[x][y] || str[x][y] == 'X')
        return 0;
    return 1;
}

void dfs(int x, int y, int num)
{
    if(flag)
        return ;
    if(x == gx && y == gy)
    {
        if(num == k)
            flag = 1;
        return ;
    }
    int dis = abs(x - gx) + abs(y - gy);
    if(dis + num > k || (k - num - dis) & 1)
        return ;
    for(int i = 0; i < 4; i++)
    {
        nx = x + go[i][0];
        ny = y + go[i][1];
        if(check(nx, ny))
        {
            vis[nx][ny] = 1;
            dfs(nx, ny, num + 1);
            vis[nx][ny] = 0;
        }
    }
}

int main()
{
    while(scanf("%d%d%d", &n, &m, &k), n + m + k)
    {
        for(int i = 0; i < n; i++)
            scanf("%s", str[i]);
        for(int i = 0; i < n; i++)
            for(int j = 0; j < m; j++)
            {
                if(str[i][j] == 'S')
                {
                    sx = i;
                    sy = j;
                }
                if(str[i][j] == 'D')
                {
                    gx = i;
                    gy = j;
                }
            }
        memset(vis, 0, sizeof(vis));
        flag = 0;
        vis[sx][sy] = 1;
        dfs(sx, sy, 0);
        printf("%s\n", flag ? "YES" : "NO");
    }
    return 0;
}
