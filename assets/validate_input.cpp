// Accepts (exit {VALID}) exactly the bytes that the statement describes, and rejects ({INVALID}) all else.
// Arguments such as side=4 and cases=100 give a subtask's longest side and its most cases.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <regex>
#include <string>

static int max_side = {MAX_SIDE}, max_cases = {MAX_CASES};

// The next line, which must end in a line feed.
static bool next_line(std::string &line) { return std::getline(std::cin, line) && !std::cin.eof(); }

static const char *flaw() {
    const std::regex header("([2-9]) ([2-9]) ([1-9]|[1-4][0-9])");
    std::string line;
    for (int cases = 0; next_line(line); cases++) {
        if (line == "0 0 0" && cases > 0) return std::cin.peek() == EOF ? nullptr : "text after 0 0 0";
        if (cases == max_cases) return "too many cases";
        if (line.size() > 6 || !std::regex_match(line, header)) return "expected N M T within the limits";
        int rows = line[0] - '0', cols = line[2] - '0';
        if (std::max(rows, cols) > max_side) return "a side is too long";
        std::string cells;
        for (; rows > 0; rows--, cells += line)
            if (!next_line(line) || (int)line.size() != cols) return "expected a row of M cells";
        if (cells.find_first_not_of("SDX.") != std::string::npos) return "a cell is not S, D, X or .";
        for (char end : {'S', 'D'})
            if (std::count(cells.begin(), cells.end(), end) != 1) return "expected one S and one D";
    }
    return "expected 0 0 0 and a line feed";
}

int main(int argc, char **argv) {
    for (int at = 1; at < argc; at++) {
        std::sscanf(argv[at], "side=%d", &max_side);
        std::sscanf(argv[at], "cases=%d", &max_cases);
    }
    const char *why = flaw();
    if (why) std::cerr << why << '\n';
    return why ? {INVALID} : {VALID};
}
