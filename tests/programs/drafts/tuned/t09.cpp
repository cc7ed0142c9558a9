#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

class Solver {
public:
    vector<string> board;
    int h, w, total, tr, tc;

    bool run(int r, int c, int used) {
        if (r < 0 || c < 0 || r >= h || c >= w || board[r][c] == 'X')
            return false;
        if (r == tr && c == tc)
            return used == total;
        int dist = abs(r - tr) + abs(c - tc);
        if (used + dist > total)
            return false;
        board[r][c] = 'X';
        static const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
        for (int k = 0; k < 4; k++)
            if (run(r + dr[k], c + dc[k], used + 1))
                return true;
        board[r][c] = '.';
        return false;
    }
};

int main() {
    ios::sync_with_stdio(false);
    Solver s;
    while (cin >> s.h >> s.w >> s.total && s.h > 0) {
        s.board.assign(s.h, "");
        int r0 = 0, c0 = 0;
        for (int i = 0; i < s.h; i++) {
            cin >> s.board[i];
            size_t p = s.board[i].find('S');
            if (p != string::npos) { r0 = i; c0 = p; }
            p = s.board[i].find('D');
            if (p != string::npos) { s.tr = i; s.tc = p; }
        }
        cout << (s.run(r0, c0, 0) ? "YES" : "NO") << '\n';
    }
    return 0;
}
