/* A pruned search for "Tempter of the Bone". */
#include <stdint.h>

#include "tempter.h"

/* A cell is bit row * STRIDE + column. The last column is never used, so no shift wraps round. */
enum { STRIDE = 8 };

static uint64_t neighbours(uint64_t cells) { return cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE; }

static uint64_t reachable(uint64_t cell, uint64_t floor) {
    uint64_t before = 0, reached = neighbours(cell) & floor;
    while (reached != before) {
        before = reached;
        reached |= neighbours(reached) & floor;
    }
    return reached;
}

static int walk(uint64_t cell, uint64_t door, uint64_t floor, int steps) {
    if (steps <= 1) return steps == 1 && (neighbours(cell) & door);
    /* Every step but the last enters a floor cell that can still be reached. */
    floor = reachable(cell, floor);
    if (__builtin_popcountll(floor) < steps - 1 || !(neighbours(floor) & door)) return 0;
    for (uint64_t exits = neighbours(cell) & floor; exits; exits &= exits - 1) {
        uint64_t next = exits & -exits;
        if (walk(next, door, floor & ~next, steps - 1)) return 1;
    }
    return 0;
}

int tempter_solve(int rows, int cols, int steps, const char *const *grid) {
    /* T steps enter T + 1 cells. */
    if (steps >= rows * cols) return 0;
    uint64_t start = 0, door = 0, floor = 0;
    int parity = steps;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            uint64_t cell = (uint64_t)1 << (row * STRIDE + col);
            if (grid[row][col] == '.') floor |= cell;
            if (grid[row][col] == 'S') start = cell, parity += row + col;
            if (grid[row][col] == 'D') door = cell, parity += row + col;
        }
    }
    /* Each step changes the colour of a chessboard. */
    return parity % 2 == 0 && walk(start, door, floor, steps);
}
