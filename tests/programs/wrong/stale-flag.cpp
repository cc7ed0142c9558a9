// Does not reset its success flag between cases.
#include "../maze.h"

int main() {
    bool found = false;
    while (read_case()) say(t < open_cells && right_parity() && (found = found || search()));
}
