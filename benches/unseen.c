/* HDU 1010 "Tempter of the Bone": is there a self-avoiding walk from S to D of exactly T steps?
   Depth-first search on bitboards (cell = 8 * row + column), with pruning and a memo of failed states. */
#include <stdint.h>
#include <stdio.h>

typedef uint64_t Set;

#define SLOTS 65521
static const Set BLACK = 0xAA55AA55AA55AA55ULL;
static struct { Set room, head; int left, stamp; } failed[SLOTS];
static Set door;
static int stamp;

static int size(Set s) { return __builtin_popcountll(s); }
static Set lowest(Set s) { return s & -s; }
static Set around(Set s) { return s << 1 | s >> 1 | s << 8 | s >> 8; }
static Set colour_of(Set cell) { return (cell & BLACK) ? BLACK : ~BLACK; }

/* The cells of room that are connected to the seeds, and the seeds themselves. */
static Set flood(Set seeds, Set room) {
    Set seen = seeds;
    for (Set wave = seeds; wave; seen |= wave)
        wave = around(wave) & room & ~seen;
    return seen;
}

/* Whether the BFS distance from the door to head is at most left. */
static int in_range(Set room, Set head, int left) {
    Set seen = door;
    for (int step = 1; step <= left; step++) {
        if (around(seen) & head) return 1;
        seen |= around(seen) & room;
    }
    return 0;
}

/* Repeatedly drop cells, other than the door, that have fewer than two usable neighbours. */
static Set peel(Set room, Set head) {
    for (;;) {
        Set all = room | head;
        Set west = all << 1, east = all >> 1, north = all << 8, south = all >> 8;
        Set two = (west & east) | (north & south) | ((west | east) & (north | south));
        Set kept = room & (two | door);
        if (kept == room) return room;
        room = kept;
    }
}

/* Drop the pockets that hang behind an articulation point: a walk could not come back out. */
static Set cut_pockets(Set room, Set head) {
    for (Set todo = room & ~door; todo; todo &= todo - 1) {
        Set cell = lowest(todo);
        if ((cell & room) && size(around(cell) & (room | head)) >= 3)
            room &= flood(door | head, room & ~cell) | cell;
    }
    return room;
}

/* room holds the unvisited cells, including the door and excluding head. */
static int search(Set room, Set head, int left) {
    if (left == 1) return (around(head) & door) != 0;
    room = peel(flood(door, room), head);
    if (left >= 12) room = cut_pockets(room, head);
    if (size(room) < left || !in_range(room, head, left)) return 0;
    Set same = colour_of(head);
    if (size(room & same) < left / 2 || size(room & ~same) < (left + 1) / 2) return 0;

    int slot = (room * 31 + head) % SLOTS;
    if (failed[slot].stamp == stamp && failed[slot].room == room && failed[slot].head == head
        && failed[slot].left == left) return 0;

    /* Try the neighbours with the fewest exits first. */
    Set moves = around(head) & room & ~door;
    for (int exits = 1; exits <= 3; exits++)
        for (Set todo = moves; todo; todo &= todo - 1) {
            Set next = lowest(todo);
            if (size(around(next) & room) == exits && search(room & ~next, next, left - 1)) return 1;
        }
    if (left > 5) {
        failed[slot].room = room;
        failed[slot].head = head;
        failed[slot].left = left;
        failed[slot].stamp = stamp;
    }
    return 0;
}

static int solve(Set floor_cells, Set start, Set goal, int steps) {
    door = goal;
    stamp++;
    int colours_differ = (colour_of(start) & goal) == 0;
    if (steps % 2 != colours_differ) return 0;
    return search(floor_cells | goal, start, steps);
}

int main(void) {
    int n, m, t;
    while (scanf("%d %d %d", &n, &m, &t) == 3 && (n || m || t)) {
        Set floor_cells = 0, start = 0, goal = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                char ch;
                if (scanf(" %c", &ch) != 1) return 0;
                Set cell = (Set)1 << (8 * r + c);
                if (ch == '.') floor_cells |= cell;
                if (ch == 'S') start = cell;
                if (ch == 'D') goal = cell;
            }
        puts(start && goal && solve(floor_cells, start, goal, t) ? "YES" : "NO");
    }
    return 0;
}
