#include <iostream>
#include <cstdlib>
using namespace std;

namespace bone {
    enum Kind { ROAD, WALL, EXIT };
    Kind land[8][8];
    int n, m, t, outX, outY;
    const int DIR[4][2] = {
        {-1, 0},
        {0, 1},
        {1, 0},
        {0, 1}
    };

    bool flee(int x, int y, int clk) {
        if (land[x][y] == EXIT) return clk == 0;
        int spare = clk - abs(x - outX) - abs(y - outY);
        if (spare < 0 || spare % 2 != 0) return false;
        land[x][y] = WALL;
        bool res = false;
        for (int i = 0; i < 4 && !res; i++) {
            int p = x + DIR[i][0], q = y + DIR[i][1];
            if (land[p][q] != WALL) res = flee(p, q, clk - 1);
        }
        land[x][y] = ROAD;
        return res;
    }

    void work() {
        int x = 0, y = 0;
        for (int i = 0; i <= n + 1; i++)
            for (int j = 0; j <= m + 1; j++) {
                char c = 'X';
                if (i >= 1 && i <= n && j >= 1 && j <= m) cin >> c;
                land[i][j] = c == 'X' ? WALL : c == 'D' ? EXIT : ROAD;
                if (c == 'S') x = i, y = j;
                if (c == 'D') outX = i, outY = j;
            }
        cout << (flee(x, y, t) ? "YES" : "NO") << endl;
    }
}

int main() {
    while (cin >> bone::n >> bone::m >> bone::t && bone::n) bone::work();
    return 0;
}
