/* Makes a program of tempter_solve. It is valid C and C++, and reads only the exact form.
 *
 * With any argument, it asks about each maze with every T, and prints a number for each maze.
 * Its bit T is set if the answer for that T is YES.
 */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif
#include <stdio.h>
#include <unistd.h>

#include "tempter_grid.h"
#include "tempter.h"

#ifdef _WIN32
#define getchar_unlocked getchar
#endif

/* Also reads the space or the line feed after it. */
static int read_number(void) {
    unsigned number = 0;
    for (int digit; (digit = getchar_unlocked()) >= '0';) number = 10 * number + (unsigned)(digit - '0');
    return (int)number;
}

int main(int argc, char **argv) {
    /* Whatever the function prints goes to standard error, so it is never taken for an answer. */
    FILE *answers = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    (void)argv;

    for (int rows; (rows = read_number()) != 0;) {
        int cols = read_number();
        int steps = read_number();
        char **grid = grid_of_size(rows, cols);
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) grid[row][col] = (char)getchar_unlocked();
            getchar_unlocked();
        }
        if (argc == 1) {
            fputs(tempter_solve(rows, cols, steps, (const char *const *)grid) ? "YES\n" : "NO\n", answers);
            continue;
        }
        unsigned long long lengths = 0;
        for (steps = 1; steps <= MAX_STEPS; steps++)
            if (tempter_solve(rows, cols, steps, (const char *const *)grid)) lengths |= 1ull << steps;
        fprintf(answers, "%llu\n", lengths);
    }
    /* Without this line, tempter knows that the function ended the process. */
    fputs("END\n", answers);
    return fclose(answers) != 0;
}
