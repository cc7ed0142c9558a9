// Never unmarks a cell.
#include "../maze.h"

static bool once(int r, int c, int left) {
    if (to_door(r, c) == 0) return left == 0;
    grid[r][c] = 'X';
    for (int way = 0; way < 4; way++)
        if (is_open(r + DOWN[way], c + RIGHT[way]) && once(r + DOWN[way], c + RIGHT[way], left - 1)) return true;
    return false;
}

int main() {
    while (read_case()) say(search(once));
}
