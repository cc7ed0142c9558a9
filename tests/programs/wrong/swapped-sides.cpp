// Reads M before N.
#include "../maze.h"

int main() {
    while (scanf("%d %d %d", &m, &n, &t) == 3 && n) {
        for (int cell = 0; cell < n * m; cell++) scanf(" %c", &grid[cell / m][cell % m]);
        survey();
        say(solve());
    }
}
