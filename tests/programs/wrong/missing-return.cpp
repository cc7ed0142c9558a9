// A function can end without a return. The optimizer then assumes that it never does.
#include "../maze.h"

static bool answer() {
    if (solve()) return true;
}

int main() {
    while (read_case()) say(answer());
}
