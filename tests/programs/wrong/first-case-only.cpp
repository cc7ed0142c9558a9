// Reads one case.
#include "../maze.h"

int main() {
    if (read_case()) say(solve());
}
