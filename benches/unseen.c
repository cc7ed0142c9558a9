#include <stdint.h>
#include <stdio.h>

typedef uint64_t u64; /* cell (r, c) is bit 8r + c; column 7 stays empty */

/* MUTATE FROM HERE */
#define SLOTS 65536
static const u64 BLACK = 0x55AA55AA55AA55AAULL;
static struct { u64 room, head; int steps, stamp; } failed[SLOTS];
static u64 goal;
static int stamp;

static int ones(u64 s) { return __builtin_popcountll(s); }

static u64 around(u64 s) { return s << 1 | s >> 1 | s << 8 | s >> 8; }

/* Cells with at least two neighbours in s. */
static u64 twice(u64 s) {
    u64 e = s << 1, w = s >> 1, d = s << 8, u = s >> 8;
    return (e & w) | (d & u) | ((e | w) & (d | u));
}

/* Cells of room that head reaches without crossing the goal. */
static u64 flood(u64 head, u64 room, int *distance) {
    u64 seen = 0, wave = head;
    *distance = 99;
    for (int layer = 1; wave != 0 && layer <= 48; layer++) {
        wave = around(wave) & room & ~seen;
        seen |= wave;
        if (wave & goal) *distance = layer;
        wave &= ~goal;
    }
    return seen;
}

static u64 peel(u64 head, u64 room) {
    for (int pass = 0; pass < 12; pass++) {
        u64 rest = room & (twice(room | head) | goal);
        if (rest == room) break;
        room = rest;
    }
    return room;
}

static int search(u64 head, u64 room, int steps) {
    u64 options;
    for (;;) {
        if (steps == 1) return (around(head) & goal) != 0;
        options = around(head) & room & ~goal;
        if (options == 0) return 0;
        if (options & (options - 1)) break;
        head = options;
        room ^= options;
        steps--;
    }

    int distance;
    room = flood(head, room, &distance);
    if (distance > steps) return 0;
    if (distance == steps) return 1;
    if (steps >= 6) room = peel(head, room);

    u64 own = (head & BLACK) ? BLACK : ~BLACK;
    int spare_own = ones(room & own) - steps / 2;
    int spare_other = ones(room & ~own) - (steps + 1) / 2;
    if (spare_own < 0 || spare_other < 0) return 0;
    options &= room;

    /* With no cell of its colour to spare, a neighbour that has just one
       other way out must be entered now. */
    if (spare_other == 0) {
        u64 urgent = options & ~twice(room);
        if (ones(urgent) > 1) return 0;
        if (urgent) options = urgent;
    }

    int remember = steps > 8;
    u64 hash = (room ^ head * 31) * 0x9E3779B97F4A7C15ULL + steps;
    int slot = (int)((hash ^ hash >> 40) % SLOTS);
    if (remember && failed[slot].stamp == stamp && failed[slot].room == room &&
        failed[slot].head == head && failed[slot].steps == steps)
        return 0;

    while (options) {
        u64 next = options & -options;
        options ^= next;
        if (search(next, room & ~next, steps - 1)) return 1;
    }

    if (remember) {
        failed[slot].room = room;
        failed[slot].head = head;
        failed[slot].steps = steps;
        failed[slot].stamp = stamp;
    }
    return 0;
}

static int escapes(u64 start, u64 door, u64 dots, int steps) {
    int differ = ones((start | door) & BLACK) == 1;
    if (differ != (steps & 1)) return 0;
    if (ones(dots) + 1 < steps) return 0;
    goal = door;
    stamp++;
    return search(start, dots | door, steps);
}
/* MUTATE TO HERE */

int main(void) {
    int n, m, t;
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n) {
        u64 start = 0, door = 0, dots = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                char ch;
                u64 bit = (u64)1 << (8 * r + c);
                if (scanf(" %c", &ch) != 1) return 0;
                if (ch == 'S') start = bit;
                if (ch == 'D') door = bit;
                if (ch == '.') dots |= bit;
            }
        puts(start && door && escapes(start, door, dots, t) ? "YES" : "NO");
    }
    return 0;
}
