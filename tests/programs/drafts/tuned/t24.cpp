#include <iostream>
#include <cstdlib>
using namespace std;

int n, m, t, src, dst;
char b[64];

bool f(int p, int k, int mask)
{
    if (b[p] == 'X' || (mask >> p & 1)) return false;
    if (p == dst) return k == t;
    int r = p / m, c = p % m;
    int slack = t - k - abs(r - dst / m) - abs(c - dst % m);
    if (slack < 0 || slack % 2) return false;
    mask |= 1 << p;    // 状态压缩
    return (r > 0     && f(p - m, k + 1, mask))
        || (r < n - 1 && f(p + m, k + 1, mask))
        || (c > 0     && f(p - 1, k + 1, mask))
        || (c < m - 1 && f(p + 1, k + 1, mask));
}

int main()
{
    while (cin >> n >> m >> t && n)
    {
        int open = 0;
        for (int i = 0; i < n * m; ++i)
        {
            cin >> b[i];
            if (b[i] == 'S') src = i;
            if (b[i] == 'D') dst = i;
            if (b[i] != 'X') ++open;
        }
        cout << (t < open && f(src, 0, 0) ? "YES" : "NO") << endl;
    }
    return 0;
}
