/* Conversions that old compilers only warned of, and a function with no types. */
#include <stdio.h>

char words[9][9] = {"NO", "YES"};

say(rows, at) char **rows; { puts((char *)rows + 9 * at); }

void say_both(char **rows) { say(rows, 0), say(rows, 1); }

main() {
    int none = NULL;
    say_both(words);
    return none;
}
