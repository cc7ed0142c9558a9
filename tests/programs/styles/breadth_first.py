"""Wrong from the start: it finds only the shortest path."""

import sys
from collections import deque

words = iter(sys.stdin.read().split())
while rows := int(next(words)):
    _, steps = next(words), int(next(words))
    cells = {(r, c): cell for r in range(rows) for c, cell in enumerate(next(words))}
    start, door = (next(at for at in cells if cells[at] == mark) for mark in "SD")
    distance, queue = {start: 0}, deque([start])
    while queue:
        r, c = queue.popleft()
        for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if cells.get(near, "X") != "X" and near not in distance:
                distance[near] = distance[r, c] + 1
                queue.append(near)
    print("YES" if distance.get(door, 99) == steps else "NO")
