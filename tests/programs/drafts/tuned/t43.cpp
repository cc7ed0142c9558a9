#include <iostream>
#include <cstring>
#include <cstdlib>
using namespace std;

char maze[10][10];
bool used[10][10];
int n, m, t, sx, sy, ex, ey;
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

bool dfs(int x, int y, int step)
{
    if (x == ex && y == ey) return step == t;
    if (abs(x - ex) + abs(y - ey) > t - step) return false;
    used[x][y] = true;
    for (int i = 0; i < 4; i++)
    {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        if (used[nx][ny] || maze[nx][ny] == 'X') continue;
        if (dfs(nx, ny, step + 1)) return true;
    }
    used[x][y] = false;
    return false;
}

int main()
{
    while (cin >> n >> m >> t && n)
    {
        int road = 0; // 能走的格子数
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
            {
                cin >> maze[i][j];
                if (maze[i][j] == 'S') sx = i, sy = j;
                if (maze[i][j] == 'D') ex = i, ey = j;
                if (maze[i][j] == '.') road++;
            }
        memset(used, 0, sizeof(used));
        if (road < t || (sx + sy + ex + ey + t) % 2)
            cout << "NO" << endl;
        else
            cout << (dfs(sx, sy, 0) ? "YES" : "NO") << endl;
    }
    return 0;
}
