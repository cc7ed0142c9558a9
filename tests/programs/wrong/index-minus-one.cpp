// Marks the cell left of S without a bounds check, which walls off the end of the row above.
#include "../maze.h"

int main() {
    while (read_case()) {
        char cells[64] = {}, *flat = cells + 1;
        for (int r = 0; r < n; r++) memcpy(flat + r * m, grid[r], m);
        if (start_col == 0) flat[start_row * m - 1] = 'X';
        for (int r = 0; r < n; r++) memcpy(grid[r], flat + r * m, m);
        say(solve());
    }
}
