#include <iostream>
#include <cstdlib>
using namespace std;

struct Cell
{
    char type;
    bool passed;
} cells[8][8];
int n, m, t, outX, outY;
bool alive;

void explore(int x, int y, int clock)
{
    if (x < 1 || y < 1 || x > n || y > m) return;
    if (cells[x][y].type == 'X' || cells[x][y].passed) return;
    if (x == outX && y == outY && clock == t) alive = true;
    if (alive) return;
    // 剩下的时间走不到门口
    if (abs(outX - x) + abs(outY - y) > t - clock) return;
    cells[x][y].passed = true;
    explore(x + 1, y, clock + 1);
    explore(x, y + 1, clock + 1);
    explore(x - 1, y, clock + 1);
    explore(x, y - 1, clock + 1);
    cells[x][y].passed = false;
}

int main()
{
    while (cin >> n >> m >> t && (n || m || t))
    {
        int inX = 0, inY = 0, wallNum = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
            {
                cin >> cells[i][j].type;
                cells[i][j].passed = false;
                if (cells[i][j].type == 'S') inX = i, inY = j;
                else if (cells[i][j].type == 'D') outX = i, outY = j;
                else if (cells[i][j].type == 'X') wallNum++;
            }
        alive = false;
        if (n * m - wallNum > t)
            explore(inX, inY, 0);
        cout << (alive ? "YES" : "NO") << endl;
    }
    return 0;
}
