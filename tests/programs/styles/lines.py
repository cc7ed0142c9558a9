"""Reads line by line, and keeps the path in a set."""


def reaches(x, y, left):
    if grid[x][y] == "D":
        return left == 0
    if left < abs(x - door[0]) + abs(y - door[1]):
        return False
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < n and 0 <= b < m and grid[a][b] != "X" and (a, b) not in path:
            path.add((a, b))
            if reaches(a, b, left - 1):
                return True
            path.remove((a, b))
    return False


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    grid = [input().strip() for _ in range(n)]
    start, door = (divmod("".join(grid).index(mark), m) for mark in "SD")
    path = {start}
    is_even = (sum(start) + sum(door) + t) % 2 == 0
    print("YES" if is_even and reaches(*start, t) else "NO")
