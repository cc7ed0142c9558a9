// The generator of a hand-made stress loop: one random case for the seed in the argument.
#include <cstdio>
#include <cstdlib>

int main(int, char **argv) {
    srand(atoi(argv[1]));
    int n = 2 + rand() % 5, m = 2 + rand() % 5, cells = n * m;
    int start = rand() % cells, door = (start + 1 + rand() % (cells - 1)) % cells;
    printf("%d %d %d\n", n, m, 1 + rand() % 49);
    for (int at = 0; at < cells; at++) {
        putchar(at == start ? 'S' : at == door ? 'D' : rand() % 4 ? '.' : 'X');
        if (at % m == m - 1) putchar('\n');
    }
    puts("0 0 0");
}
