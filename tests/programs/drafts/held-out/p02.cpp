#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); ++i)
typedef pair<int, int> pii;

const pii D[4] = {{0, 1}, {1, 0}, {0, -1}, {1, 0}};

int main() {
    ios::sync_with_stdio(false);
    int n, m, T;
    while (cin >> n >> m >> T, n) {
        vector<string> a(n);
        pii s, e;
        rep(i, n) {
            cin >> a[i];
            rep(j, m) {
                if (a[i][j] == 'S')
                    s = {i, j};
                if (a[i][j] == 'D')
                    e = {i, j};
            }
        }
        function<bool(int, int, int)> go = [&](int r, int c, int k) {
            int d = abs(r - e.first) + abs(c - e.second);
            if (d > k || (k - d) % 2)
                return false;
            if (d == 0)
                return k == 0;
            a[r][c] = '#';
            for (pii v : D) {
                int p = r + v.first;
                int q = c + v.second;
                if (p < 0 || p >= n || q < 0 || q >= m)
                    continue;
                if ((a[p][q] == '.' || a[p][q] == 'D') && go(p, q, k - 1))
                    return true;
            }
            a[r][c] = '.';
            return false;
        };
        cout << (go(s.first, s.second, T) ? "YES" : "NO") << '\n';
    }
}
