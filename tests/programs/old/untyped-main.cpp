// Old GCC takes a main with no type, and clang never has.
#include <cstdio>

main() {
    puts("NO\nYES");
}
