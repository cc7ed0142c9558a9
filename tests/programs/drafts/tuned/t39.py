def dfs(x, y, step):
    if x == ex and y == ey:
        return step == t
    left = t - step - abs(x - ex) - abs(y - ey)
    if left < 0 or left % 2 == 1:  # 奇偶剪枝
        return False
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] != 'X' and not vis[nx][ny]:
            vis[nx][ny] = True
            if dfs(nx, ny, step + 1):
                return True
            vis[nx][ny] = False
    return False


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    maze = [input().strip() for _ in range(n)]
    wall = 0
    for i in range(n):
        for j in range(m):
            if maze[i][j] == 'S':
                sx, sy = i, j
            elif maze[i][j] == 'D':
                ex, ey = i, j
            elif maze[i][j] == 'X':
                wall += 1
    vis = [[False] * m] * n
    vis[sx][sy] = True
    if n * m - wall > t and dfs(sx, sy, 0):
        print("YES")
    else:
        print("NO")
