"""Depth-first search with the three well-known rules."""

import sys


def walk(row, col, left):
    distance = abs(row - door[0]) + abs(col - door[1])
    if distance == 0 or left < distance or (left - distance) % 2:
        return distance == left == 0
    free.remove((row, col))
    around = ((row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col))
    found = any(walk(*cell, left - 1) for cell in around if cell in free)
    free.add((row, col))
    return found


words = iter(sys.stdin.read().split())
while rows := int(next(words, 0)):
    _, steps = next(words), int(next(words))
    cells = {(r, c): cell for r in range(rows) for c, cell in enumerate(next(words))}
    free = {at for at, cell in cells.items() if cell != "X"}
    start, door = (next(at for at in cells if cells[at] == mark) for mark in "SD")
    print("YES" if steps < len(free) and walk(*start, steps) else "NO")
