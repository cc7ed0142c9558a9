// Depth-first search with the three well-known rules: cells, parity and distance.
#include <cstdio>
#include <cstdlib>

static char grid[16][16];
static int n, m, door_row, door_col;

static bool walk(int row, int col, int left) {
    if (row == door_row && col == door_col) return left == 0;
    if (left < abs(row - door_row) + abs(col - door_col)) return false;
    static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    bool found = false;
    grid[row][col] = 'X';
    for (int way = 0; way < 4 && !found; way++) {
        int r = row + down[way], c = col + right[way];
        found = r >= 0 && r < n && c >= 0 && c < m && grid[r][c] != 'X' && walk(r, c, left - 1);
    }
    grid[row][col] = '.';
    return found;
}

int main() {
    for (int t; scanf("%d %d %d", &n, &m, &t) == 3 && n;) {
        int row = 0, col = 0, open = 0;
        for (int r = 0; r < n && scanf("%15s", grid[r]) == 1; r++)
            for (int c = 0; c < m; c++) {
                if (grid[r][c] == 'S') row = r, col = c;
                if (grid[r][c] == 'D') door_row = r, door_col = c;
                open += grid[r][c] != 'X';
            }
        bool possible = t < open;
        possible = possible && (row + col + door_row + door_col + t) % 2 == 0;  // parity
        puts(possible && walk(row, col, t) ? "YES" : "NO");
    }
}
