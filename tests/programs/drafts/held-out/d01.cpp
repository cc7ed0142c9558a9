#include <iostream>
#include <cstring>
#include <cstdlib>
using namespace std;

const int dx[] = {-1, 0, 1, 0};
const int dy[] = {0, 1, 0, -1};
char maze[8][8];
bool vis[8][8];
int n, m, t;
int sx, sy, ex, ey;

bool dfs(int x, int y, int step)
{
    if (x == ex && y == ey)
        return step == t;
    int left = t - step - abs(ex - x) - abs(ey - y);
    if (left < 0 || left % 2)
        return false;
    for (int i = 0; i < 4; i++)
    {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m)
            continue;
        if (vis[nx][ny] || maze[nx][ny] == 'X')
            continue;
        vis[nx][ny] = true;
        if (dfs(nx, ny, step + 1))
            return true;
        vis[nx][ny] = false;
    }
    return false;
}

int main()
{
    while (cin >> n >> m >> t && n)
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
        vis[sx][sy] = true;
        if (dfs(sx, sy, 0))
            cout << "YES" << endl;
        else
            cout << "NO" << endl;
    }
    return 0;
}
