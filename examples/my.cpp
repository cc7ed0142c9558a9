// A typical first attempt. It passes the judge's sample, and it has one bug.
#include <cstdlib>
#include <iostream>
#include <string>

std::string maze[8];
bool seen[8][8];
int n, m, t;

bool dfs(int x, int y, int time) {
    if (maze[x][y] == 'D') return time == t;
    const int moves[] = {0, 1, 0, -1, 0};
    for (int k = 0; k < 4 && time < t; k++) {
        int nx = x + moves[k], ny = y + moves[k + 1];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m || maze[nx][ny] == 'X' || seen[nx][ny]) continue;
        seen[nx][ny] = true;
        bool escaped = dfs(nx, ny, time + 1);
        seen[nx][ny] = false;
        if (escaped) return true;
    }
    return false;
}

int main() {
    while (std::cin >> n >> m >> t && n) {
        int sx = 0, sy = 0, parity = t;
        for (int i = 0; i < n; i++) {
            std::cin >> maze[i];
            for (int j = 0; j < m; j++) {
                if (maze[i][j] == 'S') sx = i, sy = j;
                if (maze[i][j] == 'S' || maze[i][j] == 'D') parity += i + j;
            }
        }
        std::cout << (parity % 2 == 0 && dfs(sx, sy, 0) ? "YES" : "NO") << '\n';
    }
}
