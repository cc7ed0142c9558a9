#include <iostream>
#include <cstdio>
#include <cstdlib>
using namespace std;

char labyrinth[8][8];
int n, m, t;
int steps;
bool success;
int dirx[4] = {0, 1, 0, -1};
int diry[4] = {1, 0, -1, 0};

void explore(int x, int y)
{
    if (labyrinth[x][y] == 'D' && steps == t) {
        success = true;
        return;
    }
    if (success || steps >= t)
        return;
    labyrinth[x][y] = 'X';
    for (int i = 0; i < 4; ++i) {
        int px = x + dirx[i], py = y + diry[i];
        if (px < 0 || py < 0 || px >= n || py >= m)
            continue;
        if (labyrinth[px][py] != 'X') {
            steps++;
            explore(px, py);
        }
    }
    labyrinth[x][y] = '.';
}

int main()
{
    while (cin >> n >> m >> t) {
        if (n == 0 && m == 0 && t == 0)
            break;
        int a, b, c, d;
        for (int i = 0; i < n; ++i)
            for (int j = 0; j < m; ++j) {
                cin >> labyrinth[i][j];
                if (labyrinth[i][j] == 'S') { a = i; b = j; }
                if (labyrinth[i][j] == 'D') { c = i; d = j; }
            }
        success = false;
        if ((abs(a - c) + abs(b - d)) % 2 == 0)
            explore(a, b);
        printf("%s\n", success ? "YES" : "NO");
    }
    return 0;
}
