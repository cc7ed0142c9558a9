/* Mazes in the fuzzer: their bytes, as in src/generate/bytes.rs, and random changes to them. */
#include <stddef.h>
#include <stdint.h>

/* A cell is row * STRIDE + column, and a set of cells has one bit for each. */
enum { MIN_SIDE = 2, STRIDE = 8, HEADER_BYTES = 4, MAZE_BYTES = HEADER_BYTES + MAX_SIDE };

typedef struct {
    int rows, cols, start, door;
    uint64_t walls;
} Maze;

static int max_side = MAX_SIDE;

static uint64_t bit(int cell) { return (uint64_t)1 << cell; }
static int count(uint64_t set) { return __builtin_popcountll(set); }
static uint64_t neighbours(uint64_t set) { return set << 1 | set >> 1 | set << STRIDE | set >> STRIDE; }
static uint64_t ends(const Maze *maze) { return bit(maze->start) | bit(maze->door); }

static uint64_t all_cells(const Maze *maze) {
    uint64_t cells = 0;
    for (int row = 0; row < maze->rows; row++) cells |= (bit(maze->cols) - 1) << row * STRIDE;
    return cells;
}

static uint64_t open_cells(const Maze *maze) { return all_cells(maze) & ~maze->walls; }
static uint64_t floor_cells(const Maze *maze) { return open_cells(maze) & ~ends(maze); }

/* Brings S, D and the walls inside the grid, and keeps S and D apart and open. */
static void mend(Maze *maze) {
    int rows = maze->rows, cols = maze->cols;
    maze->start = maze->start / STRIDE % rows * STRIDE + maze->start % STRIDE % cols;
    maze->door = maze->door / STRIDE % rows * STRIDE + maze->door % STRIDE % cols;
    if (maze->door == maze->start) maze->door = maze->door / STRIDE * STRIDE + (maze->door % STRIDE + 1) % cols;
    maze->walls &= all_cells(maze) & ~ends(maze);
}

static Maze decode(const uint8_t *data, size_t size) {
    uint8_t bytes[MAZE_BYTES] = {0};
    for (size_t at = 0; at < size && at < MAZE_BYTES; at++) bytes[at] = data[at];
    int sides = max_side - MIN_SIDE + 1;
    Maze maze = {MIN_SIDE + bytes[0] % sides, MIN_SIDE + bytes[1] % sides, bytes[2], bytes[3], 0};
    for (int row = 0; row < MAX_SIDE; row++) maze.walls |= (uint64_t)bytes[HEADER_BYTES + row] << row * STRIDE;
    mend(&maze);
    return maze;
}

static void encode(const Maze *maze, uint8_t *bytes) {
    int header[HEADER_BYTES] = {maze->rows - MIN_SIDE, maze->cols - MIN_SIDE, maze->start, maze->door};
    for (int at = 0; at < HEADER_BYTES; at++) bytes[at] = (uint8_t)header[at];
    for (int row = 0; row < MAX_SIDE; row++) bytes[HEADER_BYTES + row] = (uint8_t)(maze->walls >> row * STRIDE);
}

/* The independent loops that S can reach. A search's time grows exponentially with them. */
static int loops(const Maze *maze) {
    uint64_t open = open_cells(maze), reached = bit(maze->start);
    for (uint64_t before = 0; before != reached;) {
        before = reached;
        reached |= neighbours(reached) & open;
    }
    int edges = count(reached & reached >> 1) + count(reached & reached >> STRIDE);
    return edges - count(reached) + 1;
}

static uint64_t random_state;

/* A linear congruential generator with Knuth's constants. Its high bits are the good ones. */
static int below(int bound) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (int)((random_state >> 32) * (uint64_t)bound >> 32);
}

/* One cell of a set that is not empty. */
static int any_cell(uint64_t set) {
    for (int skipped = below(count(set)); skipped > 0; skipped--) set &= set - 1;
    return __builtin_ctzll(set);
}

static void add_walls_until(Maze *maze, int most_loops) {
    while (loops(maze) > most_loops) maze->walls |= bit(any_cell(floor_cells(maze)));
}

/* A maze with no walls, and with S and D anywhere. */
static Maze open_maze(int rows, int cols) {
    Maze maze = {rows, cols, 0, 0, 0};
    maze.start = any_cell(all_cells(&maze));
    maze.door = any_cell(all_cells(&maze) & ~bit(maze.start));
    return maze;
}

static int any_side(void) { return MIN_SIDE + below(max_side - MIN_SIDE + 1); }

/* Each change below keeps most of what a comparison may have asked for, and alters one thing. */

static void flip_wall(Maze *maze) { maze->walls ^= bit(any_cell(all_cells(maze) & ~ends(maze))); }

static void move_wall(Maze *maze) {
    if (maze->walls && floor_cells(maze)) maze->walls ^= bit(any_cell(maze->walls)) | bit(any_cell(floor_cells(maze)));
}

/* A wall in the way takes the end's old place. */
static void move_end(Maze *maze) {
    int *end = below(2) ? &maze->start : &maze->door;
    int cell = any_cell(all_cells(maze) & ~ends(maze));
    if (maze->walls & bit(cell)) maze->walls ^= bit(cell) | bit(*end);
    *end = cell;
}

static void swap_ends(Maze *maze) {
    int start = maze->start;
    maze->start = maze->door;
    maze->door = start;
}

static void resize(Maze *maze) {
    int *side = below(2) ? &maze->rows : &maze->cols;
    *side = any_side();
}

static void start_afresh(Maze *maze) {
    *maze = open_maze(any_side(), any_side());
    for (int walls = below(maze->rows * maze->cols / 2); walls > 0; walls--) flip_wall(maze);
}

/* Opens a winding path from S to D, and walls up other cells to keep their number. Pruning rules
 * err on long paths, and scattered walls seldom leave one. */
static void dig_path(Maze *maze) {
    enum { TRIES = 40 };
    int wanted = count(open_cells(maze));
    uint64_t best = 0;
    for (int tried = 0; tried < TRIES && count(best) < wanted; tried++) {
        uint64_t path = ends(maze), exits;
        for (int cell = maze->start; count(path) <= wanted; path |= bit(cell)) {
            if ((neighbours(bit(cell)) & bit(maze->door)) && count(path) > count(best)) best = path;
            if (!(exits = neighbours(bit(cell)) & all_cells(maze) & ~path)) break;
            cell = any_cell(exits);
        }
    }
    maze->walls &= ~best;
    while (count(open_cells(maze)) > wanted) maze->walls |= bit(any_cell(floor_cells(maze) & ~best));
}

static void mutate(Maze *maze) {
    /* The more often a change is listed, the more often it is made. */
    static void (*const changes[])(Maze *) = {
        flip_wall, flip_wall, flip_wall, flip_wall, move_wall, move_wall, move_wall,    move_end,
        move_end,  move_end,  dig_path,  dig_path,  resize,    resize,    start_afresh, swap_ends,
    };
    changes[below(sizeof changes / sizeof *changes)](maze);
    mend(maze);
}
