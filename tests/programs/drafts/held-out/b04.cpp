#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

int rows, cols, total;
int doorX, doorY;
vector<string> board;

int distanceToDoor(int x, int y) {
    return abs(x - doorX) + abs(y - doorY);
}

bool canEscape(int x, int y, int used) {
    if (x < 0 || y < 0 || x >= rows || y >= cols || board[x][y] == 'X') {
        return false;
    }
    if (board[x][y] == 'D') {
        return used == total;
    }
    if (distanceToDoor(x, y) > total - used) {
        return false;
    }
    if (distanceToDoor(x, y) % 2 != total % 2) {
        return false;
    }
    board[x][y] = 'X';
    bool result = canEscape(x + 1, y, used + 1) ||
                  canEscape(x - 1, y, used + 1) ||
                  canEscape(x, y + 1, used + 1) ||
                  canEscape(x, y - 1, used + 1);
    board[x][y] = '.';
    return result;
}

int main() {
    while (cin >> rows >> cols >> total && rows != 0) {
        board.assign(rows, "");
        int startX = 0, startY = 0;
        for (int i = 0; i < rows; ++i) {
            cin >> board[i];
            if (board[i].find('S') != string::npos) {
                startX = i;
                startY = board[i].find('S');
            }
            if (board[i].find('D') != string::npos) {
                doorX = i;
                doorY = board[i].find('D');
            }
        }
        cout << (canEscape(startX, startY, 0) ? "YES" : "NO") << "\n";
    }
    return 0;
}
