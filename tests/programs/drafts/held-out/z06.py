class Maze:
    MOVES = [(-1, 0), (0, -1), (1, 0), (0, 1)]

    def __init__(self, n, m, t):
        self.t = t
        self.cells = [['X'] * (m + 2) for _ in range(n + 2)]
        self.empty = 0
        for i in range(1, n + 1):
            text = input().strip()
            for j in range(1, m + 1):
                ch = text[j - 1]
                self.cells[i][j] = ch
                if ch == 'S':
                    self.begin = (i, j)
                elif ch == 'D':
                    self.end = (i, j)
                elif ch == '.':
                    self.empty += 1

    def dfs(self, row, col, used):
        if (row, col) == self.end:
            return used == self.t
        need = abs(row - self.end[0]) + abs(col - self.end[1])
        extra = self.t - used - need
        if extra <= 0 or extra % 2 != 0:
            return False
        self.cells[row][col] = 'X'
        for dr, dc in self.MOVES:
            if self.cells[row + dr][col + dc] != 'X':
                if self.dfs(row + dr, col + dc, used + 1):
                    return True
        self.cells[row][col] = '.'
        return False

    def solve(self):
        if self.empty + 1 < self.t:
            return False
        return self.dfs(self.begin[0], self.begin[1], 0)


n, m, t = map(int, input().split())
while n != 0:
    if Maze(n, m, t).solve():
        print("YES")
    else:
        print("NO")
    n, m, t = map(int, input().split())
