// The weakest solution that the judge accepts: it checks parity, then tries every walk, even through D.
#include "../maze.h"

#include <algorithm>

static int order[] = {0, 1, 2, 3};

static bool blind(int r, int c, int left) {
    if (left == 0) return to_door(r, c) == 0;
    for (int way : order) {
        int row = r + DOWN[way], col = c + RIGHT[way];
        if (!is_open(row, col)) continue;
        grid[row][col] = 'X';
        if (blind(row, col, left - 1)) return true;
        grid[row][col] = '.';
    }
    return false;
}

// An argument from 0 to 23 chooses the direction order.
int main(int argc, char **argv) {
    for (int turns = argc > 1 ? atoi(argv[1]) : 0; turns > 0; turns--) std::next_permutation(order, order + 4);
    while (read_case()) say(right_parity() && search(blind));
}
