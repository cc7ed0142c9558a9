// Names that later standards took, and a function that they dropped.
#include <bits/stdc++.h>
using namespace std;

__int64 byte, data, size;
char line[99];

int main() {
    gets(line);
    byte = data = size = 1;
    puts("NO\nYES");
}
