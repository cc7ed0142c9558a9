#include <stdio.h>
#include <stdlib.h>

class Maze {
public:
    int rows, cols, deadline;
    bool load();
    bool escape();
private:
    char grid[10][10];
    int startX, startY, exitX, exitY, walls;
    bool walk(int x, int y, int elapsed);
};

static const int OFFSET[4][2] = {{0, 1}, {1, 0}, {0, -1}, {1, 0}};

bool Maze::load() {
    if (scanf("%d%d%d", &rows, &cols, &deadline) != 3 || rows == 0)
        return false;
    walls = 0;
    for (int i = 0; i < rows; i++) {
        scanf("%s", grid[i]);
        for (int j = 0; j < cols; j++) {
            if (grid[i][j] == 'S') { startX = i; startY = j; }
            if (grid[i][j] == 'D') { exitX = i; exitY = j; }
            if (grid[i][j] == 'X') walls++;
        }
    }
    return true;
}

bool Maze::walk(int x, int y, int elapsed) {
    if (x == exitX && y == exitY)
        return elapsed == deadline;
    int slack = deadline - elapsed - (abs(exitX - x) + abs(exitY - y));
    if (slack <= 0 || slack % 2 != 0)
        return false;
    grid[x][y] = 'X';
    for (int k = 0; k < 4; k++) {
        int px = x + OFFSET[k][0];
        int py = y + OFFSET[k][1];
        if (px < 0 || px >= rows || py < 0 || py >= cols) continue;
        if (grid[px][py] == 'X') continue;
        if (walk(px, py, elapsed + 1)) return true;
    }
    grid[x][y] = '.';
    return false;
}

bool Maze::escape() {
    if (rows * cols - walls <= deadline) return false;
    return walk(startX, startY, 0);
}

int main() {
    Maze mz;
    while (mz.load())
        printf(mz.escape() ? "YES\n" : "NO\n");
    return 0;
}
