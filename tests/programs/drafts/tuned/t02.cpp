#include <cstdio>
#include <cstring>
#include <cmath>
#include <algorithm>
using namespace std;

const int MAXN = 10;
const int dx[] = {1, 0, -1, 0};
const int dy[] = {0, 1, 0, -1};
char G[MAXN][MAXN];
bool used[MAXN][MAXN];
int N, M, T, bx, by, ex, ey;

inline bool inside(int x, int y) {
    return x >= 0 && x < M && y >= 0 && y < N;
}

bool DFS(int x, int y, int d) {
    if (x == ex && y == ey) return d == T;
    if (abs(x - ex) + abs(y - ey) > T - d) return false;
    used[x][y] = true;
    for (int k = 0; k < 4; ++k) {
        int nx = x + dx[k], ny = y + dy[k];
        if (!inside(nx, ny) || used[nx][ny] || G[nx][ny] == 'X') continue;
        if (DFS(nx, ny, d + 1)) return true;
    }
    used[x][y] = false;
    return false;
}

int main() {
    while (scanf("%d%d%d", &N, &M, &T) == 3 && N) {
        memset(used, 0, sizeof used);
        int room = 0;
        for (int i = 0; i < N; ++i) {
            scanf("%s", G[i]);
            for (int j = 0; j < M; ++j) {
                if (G[i][j] == 'S') bx = i, by = j;
                if (G[i][j] == 'D') ex = i, ey = j;
                room += G[i][j] != 'X';
            }
        }
        if (room <= T || (bx + by + ex + ey + T) % 2) puts("NO");
        else puts(DFS(bx, by, 0) ? "YES" : "NO");
    }
    return 0;
}
