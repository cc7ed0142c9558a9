/* Plain hill climbing on the basic blocks of a whole program, to compare `bench` with.
 *
 * The program is compiled with -Dmain=program_main -fsanitize-coverage=trace-pc and linked with this.
 * It runs in this process, so no time goes on starting it. One change is made at a time, and kept
 * unless it costs less. Usage: plain_climb SIDE CPU_SECONDS SEED FILE_FOR_THE_RESULT
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_CELLS = 49, MAX_STEPS = 49, MAX_TEXT = 100, CELLS_PER_WALL = 8 };

typedef struct {
    char cells[MAX_CELLS];
    int steps;
} Case;

int program_main(void);

static int side;
static long long blocks;

void __sanitizer_cov_trace_pc(void) { blocks++; }

static void print(const Case *in, FILE *out) {
    fprintf(out, "%d %d %d\n", side, side, in->steps);
    for (int row = 0; row < side; row++) fprintf(out, "%.*s\n", side, in->cells + row * side);
    fputs("0 0 0\n", out);
}

static long long cost(const Case *in) {
    char text[MAX_TEXT];
    stdin = fmemopen(text, sizeof text, "w+");
    print(in, stdin);
    rewind(stdin);
    blocks = 0;
    program_main();
    fclose(stdin);
    return blocks;
}

static Case random_case(void) {
    Case made = {.steps = 1 + rand() % MAX_STEPS};
    int cells = side * side, start = rand() % cells;
    for (int at = 0; at < cells; at++) made.cells[at] = rand() % CELLS_PER_WALL ? '.' : 'X';
    made.cells[start] = 'S';
    made.cells[(start + 1 + rand() % (cells - 1)) % cells] = 'D';
    return made;
}

/* Changes T, turns a cell into a wall or back, or exchanges two cells. */
static Case changed(Case next) {
    char *one = next.cells + rand() % (side * side), *other = next.cells + rand() % (side * side);
    int kind = rand() % 4;
    if (kind == 0) {
        next.steps = 1 + (next.steps + MAX_STEPS - 5 + rand() % 9) % MAX_STEPS;
    } else if (kind == 1 && strchr(".X", *one)) {
        *one = *one == '.' ? 'X' : '.';
    } else {
        char held = *one;
        *one = *other;
        *other = held;
    }
    return next;
}

int main(int count, char **words) {
    if (count != 5) return 2;
    side = atoi(words[1]);
    srand((unsigned)atoi(words[3]));
    Case best = random_case();
    long long most = 0;
    while (clock() < atof(words[2]) * CLOCKS_PER_SEC) {
        Case next = changed(best);
        if (most && !memcmp(next.cells, best.cells, sizeof best.cells) && next.steps == best.steps) continue;
        long long now = cost(&next);
        if (now >= most) best = next, most = now;
    }
    FILE *result = fopen(words[4], "w");
    print(&best, result);
    return fclose(result);
}
