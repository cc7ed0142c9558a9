// It never looks for 0 0 0, and so waits for ever at the end of the input.
#include "maze.h"

int main() {
    for (;;)
        if (read_case()) say(solve());
}
