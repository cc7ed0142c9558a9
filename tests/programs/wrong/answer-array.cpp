// Keeps 1,000 answers. Later ones land in the next field.
#include "../maze.h"

static struct {
    bool answers[1000], beyond[1000000];
} memory;

int main() {
    int cases = 0;
    while (read_case()) ((bool *)&memory)[cases++] = solve();
    for (int i = 0; i < cases; i++)
        if (i < 1000) say(memory.answers[i]);
}
