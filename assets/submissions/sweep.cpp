// Plug DP. It sweeps the cells in reading order. A state says how the pieces of the path cross
// the line between swept and unswept cells, and maps to the set of their total lengths.
// A plug is 0 (no edge), 1 or 2 (the left or right end of a piece), or 3 (a piece from S or D).
#include <cstdio>
#include <unordered_map>

typedef unsigned long long Lengths;
typedef std::unordered_map<unsigned, Lengths> States;

static char grid[16][16];

// Gives `label` to the other end of the piece whose plug, of kind `plug`, was at `at`.
static unsigned relabel(unsigned state, int at, unsigned plug, unsigned label) {
    for (int depth = 1; depth;) {
        at += plug == 1 ? 2 : -2;
        unsigned other = state >> at & 3;
        depth += (other == plug) - (other == 3 - plug);
    }
    return (state & ~(3u << at)) | label << at;
}

static Lengths sweep(int n, int m) {
    Lengths paths = 0;
    States states, next;
    states[0] = 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            bool is_end = grid[r][c] == 'S' || grid[r][c] == 'D';
            bool down = r + 1 < n && grid[r + 1][c] != 'X', right = c + 1 < m && grid[r][c + 1] != 'X';
            int at = 2 * c;
            next.clear();
            for (const auto &entry : states) {
                unsigned state = c ? entry.first : entry.first << 2;
                Lengths lengths = entry.second;
                unsigned left = state >> at & 3, up = state >> (at + 2) & 3, rest = state & ~(15u << at);
                int edges = (left != 0) + (up != 0);
                unsigned plug = edges ? left | up : 3;
                if (edges + is_end == 0) {
                    next[rest] |= lengths;
                    if (grid[r][c] != 'X' && down && right) next[rest | 9u << at] |= lengths << 2;
                } else if (edges + is_end == 1) {
                    if (down) next[rest | plug << at] |= lengths << 1;
                    if (right) next[rest | plug << (at + 2)] |= lengths << 1;
                } else if (edges + is_end == 2) {
                    if (is_end) left = plug, up = 3;
                    if (left == 3 && up == 3) paths |= rest ? 0 : lengths;
                    else if (left == 3 || up == 3) next[relabel(rest, at, left + up - 3, 3)] |= lengths;
                    else if (left == up) next[relabel(rest, at, left, left)] |= lengths;
                    else if (left == 2) next[rest] |= lengths;
                }
            }
            states.swap(next);
        }
    return paths;
}

int main() {
    for (int n, m, t; scanf("%d %d %d", &n, &m, &t) == 3 && n;) {
        for (int r = 0; r < n; r++)
            if (scanf("%15s", grid[r]) != 1) return 1;
        puts(sweep(n, m) >> t & 1 ? "YES" : "NO");
    }
}
