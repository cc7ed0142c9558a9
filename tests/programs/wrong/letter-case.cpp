// Prints Yes and No.
#include "../maze.h"

int main() {
    while (read_case()) puts(solve() ? "Yes" : "No");
}
