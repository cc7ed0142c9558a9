#include <cstdio>
#include <cstring>
#include <iostream>
using namespace std;

int n, m, t, sx, sy, tx, ty;
char G[10][10];
bool vis[10][10], can;
const int mv[4][2] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};

void read() {
    for (int i = 0; i < n; ++i) {
        scanf("%s", G[i]);
        for (int j = 0; j < m; ++j) {
            vis[i][j] = (G[i][j] == 'X');
            if (G[i][j] == 'S') {
                sx = i;
                sy = j;
            }
            if (G[i][j] == 'D') {
                tx = i;
                ty = j;
            }
        }
    }
}

void dfs(int x, int y, int dep) {
    if (dep == t) {
        if (x == tx && y == ty)
            can = true;
        return;
    }
    vis[x][y] = true;
    for (int k = 0; k < 3 && !can; ++k) {
        int u = x + mv[k][0];
        int v = y + mv[k][1];
        if (0 <= u && u < n && 0 <= v && v < m && !vis[u][v])
            dfs(u, v, dep + 1);
    }
    vis[x][y] = false;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t) != EOF && n) {
        read();
        printf("%d %d\n", sx, sy);
        can = false;
        if ((abs(sx - tx) + abs(sy - ty) - t) % 2 == 1) {
            puts("NO");
            continue;
        }
        dfs(sx, sy, 0);
        puts(can ? "YES" : "NO");
    }
    return 0;
}
