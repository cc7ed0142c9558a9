def dfs(x, y, step):
    if x == ex and y == ey:
        if step == t:
            flag = True
        return
    rest = t - step - abs(x - ex) - abs(y - ey)
    if rest < 0 or rest % 2 == 1:
        return
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nx = x + dx
        ny = y + dy
        if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] != 'X':
            maze[nx][ny] = 'X'
            dfs(nx, ny, step + 1)
            maze[nx][ny] = '.'
            if flag:
                return


while True:
    n, m, t = map(int, input().split())
    if n == 0 and m == 0 and t == 0:
        break
    maze = [list(input().strip()) for _ in range(n)]
    wall = 0
    for i in range(n):
        for j in range(m):
            if maze[i][j] == 'S':
                sx, sy = i, j
            elif maze[i][j] == 'D':
                ex, ey = i, j
            elif maze[i][j] == 'X':
                wall += 1
    flag = False
    maze[sx][sy] = 'X'
    if n * m - wall > t:
        dfs(sx, sy, 0)
    if flag:
        print("YES")
    else:
        print("NO")
