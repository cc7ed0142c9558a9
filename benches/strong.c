/* A right solution with every well-known rule: flood fill, dead ends, cut vertices, colour counts
 * and a memo. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef uint64_t Set;

static struct {
    Set free;
    int cell, left, stamp;
} memo[1 << 16];
static int stamp, door, order[64], low[64], clock_now;
static Set door_bit, useless;
static const Set EVEN = 0xAA55AA55AA55AA55u;

static int count(Set set) { return __builtin_popcountll(set); }
static int first(Set set) { return __builtin_ctzll(set); }
static Set bit(int cell) { return (Set)1 << cell; }
static Set around(Set set) { return set << 1 | set >> 1 | set << 8 | set >> 8; }

/* The free cells that can be reached, and how far away the door is. */
static Set flood(int cell, Set free, int *distance) {
    Set reached = bit(cell);
    *distance = 99;
    for (int round = 1; round < 48; round++) {
        if (*distance == 99 && (around(reached) & door_bit)) *distance = round;
        Set wider = reached | (around(reached) & free);
        if (wider == reached) break;
        reached = wider;
    }
    return reached & free;
}

static Set peel(int cell, Set free) {
    for (int round = 0; round < 48; round++) {
        Set all = free | bit(cell) | door_bit;
        Set left = all << 1, right = all >> 1, up = all << 8, down = all >> 8;
        Set kept = free & ((left & right) | (up & down) | ((left | right) & (up | down)));
        if (kept == free) break;
        free = kept;
    }
    return free;
}

/* Returns the subtree of `cell`. One that hangs by a single cell and lacks the door is useless. */
static Set visit(int cell, int parent, Set all) {
    Set subtree = bit(cell);
    order[cell] = low[cell] = ++clock_now;
    for (Set exits = around(bit(cell)) & all; exits != 0; exits &= exits - 1) {
        int next = first(exits);
        if (order[next] == 0) {
            Set below = visit(next, cell, all);
            if (low[next] < low[cell]) low[cell] = low[next];
            if (low[next] >= order[cell] && (below & door_bit) == 0) useless |= below;
            subtree |= below;
        } else if (next != parent && order[next] < low[cell]) {
            low[cell] = order[next];
        }
    }
    return subtree;
}

static int has_colours(int cell, Set free, int left) {
    Set own = (bit(cell) & EVEN) ? EVEN : ~EVEN;
    return count(free & own) >= (left - 1) / 2 && count(free & ~own) >= left / 2;
}

/* Two cells that the path must use, and that only this cell can lead to, cannot both come next. */
static int is_torn(int cell, Set free, int left) {
    if (count(free) != left - 1 || left < 4) return 0;
    int needy = 0;
    for (Set exits = around(bit(cell)) & free; exits != 0; exits &= exits - 1)
        needy += count(around(bit(first(exits))) & (free | door_bit)) < 2;
    return needy > 1;
}

static int search(int cell, Set free, int left) {
    if (left == 1) return (around(bit(cell)) & door_bit) != 0;
    int distance;
    free = flood(cell, free, &distance);
    if (distance > left || count(free) < left - 1) return 0;
    free = peel(cell, free);
    if (left > 6) {
        memset(order, 0, sizeof order);
        clock_now = 0;
        useless = 0;
        visit(cell, -1, free | bit(cell) | door_bit);
        free &= ~useless;
    }
    if (!has_colours(cell, free, left) || is_torn(cell, free, left)) return 0;
    if (left > 18 && count(around(door_bit) & free) < 1) return 0;
    if (left > 12 && count(free) + 2 <= left) return 0;

    int slot = (int)((free * 0x9E3779B97F4A7C15u) >> 48);
    if (memo[slot].stamp == stamp && memo[slot].free == free && memo[slot].cell == cell && memo[slot].left == left)
        return 0;
    for (Set exits = around(bit(cell)) & free; exits != 0; exits &= exits - 1) {
        int next = first(exits);
        if (search(next, free & ~bit(next), left - 1)) return 1;
    }
    memo[slot].stamp = stamp;
    memo[slot].free = free;
    memo[slot].cell = cell;
    memo[slot].left = left;
    return 0;
}

static int solve(int start, Set free, int steps) {
    stamp += 1;
    door_bit = bit(door);
    if ((start / 8 + start % 8 + door / 8 + door % 8 + steps) % 2 != 0) return 0;
    return steps <= count(free) + 1 && search(start, free, steps);
}

int main(void) {
    for (int rows, cols, steps; scanf("%d %d %d", &rows, &cols, &steps) == 3 && rows;) {
        Set free = 0;
        int start = 0;
        char text[16];
        for (int row = 0; row < rows && scanf("%15s", text) == 1; row++) {
            for (int col = 0; col < cols; col++) {
                if (text[col] == '.') free |= bit(8 * row + col);
                if (text[col] == 'S') start = 8 * row + col;
                if (text[col] == 'D') door = 8 * row + col;
            }
        }
        puts(solve(start, free, steps) ? "YES" : "NO");
    }
    return 0;
}
