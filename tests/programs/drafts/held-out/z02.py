import sys

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def search(x, y, cnt):
    if g[x][y] == "D":
        return cnt == T
    if cnt + abs(x - door[0]) + abs(y - door[1]) > T:
        return False
    vis[x][y] = 1
    for k in range(4):
        a = x + dx[k]
        b = y + dy[k]
        if a >= N or b >= M:
            continue
        if g[a][b] != "X" and vis[a][b] == 0:
            return search(a, b, cnt + 1)
    vis[x][y] = 0
    return False


while True:
    N, M, T = [int(v) for v in sys.stdin.readline().split()]
    if N == 0:
        break
    g = []
    space = 0
    for i in range(N):
        s = sys.stdin.readline().strip()
        g.append(s)
        space += s.count(".")
        if "S" in s:
            start = (i, s.index("S"))
        if "D" in s:
            door = (i, s.index("D"))
    vis = [[0] * M] * N
    if space + 1 < T or (sum(start) + sum(door) + T) % 2:
        print("NO")
    elif search(start[0], start[1], 0):
        print("YES")
    else:
        print("NO")
