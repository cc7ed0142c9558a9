// HDU 1010: decides whether a self-avoiding walk leads from S to D in exactly T steps.
// Depth-first search on a bitboard (cell = row * 8 + column) that shrinks the usable area at every node.
#include <stdint.h>
#include <stdio.h>

typedef uint64_t Set;

/* MUTATE FROM HERE */
enum { MEMO_SIZE = 65521, BLOCK_FROM = 8, MEMO_FROM = 6 };
static const Set BLACK = 0xAA55AA55AA55AA55ULL;
static struct Failed { Set area; int at, left, stamp; } memo[MEMO_SIZE];
static int door, stamp, ticks, order[64], low[64];

static Set bit(int cell) { return (Set)1 << cell; }
static int count(Set s) { return __builtin_popcountll(s); }
static int first(Set s) { return __builtin_ctzll(s); }
static Set around(Set s) { return s << 1 | s >> 1 | s << 8 | s >> 8; }

// Breadth-first flood that never passes through the door; empty if the door is more than `left` steps away.
static Set flood(int at, Set area, int left) {
    Set seen = 0, front = bit(at);
    for (int dist = 1; dist <= left && front; dist++) {
        front = around(front & ~bit(door)) & area & ~seen;
        seen |= front;
    }
    return seen & bit(door) ? seen : 0;
}

// Repeatedly removes the cells that have fewer than two usable neighbours.
static Set peel(int at, Set area) {
    for (;;) {
        Set all = area | bit(at);
        Set w = all << 1, e = all >> 1, n = all << 8, s = all >> 8;
        Set kept = area & ((w & e) | (n & s) | ((w | e) & (n | s)) | bit(door));
        if (kept == area) return area;
        area = kept;
    }
}

// Low-link search: returns the subtree of v without the parts that hang on an articulation point.
static Set block(int v, Set all) {
    Set kept = bit(v);
    order[v] = low[v] = ++ticks;
    for (Set rest = around(bit(v)) & all; rest; rest &= rest - 1) {
        int u = first(rest);
        if (order[u] == 0) {
            Set below = block(u, all);
            if (low[u] < order[v]) kept |= below;
            if (low[u] < low[v]) low[v] = low[u];
        } else if (order[u] < low[v]) {
            low[v] = order[u];
        }
    }
    return kept;
}

// `area` holds the cells that may still be entered: the door is among them, `at` is not.
static int search(int at, Set area, int left) {
    if (left == 1) return (around(bit(at)) & bit(door)) != 0;
    area = flood(at, area, left);
    if (count(area) < left) return 0;
    area = peel(at, area);
    if (left >= BLOCK_FROM) {
        for (int i = 0; i < 64; i++) order[i] = 0;
        order[at] = ticks = 1;
        area = block(door, area | bit(at));
    }
    Set same = bit(at) & BLACK ? BLACK : ~BLACK;
    if (count(area & same) < left / 2 || count(area & ~same) < (left + 1) / 2) return 0;

    struct Failed *slot = &memo[(area * 53 + at) % MEMO_SIZE];
    if (slot->stamp == stamp && slot->area == area && slot->at == at && slot->left == left) return 0;

    // Tightest neighbour first. When every cell is needed, a neighbour with one exit is a forced move.
    int move[4], exits[4], moves = 0;
    for (Set rest = around(bit(at)) & area & ~bit(door); rest; rest &= rest - 1) {
        int to = first(rest), ways = count(around(bit(to)) & area), i = moves++;
        for (; i > 0 && exits[i - 1] > ways; i--) {
            move[i] = move[i - 1];
            exits[i] = exits[i - 1];
        }
        move[i] = to;
        exits[i] = ways;
    }
    if (count(area) == left && moves > 1 && exits[0] == 1) {
        if (exits[1] == 1) return 0;
        moves = 1;
    }
    for (int i = 0; i < moves; i++)
        if (search(move[i], area & ~bit(move[i]), left - 1)) return 1;
    if (left >= MEMO_FROM) *slot = (struct Failed){area, at, left, stamp};
    return 0;
}

static int solve(int start, int goal, Set area, int steps) {
    int gap = start / 8 + start % 8 + goal / 8 + goal % 8;
    if ((gap + steps) % 2 != 0) return 0;
    door = goal;
    stamp++;
    return search(start, area, steps);
}
/* MUTATE TO HERE */

int main(void) {
    int n, m, t;
    while (scanf("%d %d %d", &n, &m, &t) == 3 && (n || m || t)) {
        int start = -1, goal = -1;
        Set area = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                char ch;
                if (scanf(" %c", &ch) != 1) return 0;
                if (ch == 'S') start = r * 8 + c;
                if (ch == 'D') goal = r * 8 + c;
                if (ch == 'D' || ch == '.') area |= (Set)1 << (r * 8 + c);
            }
        }
        puts(start >= 0 && goal >= 0 && solve(start, goal, area, t) ? "YES" : "NO");
    }
    return 0;
}
