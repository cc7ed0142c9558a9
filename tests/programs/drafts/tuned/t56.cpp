#include <iostream>
#include <cstdlib>
using namespace std;

char room[9][9];
int n, m, t;
int doorX, doorY;
bool success;
int offset[4][2] = { {0,-1}, {0,1}, {-1,0}, {1,0} };

void tryMove(int x, int y, int cost)
{
    if (room[x][y] == 'D' && cost == t)
    {
        success = true;
        return;
    }
    int diff = t - cost - abs(x - doorX) - abs(y - doorY);
    if (diff < 0 || diff % 2)
        return;
    room[x][y] = 'X';   // 走过的地板塌陷
    for (int i = 0; i < 4 && !success; i++)
    {
        int px = x + offset[i][0];
        int py = y + offset[i][1];
        if (px >= 0 && px < n && py >= 0 && py < m && room[px][py] != 'X')
            tryMove(px, py, cost + 1);
    }
    room[x][y] = '.';   // 恢复现场
}

int main()
{
    while (cin >> n >> m >> t && n != 0)
    {
        int dogX = 0, dogY = 0, stone = 0;
        for (int i = 0; i < n; i++)
        {
            cin >> room[i];
            for (int j = 0; j < m; j++)
            {
                if (room[i][j] == 'S') { dogX = i; dogY = j; }
                if (room[i][j] == 'D') { doorX = i; doorY = j; }
                if (room[i][j] == 'X') stone++;
            }
        }
        success = false;
        if (t < n * m - stone)
            tryMove(dogX, dogY, 0);
        cout << (success ? "YES" : "NO") << endl;
    }
    return 0;
}
