import sys


def escape(cells, here, door, time, seen=set()):
    if here == door:
        return time == 0
    gap = abs(here[0] - door[0]) + abs(here[1] - door[1])
    if gap > time or (time - gap) % 2 != 0:
        return False
    seen.add(here)
    r, c = here
    for nxt in [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]:
        if nxt in cells and nxt not in seen:
            if escape(cells, nxt, door, time - 1, seen):
                return True
    seen.remove(here)
    return False


def main():
    while True:
        n, m, t = [int(v) for v in sys.stdin.readline().split()]
        if (n, m, t) == (0, 0, 0):
            return
        cells = set()
        for r in range(n):
            for c, ch in enumerate(sys.stdin.readline().strip()):
                if ch != 'X':
                    cells.add((r, c))
                if ch == 'S':
                    dog = (r, c)
                elif ch == 'D':
                    door = (r, c)
        if t < len(cells) and escape(cells, dog, door, t):
            print('YES')
        else:
            print('NO')


if __name__ == '__main__':
    main()
