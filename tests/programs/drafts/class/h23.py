# -*- coding: utf-8 -*-
DX = [0, 0, 1, -1]
DY = [1, -1, 0, 0]

def dfs(x, y, step):
    if x == ex and y == ey:
        if step == T:
            flag = True
        return
    tmp = T - step - abs(x - ex) - abs(y - ey)
    if tmp < 0 or tmp % 2 == 1:  # 剪枝
        return
    for k in range(4):
        nx = x + DX[k]
        ny = y + DY[k]
        if 0 <= nx < N and 0 <= ny < M and maze[nx][ny] != "X" and vis[nx][ny] == 0:
            vis[nx][ny] = 1
            dfs(nx, ny, step + 1)
            vis[nx][ny] = 0
            if flag:
                return

while True:
    try:
        N, M, T = map(int, input().split())
    except EOFError:
        break
    if N == 0 and M == 0 and T == 0:
        break
    maze = [input().strip() for _ in range(N)]
    wall = 0
    for i in range(N):
        wall += maze[i].count("X")
        if "S" in maze[i]:
            sx, sy = i, maze[i].index("S")
        if "D" in maze[i]:
            ex, ey = i, maze[i].index("D")
    vis = [[0] * M] * N
    vis[sx][sy] = 1
    flag = False
    if N * M - wall > T:
        dfs(sx, sy, 0)
    if flag:
        print("YES")
    else:
        print("NO")
