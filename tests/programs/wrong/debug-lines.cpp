// Still prints a line for debugging.
#include "../maze.h"

int main() {
    while (read_case()) printf("open=%d\n", open_cells), say(solve());
}
