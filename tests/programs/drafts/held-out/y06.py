dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
mp = []


def dfs(x, y, cnt):
    global ans
    if ans == 1:
        return
    if mp[x][y] == 'D':
        if cnt == t:
            ans = 1
        return
    if cnt + abs(x - x2) + abs(y - y2) > t:
        return
    for i in range(4):
        xx = x + dx[i]
        yy = y + dy[i]
        if xx >= 0 and xx < n and yy >= 0 and yy < m:
            if mp[xx][yy] != 'X' and vis[xx][yy] == 0:
                vis[xx][yy] = 1
                dfs(xx, yy, cnt + 1)
                vis[xx][yy] = 0


while True:
    n, m, t = input().split()
    if n == 0 and m == 0 and t == 0:
        break
    n, m, t = int(n), int(m), int(t)
    for i in range(n):
        mp.append(input())
    for i in range(n):
        for j in range(m):
            if mp[i][j] == 'S':
                x1, y1 = i, j
            if mp[i][j] == 'D':
                x2, y2 = i, j
    vis = [[0 for j in range(8)] for i in range(8)]
    ans = 0
    if (x1 + y1 + x2 + y2 + t) % 2 == 0:
        dfs(x1, y1, 0)
    if ans == 1:
        print("YES")
    else:
        print("NO")
