#include <bits/stdc++.h>
using namespace std;
using ull = unsigned long long;

int H, W, L, gr, gc;

ull bit(int r, int c) {
    return 1u << (r * 8 + c);
}

bool rec(int r, int c, int len, ull blocked) {
    if (min(r, c) < 0 || r >= H || c >= W || (blocked & bit(r, c)))
        return false;
    if (r == gr && c == gc)
        return len == L;
    int spare = L - len - abs(r - gr) - abs(c - gc);
    if (spare < 0 || spare & 1)
        return false;
    blocked |= bit(r, c);
    for (int s : {-1, 1}) {
        if (rec(r + s, c, len + 1, blocked))
            return true;
        if (rec(r, c + s, len + 1, blocked))
            return true;
    }
    return false;
}

int main() {
    while (cin >> H >> W >> L && H) {
        ull walls = 0;
        int sr = 0, sc = 0;
        for (int k = 0; k < H * W; k++) {
            char ch;
            cin >> ch;
            if (ch == 'X')
                walls |= bit(k / W, k % W);
            else if (ch == 'S')
                tie(sr, sc) = make_pair(k / W, k % W);
            else if (ch == 'D')
                tie(gr, gc) = make_pair(k / W, k % W);
        }
        puts(rec(sr, sc, 0, walls) ? "YES" : "NO");
    }
}
