import sys

direction = [[0, 1], [0, -1], [1, 0], [-1, 0]]


def find(x, y, time):
    if time == t:
        return x == end_x and y == end_y
    if abs(end_x - x) + abs(end_y - y) > t - time:
        return False
    for d in direction:
        next_x = x + d[0]
        next_y = y + d[1]
        if next_x in range(n) and next_y in range(m):
            if graph[next_x][next_y] == '.' and not used[next_x][next_y]:
                used[next_x][next_y] = True
                res = find(next_x, next_y, time + 1)
                used[next_x][next_y] = False
                if res:
                    return True
    return False


data = sys.stdin.read().split()
idx = 0
while idx < len(data):
    n = int(data[idx])
    m = int(data[idx + 1])
    t = int(data[idx + 2])
    graph = data[idx + 3:idx + 3 + n]
    idx += 3 + n
    start_x = start_y = end_x = end_y = 0
    total = 0
    for i in range(n):
        for j in range(m):
            if graph[i][j] == 'S':
                start_x, start_y = i, j
            if graph[i][j] == 'D':
                end_x, end_y = i, j
            if graph[i][j] != 'X':
                total += 1
    if total <= t or (t - abs(start_x - end_x) - abs(start_y - end_y)) % 2 == 1:
        print("NO")
        continue
    used = [[False for j in range(m)] for i in range(n)]
    if find(start_x, start_y, 0):
        print("YES")
    else:
        print("NO")
