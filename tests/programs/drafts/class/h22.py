import sys


def escape(pos, left):
    if pos == door:
        return left == 0
    r, c = pos
    if abs(r - door[0]) + abs(c - door[1]) > left:
        return False
    for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if p in floor and p not in path:
            path.add(p)
            if escape(p, left - 1):
                return True
            path.remove(p)
    return False


tokens = iter(sys.stdin.read().split())
while True:
    n, m, t = int(next(tokens)), int(next(tokens)), int(next(tokens))
    if n == 0:
        break
    floor = set()
    for i in range(n):
        for j, ch in enumerate(next(tokens)):
            if ch != 'X':
                floor.add((i, j))
            if ch == 'S':
                start = (i, j)
            elif ch == 'D':
                door = (i, j)
    if t >= len(floor) or (sum(start) + sum(door) + t) % 2:
        print('NO')
        continue
    path = set(start)
    print('YES' if escape(start, t) else 'NO')
