// The distance check points the wrong way.
#include "../maze.h"

static bool direct(int r, int c, int left) {
    if (left > to_door(r, c) || left == 0) return left == 0 && to_door(r, c) == 0;
    return step(r, c, [=](int row, int col) { return direct(row, col, left - 1); });
}

int main() {
    while (read_case()) say(right_parity() && search(direct));
}
