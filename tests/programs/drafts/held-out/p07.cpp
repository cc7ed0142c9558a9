#include <cmath>
#include <iostream>
#include <string>
#include <vector>

struct Point {
    int x;
    int y;
};

class Solver {
public:
    bool read() {
        std::cin >> h_ >> w_ >> t_;
        if (!std::cin || h_ == 0) {
            return false;
        }
        field_.assign(h_, "");
        for (int y = 0; y < h_; ++y) {
            std::cin >> field_[y];
            for (int x = 0; x < w_; ++x) {
                if (field_[y][x] == 'S') {
                    dog_ = {x, y};
                } else if (field_[y][x] == 'D') {
                    door_ = {x, y};
                }
            }
        }
        return true;
    }

    bool answer() {
        return (distance(dog_) + t_) % 2 == 0 && visit(dog_, t_);
    }

private:
    int distance(Point p) const {
        return std::abs(p.x - door_.x) + std::abs(p.y - door_.y);
    }

    bool visit(Point p, int remaining) {
        if (p.x < 0 || p.x >= w_ || p.y < 0 || p.y >= h_ || field_[p.y][p.x] == 'X') {
            return false;
        }
        if (distance(p) == 0) {
            return remaining == 0;
        }
        if (distance(p) >= remaining) {
            return false;
        }
        field_[p.y][p.x] = 'X';
        const Point around[] = {{p.x + 1, p.y}, {p.x - 1, p.y}, {p.x, p.y + 1}, {p.x, p.y - 1}};
        for (const Point& q : around) {
            if (visit(q, remaining - 1)) {
                return true;
            }
        }
        field_[p.y][p.x] = '.';
        return false;
    }

    int h_, w_, t_;
    Point dog_, door_;
    std::vector<std::string> field_;
};

int main() {
    Solver solver;
    while (solver.read()) {
        std::cout << (solver.answer() ? "YES" : "NO") << "\n";
    }
    return 0;
}
