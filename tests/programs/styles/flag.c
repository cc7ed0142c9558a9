/* Globals, a flag, and cells read one at a time. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char map[9][9];
int seen[9][9], n, m, t, sx, sy, ex, ey, found;
int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

void dfs(int x, int y, int step) {
    int i, spare = t - step - abs(x - ex) - abs(y - ey);
    if (x == ex && y == ey) {
        if (step == t) found = 1;
        return;
    }
    if (spare < 0 || spare % 2 != 0) return;
    for (i = 0; i < 4 && !found; i++) {
        int a = x + dir[i][0], b = y + dir[i][1];
        if (a < 0 || b < 0 || a >= n || b >= m) continue;
        if (map[a][b] == 'X' || seen[a][b]) continue;
        seen[a][b] = 1;
        dfs(a, b, step + 1);
        seen[a][b] = 0;
    }
}

int main(void) {
    int i, j;
    while (scanf("%d%d%d", &n, &m, &t) != EOF) {
        if (n == 0) break;
        for (i = 0; i < n; i++)
            for (j = 0; j < m; j++) {
                scanf(" %c", &map[i][j]);
                if (map[i][j] == 'S') sx = i, sy = j;
                if (map[i][j] == 'D') ex = i, ey = j;
            }
        memset(seen, 0, sizeof seen);
        found = 0;
        seen[sx][sy] = 1;
        dfs(sx, sy, 0);
        printf(found ? "YES\n" : "NO\n");
    }
    return 0;
}
