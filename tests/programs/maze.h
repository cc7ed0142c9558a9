// What the small programs share: reading a case, and a right search. Each adds one mistake.
#include <cstdio>
#include <cstdlib>
#include <cstring>

static char grid[16][16];
static int n, m, t, start_row, start_col, door_row, door_col, open_cells;
static const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};

static bool read_header() { return scanf("%d %d %d", &n, &m, &t) == 3 && n; }

static void survey() {
    open_cells = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == 'S') start_row = r, start_col = c;
            if (grid[r][c] == 'D') door_row = r, door_col = c;
            open_cells += grid[r][c] != 'X';
        }
}

static bool read_case() {
    if (!read_header()) return false;
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    survey();
    return true;
}

static int to_door(int r, int c) { return abs(r - door_row) + abs(c - door_col); }
static bool is_open(int r, int c) { return r >= 0 && r < n && c >= 0 && c < m && grid[r][c] != 'X'; }
static bool right_parity() { return (to_door(start_row, start_col) + t) % 2 == 0; }
static void say(bool yes) { puts(yes ? "YES" : "NO"); }

// Whether `go` succeeds from some open neighbour, which is marked while it is tried.
template <class Go> static bool step(int r, int c, Go go, bool (*may_enter)(int, int) = is_open) {
    for (int way = 0; way < 4; way++) {
        int row = r + DOWN[way], col = c + RIGHT[way];
        if (!may_enter(row, col)) continue;
        char held = grid[row][col];
        grid[row][col] = 'X';
        bool found = go(row, col);
        grid[row][col] = held;
        if (found) return true;
    }
    return false;
}

static bool walk(int r, int c, int left) {
    if (to_door(r, c) == 0 || left < to_door(r, c)) return to_door(r, c) == 0 && left == 0;
    return step(r, c, [=](int row, int col) { return walk(row, col, left - 1); });
}

static bool search(bool (*from)(int, int, int) = walk) {
    grid[start_row][start_col] = 'X';
    return from(start_row, start_col, t);
}

static bool solve() { return t < open_cells && right_parity() && search(); }
