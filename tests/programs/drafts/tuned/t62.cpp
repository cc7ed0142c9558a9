#include <iostream>
#include <cstdio>
#include <cstring>
#include <cstdlib>
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define mem(a) memset(a, 0, sizeof(a))
using namespace std;

int n, m, T, tx, ty;
char G[15][15];
int vis[15][15];
int mx[] = {0, 1, 0, -1};
int my[] = {1, 0, -1, 0};
bool res;

void dfs(int x, int y, int d) {
    if (G[x][y] == 'D') {
        res = (d == T);
        return;
    }
    if (d + abs(tx - x) + abs(ty - y) > T) return;
    rep(i, 3) {
        int nx = x + mx[i], ny = y + my[i];
        if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
        if (G[nx][ny] == 'X' || vis[nx][ny]) continue;
        vis[nx][ny] = 1;
        dfs(nx, ny, d + 1);
        vis[nx][ny] = 0;
    }
}

int main() {
    while (~scanf("%d%d%d", &n, &m, &T) && n) {
        int sx = 0, sy = 0, k = 0;
        rep(i, n) scanf("%s", G[i]);
        rep(i, n) rep(j, m) {
            if (G[i][j] == 'S') sx = i, sy = j;
            if (G[i][j] == 'D') tx = i, ty = j;
            if (G[i][j] == '.') k++;
        }
        mem(vis);
        vis[sx][sy] = 1;
        res = false;
        if (k + 1 >= T && !((sx + sy + tx + ty + T) & 1)) dfs(sx, sy, 0);
        puts(res ? "YES" : "NO");
    }
    return 0;
}
