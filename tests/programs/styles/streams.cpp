// Streams, strings and a struct.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Maze {
    vector<string> rows;
    int limit;

    bool escapes(int r, int c, int clock) {
        if (rows[r][c] == 'D') return clock == limit;
        if (clock >= limit) return false;
        char old = rows[r][c];
        rows[r][c] = 'X';
        const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
        bool out = false;
        for (int k = 0; k < 4 && !out; k++) {
            size_t y = r + dr[k], x = c + dc[k];
            if (y < rows.size() && x < rows[y].size() && rows[y][x] != 'X') out = escapes(y, x, clock + 1);
        }
        rows[r][c] = old;
        return out;
    }
};

int main() {
    int height, width;
    Maze maze;
    while (cin >> height >> width >> maze.limit && height) {
        maze.rows.assign(height, "");
        for (string &row : maze.rows) cin >> row;
        int r = 0, c = 0, sum = maze.limit;
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) {
                if (maze.rows[y][x] == 'S') r = y, c = x;
                if (maze.rows[y][x] == 'S' || maze.rows[y][x] == 'D') sum += y + x;
            }
        cout << (sum % 2 == 0 && maze.escapes(r, c, 0) ? "YES" : "NO") << "\n";
    }
}
