dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]
ditu = []


def zou(x, y, bu):
    if bu == t:
        return ditu[x][y] == "D"
    if ditu[x][y] == "D":
        return False
    vis[x][y] = 1
    for i in range(0, 3):
        xx = x + dx[i]
        yy = y + dy[i]
        if xx < 0 or yy < 0 or xx >= n or yy >= m:
            continue
        if vis[xx][yy] == 1 or ditu[xx][yy] == "X":
            continue
        if zou(xx, yy, bu + 1):
            return True
    vis[x][y] = 0
    return False


n, m, t = map(int, input().split())
while n != 0:
    for i in range(n):
        ditu.append(input())
    vis = [[0 for j in range(m)] for i in range(n)]
    for i in range(n):
        for j in range(m):
            if ditu[i][j] == "S":
                x1 = i
                y1 = j
            elif ditu[i][j] == "D":
                x2 = i
                y2 = j
    ans = False
    if (abs(x1 - x2) + abs(y1 - y2)) % 2 == t % 2:
        ans = zou(x1, y1, 0)
    print(ans)
    n, m, t = map(int, input().split())
