import sys


def dfs(x, y, step):
    if (x, y) == door:
        return step == t
    rest = t - step - abs(x - door[0]) - abs(y - door[1])
    if rest < 0 or rest % 2:  # 奇偶剪枝
        return False
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] != 'X' and not seen[nx][ny]:
            seen[nx][ny] = True
            if dfs(nx, ny, step + 1):
                return True
            seen[nx][ny] = False
    return False


data = iter(sys.stdin.read().split())
while True:
    n, m, t = int(next(data)), int(next(data)), int(next(data))
    if n == 0:
        break
    maze = [next(data) for _ in range(n)]
    seen = [[False] * m] * n
    for i in range(n):
        for j in range(m):
            if maze[i][j] == 'S':
                start = (i, j)
            elif maze[i][j] == 'D':
                door = (i, j)
    walls = sum(row.count('X') for row in maze)
    if n * m - walls > t and dfs(start[0], start[1], 0):
        print('YES')
    else:
        print('NO')
