import sys

MOVES = ((-1, 0), (1, 0), (0, -1), (0, 1))


def solve(rows, cols, limit, grid):
    flat = "".join(grid)
    sr, sc = divmod(flat.index("S"), cols)
    er, ec = divmod(flat.index("D"), cols)
    if rows * cols - flat.count("X") <= limit:
        return False
    seen = [[False] * cols] * rows

    def go(r, c, left):
        dist = abs(r - er) + abs(c - ec)
        if dist == 0:
            return left == 0
        if dist > left or (left - dist) % 2:
            return False
        seen[r][c] = True
        for dr, dc in MOVES:
            a, b = r + dr, c + dc
            if 0 <= a < rows and 0 <= b < cols and grid[a][b] != "X" and not seen[a][b]:
                if go(a, b, left - 1):
                    return True
        seen[r][c] = False
        return False

    return go(sr, sc, limit)


def main():
    tokens = iter(sys.stdin.read().split())
    while True:
        rows = int(next(tokens))
        cols = int(next(tokens))
        limit = int(next(tokens))
        if rows == 0:
            break
        grid = [next(tokens) for _ in range(rows)]
        print("YES" if solve(rows, cols, limit, grid) else "NO")


if __name__ == "__main__":
    main()
