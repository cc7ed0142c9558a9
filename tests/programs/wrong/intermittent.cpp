// Crashes on a full-width row now and then, as a buffer one byte short does with a random layout.
#include "../maze.h"

#include <random>

int main() {
    std::random_device layout;
    bool is_unlucky = layout() % 3 == 0;
    while (read_case()) {
        if (m == 2 && is_unlucky) abort();
        say(solve());
    }
}
