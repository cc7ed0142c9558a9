// Says YES for any T of the right parity between the shortest and the longest path.
#include "../maze.h"

int main() {
    while (read_case()) {
        bool shorter = false, longer = false;
        int asked = t;
        for (t = asked; t > 0 && !shorter; t -= 2) shorter = solve();
        for (t = asked; t < open_cells && shorter && !longer; t += 2) longer = solve();
        say(longer);
    }
}
