def dfs(x, y, step):
    if maze[x][y] == 'D':
        return step == t
    if step >= t:
        return False
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nx = x + dx
        ny = y + dy
        if 0 <= nx < n and 0 <= ny < m:
            if maze[nx][ny] != 'X' and not visited[nx][ny]:
                visited[nx][ny] = True
                if dfs(nx, ny, step + 1):
                    return True
                visited[nx][ny] = False
    return False


n, m, t = map(int, input("n m t: ").split())
maze = []
for i in range(n):
    maze.append(input())
visited = [[False] * m for i in range(n)]
for i in range(n):
    for j in range(m):
        if maze[i][j] == 'S':
            sx = i
            sy = j
if dfs(sx, sy, 0):
    print("Yes")
else:
    print("No")
