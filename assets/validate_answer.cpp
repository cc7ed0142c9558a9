// Accepts (exit 42) one or more lines of YES or NO, and rejects (43) all else.
#include <iostream>
#include <string>

int main() {
    int answers = 0;
    for (std::string line; std::getline(std::cin, line); answers++)
        if (std::cin.eof() || (line != "YES" && line != "NO")) return 43;
    return answers > 0 ? 42 : 43;
}
