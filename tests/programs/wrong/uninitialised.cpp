// Its counter starts as junk, and is only set by a search. The junk is fixed, to be repeatable.
#include "../maze.h"

int main() {
    int paths = 21845;
    while (read_case()) {
        if (t < open_cells) paths = right_parity() && search();
        say(paths > 0);
        paths = 0;
    }
}
