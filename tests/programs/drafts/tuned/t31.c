#include <stdio.h>
#define TRUE 1
#define FALSE 0
int n, m, t, gx, gy;
char plan[9][9];
int turn[8] = {0, 1, 1, 0, 0, -1, -1, 0};

int jdz(int v) { return v > 0 ? v : -v; }

int Try(int x, int y, int used) {
    int i, a, b;
    if (x == gx && y == gy) {
        printf("%d %d %d\n", x, y, used);
        return used == t ? TRUE : FALSE;
    }
    a = t - used - jdz(x - gx) - jdz(y - gy);
    if (a < 0 || a % 2) return FALSE;
    for (i = 0; i < 8; i += 2) {
        a = x + turn[i];
        b = y + turn[i + 1];
        if (a < 0 || b < 0 || a == n || b == m || plan[a][b] == '*' || plan[a][b] == 'X') continue;
        plan[a][b] = '*';
        if (Try(a, b, used + 1)) return TRUE;
        plan[a][b] = '.';
    }
    return FALSE;
}

int main() {
    int i, j, x = 0, y = 0;
    scanf("%d%d%d", &n, &m, &t);
    while (n != 0) {
        for (i = 0; i < n; i++) scanf("%s", plan[i]);
        for (i = 0; i < n; i++) {
            for (j = 0; j < m; j++) {
                if (plan[i][j] == 'S') { x = i; y = j; }
                if (plan[i][j] == 'D') { gx = i; gy = j; }
            }
        }
        plan[x][y] = '*';
        if (Try(x, y, 0)) printf("YES\n");
        else printf("NO\n");
        scanf("%d%d%d", &n, &m, &t);
    }
    return 0;
}
