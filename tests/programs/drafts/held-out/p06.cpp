#include <cstdio>
#include <cstdlib>
#include <cstring>

const int maxn = 9;
const int ox[] = {-1, 0, 1, 0};
const int oy[] = {0, 1, 0, -1};
char pic[maxn][maxn];
bool on[maxn][maxn];
bool dead[maxn][maxn][55];
int n, m, T, tx, ty;

inline bool legal(int x, int y) {
    return 0 <= x && x < n && 0 <= y && y < m && pic[x][y] != 'X' && !on[x][y];
}

bool dfs(int x, int y, int cur) {
    if (x == tx && y == ty)
        return cur == T;
    int rest = T - cur - abs(x - tx) - abs(y - ty);
    if (rest < 0 || rest % 2 == 1)
        return false;
    if (dead[x][y][cur])
        return false;
    on[x][y] = true;
    for (int d = 0; d < 4; d++)
        if (legal(x + ox[d], y + oy[d]) && dfs(x + ox[d], y + oy[d], cur + 1))
            return true;
    on[x][y] = false;
    dead[x][y][cur] = true;
    return false;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &T) == 3 && (n || m || T)) {
        int x = 0, y = 0;
        memset(on, 0, sizeof(on));
        memset(dead, 0, sizeof(dead));
        for (int i = 0; i < n; i++)
            scanf("%s", pic[i]);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (pic[i][j] == 'S') {
                    x = i;
                    y = j;
                } else if (pic[i][j] == 'D') {
                    tx = i;
                    ty = j;
                }
            }
        printf("%s\n", dfs(x, y, 0) ? "YES" : "NO");
    }
    return 0;
}
