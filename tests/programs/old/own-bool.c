/* Its own bool, which C23 has as a keyword. */
#include <stdio.h>

typedef int bool;
#define true 1
#define false 0

int main(void) {
    bool escapes[] = {false, true};
    int at;
    for (at = 0; at < 2; at++) puts(escapes[at] ? "YES" : "NO");
    return 0;
}
