from collections import deque


def bfs(maze, n, m, sx, sy):
    dist = [[-1] * m for _ in range(n)]
    dist[sx][sy] = 0
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        if maze[x][y] == 'D':
            return dist[x][y]
        for u, v in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= u < n and 0 <= v < m and maze[u][v] != 'X' and dist[u][v] < 0:
                dist[u][v] = dist[x][y] + 1
                q.append((u, v))
    return -1


while True:
    n, m, t = map(int, input().split())
    if (n, m, t) == (0, 0, 0):
        break
    maze = [input().strip() for _ in range(n)]
    sx, sy = divmod(''.join(maze).index('S'), m)
    shortest = bfs(maze, n, m, sx, sy)
    if shortest != -1 and shortest <= t and (t - shortest) % 2 == 0:
        print("YES")
    else:
        print("NO")
