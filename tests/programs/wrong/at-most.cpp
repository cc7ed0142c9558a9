// Accepts arriving early.
#include "../maze.h"

static bool early(int r, int c, int left) {
    if (to_door(r, c) == 0 || left < to_door(r, c)) return to_door(r, c) == 0;
    return step(r, c, [=](int row, int col) { return early(row, col, left - 1); });
}

int main() {
    while (read_case()) say(right_parity() && search(early));
}
