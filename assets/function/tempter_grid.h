/* The grid that tempter_solve is given, in both the driver and the fuzzer. */
#include <stdlib.h>

enum { MAX_SIDE = 7, MAX_STEPS = 49 };

/* Each size has a grid of its own with no byte to spare, so that ASan sees a read past its edge. */
static char **grid_of_size(int rows, int cols) {
    static char **grids[MAX_SIDE + 1][MAX_SIDE + 1];
    if (!grids[rows][cols]) {
        char **grid = (char **)malloc((size_t)rows * sizeof(char *));
        for (int row = 0; row < rows; row++) grid[row] = (char *)calloc((size_t)cols + 1, 1);
        grids[rows][cols] = grid;
    }
    return grids[rows][cols];
}
