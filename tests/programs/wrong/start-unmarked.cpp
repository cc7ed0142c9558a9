// May walk back through S.
#include "../maze.h"

int main() {
    while (read_case()) say(right_parity() && walk(start_row, start_col, t));
}
