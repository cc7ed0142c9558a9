#include <bits/stdc++.h>
using namespace std;

int main() {
    int H, W, T;
    while (cin >> W >> H >> T && T) {
        vector<vector<char>> a(H + 2, vector<char>(W + 2, 'X'));
        int sy = 0, sx = 0, gy = 0, gx = 0, cnt = 0;
        for (int y = 1; y <= H; y++) {
            for (int x = 1; x <= W; x++) {
                cin >> a[y][x];
                if (a[y][x] == 'S') tie(sy, sx) = make_pair(y, x);
                if (a[y][x] == 'D') tie(gy, gx) = make_pair(y, x);
                if (a[y][x] != 'X') cnt++;
            }
        }
        const pair<int, int> ds[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        function<bool(int, int, int)> rec = [&](int y, int x, int k) -> bool {
            int need = abs(y - gy) + abs(x - gx);
            if (need == 0) return k == 0;
            if (need > k || (k - need) % 2) return false;
            a[y][x] = 'X';
            for (auto d : ds) {
                int ny = y + d.first, nx = x + d.second;
                if (a[ny][nx] != 'X' && rec(ny, nx, k - 1)) return true;
            }
            a[y][x] = '.';
            return false;
        };
        cout << (cnt > T && rec(sy, sx, T) ? "YES" : "NO") << "\n";
    }
}
