import sys
from collections import deque


def shortest(board, source, goal):
    dist = {source: 0}
    queue = deque([source])
    while queue:
        r, c = queue.popleft()
        if (r, c) == goal:
            return dist[goal]
        for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if board.get(cell, "X") != "X" and cell not in dist:
                dist[cell] = dist[(r, c)] + 1
                queue.append(cell)
    return -1


for header in sys.stdin:
    n, m, t = map(int, header.split())
    if n == 0:
        break
    board = {}
    for r in range(n):
        for c, ch in enumerate(sys.stdin.readline().strip()):
            board[(r, c)] = ch
            if ch == "S":
                source = (r, c)
            elif ch == "D":
                goal = (r, c)
    if shortest(board, source, goal) == t:
        print("YES")
    else:
        print("NO")
