#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
using namespace std;

void explore(vector<string>& board, int r, int c, int remain, bool& alive) {
    int rows = board.size();
    int cols = board[0].size();
    if (r < 0 || c < 0 || r >= rows || c >= cols || remain < 0) {
        return;
    }
    if (board[r][c] == 'X') {
        return;
    }
    if (board[r][c] == 'D') {
        if (remain == 0) {
            alive = true;
        } else {
            alive = false;
        }
        return;
    }
    board[r][c] = 'X';
    explore(board, r - 1, c, remain - 1, alive);
    explore(board, r + 1, c, remain - 1, alive);
    explore(board, r, c - 1, remain - 1, alive);
    explore(board, r, c + 1, remain - 1, alive);
    board[r][c] = '.';
}

int main() {
    int n, m, t;
    while (cin >> n >> m >> t && n != 0) {
        vector<string> board(n);
        int sr = 0, sc = 0, dr = 0, dc = 0;
        for (int i = 0; i < n; i++) {
            cin >> board[i];
            if (board[i].find('S') != string::npos) {
                sr = i;
                sc = board[i].find('S');
            }
            if (board[i].find('D') != string::npos) {
                dr = i;
                dc = board[i].find('D');
            }
        }
        int shortest = abs(sr - dr) + abs(sc - dc);
        bool alive = false;
        if (t - shortest % 2 == 0) {
            explore(board, sr, sc, t, alive);
        }
        cout << (alive ? "YES" : "NO") << endl;
    }
    return 0;
}
