#include <iostream>
#include <cstring>
using namespace std;

int road[9][9];
int n, m, t, tx, ty;
int ans;

void f(int x, int y, int s) {
    if (x == tx && y == ty) {
        if (s == t)
            ans = 1;
        return;
    }
    if (ans || s >= t)
        return;
    road[x][y] = 0;
    if (road[x - 1][y])
        f(x - 1, y, s + 1);
    if (road[x + 1][y])
        f(x + 1, y, s + 1);
    if (road[x][y - 1])
        f(x, y - 1, s + 1);
    if (road[x][y + 1])
        f(x, y + 1, s + 1);
    road[x][y] = 1;
}

int main() {
    char ch;
    int x0, y0;
    while (cin >> n >> m >> t) {
        if (n == 0)
            return 0;
        int sum = 0;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                cin >> ch;
                road[i][j] = (ch != 'X');
                sum += road[i][j];
                if (ch == 'S') {
                    x0 = i;
                    y0 = j;
                }
                if (ch == 'D') {
                    tx = i;
                    ty = j;
                }
            }
        }
        ans = 0;
        if (sum > t && (x0 + y0 + tx + ty + t) % 2 == 0)
            f(x0, y0, 0);
        if (ans)
            cout << "YES\n";
        else
            cout << "NO\n";
    }
    return 0;
}
