// Rejects a path that uses every open cell.
#include "../maze.h"

int main() {
    while (read_case()) say(t < open_cells - 1 && solve());
}
