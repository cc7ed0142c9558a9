import sys


def can_escape(grid, start, door, limit):
    seen = {start}

    def walk(pos, left):
        if pos == door:
            return left == 0
        r, c = pos
        gap = left - abs(r - door[0]) - abs(c - door[1])
        if gap < 0 or gap & 1:
            return False
        for nxt in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if nxt in seen:
                continue
            if not (0 <= nxt[0] < len(grid) and 0 <= nxt[1] < len(grid[0])):
                continue
            if grid[nxt[0]][nxt[1]] == 'X':
                continue
            seen.add(nxt)
            if walk(nxt, left - 1):
                return True
            seen.remove(nxt)
        return False

    return walk(start, limit)


def main():
    tokens = iter(sys.stdin.read().split())
    while True:
        rows = int(next(tokens))
        cols = int(next(tokens))
        limit = int(next(tokens))
        if rows == cols == limit == 0:
            break
        grid = [next(tokens) for _ in range(rows)]
        start = door = (0, 0)
        for r, line in enumerate(grid):
            if 'S' in line:
                start = (r, line.find('S'))
            elif 'D' in line:
                door = (r, line.find('D'))
        walls = sum(line.count('X') for line in grid)
        if rows * cols - walls > limit and can_escape(grid, start, door, limit):
            print('YES')
        else:
            print('NO')


if __name__ == '__main__':
    main()
