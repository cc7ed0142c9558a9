#include <iostream>
#include <cstring>
using namespace std;

int n, m, t;
char g[10][10];
bool vis[10][10];
bool flag = false;
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};
int sx, sy, ex, ey;

void dfs(int x, int y, int step)
{
    if (flag)
        return;
    if (x == ex && y == ey)
    {
        if (step == t)
            flag = true;
        return;
    }
    if (step >= t)
        return;
    for (int i = 0; i < 4; i++)
    {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (nx >= 0 && nx < n && ny >= 0 && ny < m && !vis[nx][ny] && g[nx][ny] != 'X')
        {
            vis[nx][ny] = true;
            dfs(nx, ny, step + 1);
            vis[nx][ny] = false;
        }
    }
}

int main()
{
    while (cin >> n >> m >> t)
    {
        if (n == 0 && m == 0 && t == 0)
            break;
        for (int i = 0; i < n; i++)
        {
            for (int j = 0; j < m; j++)
            {
                cin >> g[i][j];
                if (g[i][j] == 'S')
                {
                    sx = i;
                    sy = j;
                }
                if (g[i][j] == 'D')
                {
                    ex = i;
                    ey = j;
                }
            }
        }
        vis[sx][sy] = true;
        dfs(sx, sy, 0);
        if (flag)
            cout << "yes" << endl;
        else
            cout << "no" << endl;
    }
    return 0;
}
