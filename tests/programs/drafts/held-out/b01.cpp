#include <iostream>
#include <cstring>
#include <cstdlib>
using namespace std;

int n, m, t;
int sx, sy, ex, ey;
char maze[10][10];
bool vis[10][10];
bool flag = false;
const int dx[4] = {0, 0, 1, -1};
const int dy[4] = {1, -1, 0, 0};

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
    // 奇偶剪枝
    int tmp = t - step - abs(ex - x) - abs(ey - y);
    if (tmp < 0 || tmp % 2)
        return;
    for (int i = 0; i < 4; i++)
    {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (nx >= 0 && nx < n && ny >= 0 && ny < m && !vis[nx][ny] && maze[nx][ny] != 'X')
        {
            vis[nx][ny] = true;
            dfs(nx, ny, step + 1);
            vis[nx][ny] = false;
        }
    }
}

int main()
{
    while (cin >> n >> m >> t && n + m + t)
    {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
            {
                cin >> maze[i][j];
                if (maze[i][j] == 'S')
                {
                    sx = i;
                    sy = j;
                }
                if (maze[i][j] == 'D')
                {
                    ex = i;
                    ey = j;
                }
            }
        memset(vis, false, sizeof(vis));
        vis[sx][sy] = true;
        dfs(sx, sy, 0);
        cout << (flag ? "YES" : "NO") << endl;
    }
    return 0;
}
