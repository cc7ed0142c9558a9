/* Connects tempter_solve to libFuzzer. An input is one maze, which is asked about with every T.
 *
 * This file is built with no instrumentation, so only the user's code guides the fuzzer.
 */
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "tempter_grid.h"
#include "tempter_maze.h"
#include "tempter_sweep.h"
#include "tempter.h"

enum { HISTORY = 16, HISTORY_SLOT_BYTES = 16 };

/* What tempter reads, in app/commands/fuzz/. It is a mapped file, so it is up to date
 * however this process ends. */
typedef struct {
    uint64_t mazes, cases, yes, skipped_mazes;
    /* The T of the latest call, and whether its answer was wrong. */
    uint64_t steps, is_wrong;
    uint64_t most_loops;
    /* libFuzzer mutates only once it has run every seed and every stored input. */
    uint64_t has_mutated;
    /* The latest mazes, in a ring. */
    uint8_t history[HISTORY][HISTORY_SLOT_BYTES];
    /* For each branch of the user's code: its address, and whether it has been taken. */
    struct {
        uint64_t address, is_reached;
    } branches[];
} Status;

/* The compiler's tables of the instrumented branches: a counter and a place for each. */
typedef struct {
    uintptr_t address, flags;
} Place;
extern uint8_t __start___sancov_cntrs[], __stop___sancov_cntrs[];
extern const Place __start___sancov_pcs[];

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static Status *status;

/* A follower only runs what the others add to the corpus, so it leaves the cores to them. */
enum { FOLLOWER_PAUSE_MICROSECONDS = 20000 };
static int is_follower;

static size_t branches(void) { return (size_t)(__stop___sancov_cntrs - __start___sancov_cntrs); }

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    size_t size = sizeof(Status) + branches() * sizeof status->branches[0];
    int file = open(getenv("TEMPTER_STATUS"), O_RDWR | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    if (ftruncate(file, (off_t)size) != 0 ||
        (status = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)) == MAP_FAILED) {
        perror("cannot map the status file");
        _exit(EXIT_FAILURE);
    }
    for (size_t at = 0; at < branches(); at++) status->branches[at].address = __start___sancov_pcs[at].address;
    is_follower = atoi(getenv("TEMPTER_IS_FOLLOWER"));
    max_side = atoi(getenv("TEMPTER_MAX_SIDE"));
    status->most_loops = (uint64_t)atoi(getenv("TEMPTER_MOST_LOOPS"));
    return 0;
}

static void check(const Maze *maze) {
    char **grid = grid_of_size(maze->rows, maze->cols);
    for (int row = 0; row < maze->rows; row++) {
        for (int col = 0; col < maze->cols; col++) {
            int cell = row * STRIDE + col;
            grid[row][col] = cell == maze->start ? 'S' : cell == maze->door ? 'D' : maze->walls & bit(cell) ? 'X' : '.';
        }
    }
    uint64_t lengths = feasible_lengths(maze);
    encode(maze, status->history[status->mazes % HISTORY]);
    status->mazes++;
    for (int steps = 1; steps <= MAX_STEPS; steps++) {
        status->steps = (uint64_t)steps;
        int yes = (lengths & bit(steps)) != 0;
        if ((tempter_solve(maze->rows, maze->cols, steps, (const char *const *)grid) != 0) != yes) {
            status->is_wrong = 1;
            _exit(EXIT_FAILURE);
        }
        status->cases++;
        status->yes += (uint64_t)yes;
    }
    for (size_t at = 0; at < branches(); at++)
        if (__start___sancov_cntrs[at]) status->branches[at].is_reached = 1;
}

/* A right search with few rules needs hours for an open 7x7, and a strong one microseconds. So the
 * function is timed on mazes with ever more loops, and gets none with more than it can bear. */
static void find_most_loops(void) {
    enum { LOOPS_OF_OPEN_4X4 = 9, MAZES_TIMED = 8, MILLISECONDS_PER_MAZE = 10 };
    for (int tried = LOOPS_OF_OPEN_4X4 + 1; tried <= (int)status->most_loops; tried++) {
        clock_t deadline = clock() + MAZES_TIMED * MILLISECONDS_PER_MAZE * (CLOCKS_PER_SEC / 1000);
        for (int timed = 0; timed < MAZES_TIMED; timed++) {
            Maze maze = open_maze(max_side, max_side);
            add_walls_until(&maze, tried);
            check(&maze);
            if (clock() > deadline) {
                status->most_loops = (uint64_t)tried - 1;
                return;
            }
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Here, and not at the start, because libFuzzer's time-out is now armed. */
    if (status->mazes == 0) find_most_loops();
    Maze maze = decode(data, size);
    if (loops(&maze) > (int)status->most_loops) status->skipped_mazes++;
    else check(&maze);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    /* libFuzzer's own mutations copy in the numbers that it saw compared. */
    enum { ONE_BY_LIBFUZZER_IN = 8 };
    random_state = seed;
    status->has_mutated = 1;
    if (is_follower) usleep(FOLLOWER_PAUSE_MICROSECONDS);
    int is_by_libfuzzer = below(ONE_BY_LIBFUZZER_IN) == 0;
    Maze maze = decode(data, is_by_libfuzzer ? LLVMFuzzerMutate(data, size, max_size) : size);
    if (!is_by_libfuzzer) mutate(&maze);
    add_walls_until(&maze, (int)status->most_loops);
    encode(&maze, data);
    return MAZE_BYTES;
}
