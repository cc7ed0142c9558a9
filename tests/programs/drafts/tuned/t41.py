class Maze:
    def __init__(self, lines, limit):
        self.limit = limit
        self.cells = set()
        for i, line in enumerate(lines):
            for j, ch in enumerate(line):
                if ch != "X":
                    self.cells.add((i, j))
                if ch == "S":
                    self.start = (i, j)
                if ch == "D":
                    self.door = (i, j)

    def distance(self, p):
        return abs(p[0] - self.door[0]) + abs(p[1] - self.door[1])

    def search(self, p, clock, path):
        if p == self.door:
            return clock == self.limit
        if clock + self.distance(p) >= self.limit:
            return False
        i, j = p
        for q in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
            if q in self.cells and q not in path:
                path.add(q)
                if self.search(q, clock + 1, path):
                    return True
        return False

    def solve(self):
        if len(self.cells) <= self.limit or (self.limit - self.distance(self.start)) % 2:
            return False
        return self.search(self.start, 0, set())


def main():
    while True:
        try:
            n, m, t = map(int, input().split())
        except EOFError:
            break
        if (n, m, t) == (0, 0, 0):
            break
        lines = [input().rstrip() for _ in range(n)]
        print("YES" if Maze(lines, t).solve() else "NO")


if __name__ == "__main__":
    main()
