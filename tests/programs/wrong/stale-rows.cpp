// Has no check for the last row, so it walks on an earlier, taller maze.
#include "../maze.h"

static bool unbounded(int r, int c) { return r >= 0 && c >= 0 && c < m && grid[r][c] && grid[r][c] != 'X'; }

static bool roam(int r, int c, int left) {
    if (to_door(r, c) == 0 || left < to_door(r, c)) return to_door(r, c) == 0 && left == 0;
    return step(r, c, [=](int row, int col) { return roam(row, col, left - 1); }, unbounded);
}

int main() {
    while (read_case()) say(right_parity() && search(roam));
}
