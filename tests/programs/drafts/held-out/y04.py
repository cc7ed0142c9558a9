from collections import deque


def shortest(board, n, m, start):
    dist = {start: 0}
    q = deque([start])
    while q:
        x, y = q.popleft()
        if board[x][y] == 'D':
            return dist[(x, y)]
        for p in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= p[0] < n and 0 <= p[1] < m:
                if board[p[0]][p[1]] != 'X' and p not in dist:
                    dist[p] = dist[(x, y)] + 1
                    q.append(p)
    return -1


while True:
    try:
        n, m, t = map(int, input().split())
    except EOFError:
        break
    if n == 0:
        break
    board = []
    blocks = 0
    for i in range(n):
        row = input().strip()
        board.append(row)
        blocks += row.count('.')
        if 'S' in row:
            start = (i, row.index('S'))
    d = shortest(board, n, m, start)
    if d == -1 or d > t or t > blocks + 1:
        print("NO")
    elif (t - d) % 2 == 0:
        print("YES")
    else:
        print("NO")
