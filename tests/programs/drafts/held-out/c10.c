#include <stdio.h>
#include <stdlib.h>

#define SIZE 6
#define FOR(i, a, b) for (int i = (a); i <= (b); i++)

struct Maze {
    char cell[SIZE][SIZE];
    char used[SIZE][SIZE];
    char row[64];
    int n, m, t;
    int gx, gy;
} z;

int mv[4][2] = {1, 0, -1, 0, 0, 1, 0, -1};

int solve(int x, int y, int k)
{
    int need = abs(x - z.gx) + abs(y - z.gy);
    if (need == 0)
        return k == z.t;
    if (k + need > z.t || (z.t - k - need) % 2 != 0)
        return 0;
    z.used[x][y] = 1;
    FOR(d, 0, 3) {
        int p = x + mv[d][0];
        int q = y + mv[d][1];
        if (p < 1 || q < 1 || p > z.n || q > z.m)
            continue;
        if (z.cell[p][q] != 'X' && !z.used[p][q] && solve(p, q, k + 1))
            return 1;
    }
    z.used[x][y] = 0;
    return 0;
}

int main()
{
    while (scanf("%d%d%d", &z.n, &z.m, &z.t) == 3 && z.t) {
        int x = 0, y = 0;
        FOR(i, 1, z.n) {
            scanf("%s", z.row);
            FOR(j, 1, z.m) {
                char c = z.row[j - 1];
                z.cell[i][j] = c;
                z.used[i][j] = 0;
                if (c == 'S') {
                    x = i;
                    y = j;
                }
                if (c == 'D') {
                    z.gx = i;
                    z.gy = j;
                }
            }
        }
        printf("%s\n", solve(x, y, 0) ? "YES" : "NO");
    }
    return 0;
}
