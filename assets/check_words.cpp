// Compares a program's output with the answers, word by word. It is called as testlib's checkers
// are, with INPUT OUTPUT ANSWERS, and exits 0 if they agree, 1 if not, and 3 if it cannot tell.
#include <fstream>
#include <iostream>
#include <string>

int main(int argc, char **argv) {
    if (argc < 4) return 3;
    std::ifstream output(argv[2]), answers(argv[3]);
    if (!answers) return 3;
    std::string got, expected;
    for (int number = 1; answers >> expected; number++) {
        if (output >> got && got == expected) continue;
        std::cerr << "wrong answer case " << number << " should be " << expected << '\n';
        return 1;
    }
    const bool has_more = static_cast<bool>(output >> got);
    std::cerr << (has_more ? "wrong answer more words than cases\n" : "ok\n");
    return has_more ? 1 : 0;
}
