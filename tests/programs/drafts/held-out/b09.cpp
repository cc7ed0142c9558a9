#include <cstdio>
#include <cstring>
#include <cmath>
#include <algorithm>
using namespace std;
#define rep(i, a, b) for (int i = a; i < b; i++)
#define mem(a) memset(a, 0, sizeof(a))
typedef long long ll;
const int N = 15;
const int dx[] = {-1, 0, 1, 0}, dy[] = {0, -1, 0, 1};
char s[N][N];
bool vis[N][N];
int n, m, t, sx, sy, gx, gy;

bool dfs(int x, int y, int dep) {
    if (x == gx && y == gy)
        return dep == t;
    int d = abs(x - gx) + abs(y - gy);
    if (dep + d >= t)
        return 0;
    if ((t - dep - d) & 1)
        return 0;
    rep(i, 0, 4) {
        int u = x + dx[i], v = y + dy[i];
        if (u < 0 || v < 0 || u >= n || v >= m)
            continue;
        if (vis[u][v] || s[u][v] == 'X')
            continue;
        vis[u][v] = 1;
        if (dfs(u, v, dep + 1))
            return 1;
        vis[u][v] = 0;
    }
    return 0;
}

int main() {
    freopen("in.txt", "r", stdin);
    while (~scanf("%d%d%d", &n, &m, &t) && n) {
        mem(vis);
        rep(i, 0, n) {
            scanf("%s", s[i]);
            rep(j, 0, m) {
                if (s[i][j] == 'S') {
                    sx = i;
                    sy = j;
                }
                if (s[i][j] == 'D') {
                    gx = i;
                    gy = j;
                }
            }
        }
        vis[sx][sy] = 1;
        puts(dfs(sx, sy, 0) ? "YES" : "NO");
    }
    return 0;
}
