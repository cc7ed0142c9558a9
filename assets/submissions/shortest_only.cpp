// Wrong: breadth-first search finds only the shortest path, and a walk may take a longer one.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    for (int n, m, t; std::cin >> n >> m >> t && n;) {
        std::string cells(m + 1, 'X'), row;
        for (int r = 0; r < n && std::cin >> row; r++) cells += row + 'X';
        cells.append(m + 1, 'X');
        std::vector<int> steps(cells.size(), -1);
        std::queue<int> queue;
        queue.push(cells.find('S'));
        for (steps[queue.front()] = 0; !queue.empty(); queue.pop())
            for (int move : {-1, 1, -m - 1, m + 1}) {
                int next = queue.front() + move;
                if (cells[next] == 'X' || steps[next] >= 0) continue;
                steps[next] = steps[queue.front()] + 1;
                queue.push(next);
            }
        std::cout << (steps[cells.find('D')] == t ? "YES\n" : "NO\n");
    }
}
