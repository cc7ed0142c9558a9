#include <cstdio>
#include <cstring>
#include <cstdlib>

struct Maze {
    int n, m, t;
    int sx, sy, ex, ey;
    char cell[10][10];
    bool mark[10][10];
} z;
const int X[4] = {-1, 0, 1, 0}, Y[4] = {0, 1, 0, -1};

inline bool check(int x, int y) {
    if (x < 0 || x >= z.n) return false;
    if (y < 0 || y > z.m) return false;
    return z.cell[x][y] != 'X' && !z.mark[x][y];
}

bool run(int x, int y, int k) {
    if (k == z.t) return x == z.ex && y == z.ey;
    if (abs(x - z.ex) + abs(y - z.ey) + k > z.t) return false;
    if (z.cell[x][y] != 'D') z.mark[x][y] = true; // 门不会塌
    for (int i = 0; i < 4; i++)
        if (check(x + X[i], y + Y[i]) && run(x + X[i], y + Y[i], k + 1))
            return true;
    z.mark[x][y] = false;
    return false;
}

int main() {
    for (;;) {
        memset(&z, 0, sizeof(z));
        if (scanf("%d%d%d", &z.n, &z.m, &z.t) != 3 || z.n == 0) break;
        int open = 0;
        for (int i = 0; i < z.n; i++) {
            scanf("%s", z.cell[i]);
            for (int j = 0; j < z.m; j++) {
                char c = z.cell[i][j];
                if (c == 'S') z.sx = i, z.sy = j;
                if (c == 'D') z.ex = i, z.ey = j;
                if (c != 'X') open++;
            }
        }
        bool same = ((z.sx + z.sy + z.ex + z.ey + z.t) & 1) == 0;
        puts(same && open > z.t && run(z.sx, z.sy, 0) ? "YES" : "NO");
    }
    return 0;
}
