import sys

DIRS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def solve(n, m, t, grid):
    free = 0
    for r in range(n):
        for c in range(m):
            if grid[r][c] == "S":
                start = (r, c)
            if grid[r][c] == "D":
                door = (r, c)
            if grid[r][c] != "X":
                free += 1
    if free <= t or (sum(start) + sum(door) + t) % 2:
        return False
    visited = [[False] * m] * n

    def walk(r, c, left):
        if (r, c) == door:
            return left == 0
        if abs(r - door[0]) + abs(c - door[1]) > left:
            return False
        visited[r][c] = True
        for dr, dc in DIRS:
            a, b = r + dr, c + dc
            if a < 0 or a >= n or b < 0 or b >= m:
                continue
            if grid[a][b] == "X" or visited[a][b]:
                continue
            if walk(a, b, left - 1):
                return True
        visited[r][c] = False
        return False

    return walk(start[0], start[1], t)


def main():
    data = sys.stdin.read().split()
    pos = 0
    while pos < len(data):
        n, m, t = map(int, data[pos:pos + 3])
        pos += 3
        if n == 0:
            break
        grid = data[pos:pos + n]
        pos += n
        print("YES" if solve(n, m, t, grid) else "NO")


main()
