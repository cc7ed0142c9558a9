import sys

data = sys.stdin.read().split()
pos = 0
found = False


def zou(r, c, k):
    if r >= H or c >= W or g[r][c] == '#' or g[r][c] == 'X':
        return False
    if g[r][c] == 'D':
        if k == 0:
            found = True
        return k == 0
    if abs(r - dr) + abs(c - dc) > k:
        return False
    g[r][c] = '#'
    done = zou(r + 1, c, k - 1) or zou(r - 1, c, k - 1) or zou(r, c + 1, k - 1) or zou(r, c - 1, k - 1)
    g[r][c] = '.'
    return done


while pos < len(data):
    H, W, T = [int(v) for v in data[pos:pos + 3]]
    pos += 3
    if H == 0 and W == 0:
        break
    g = [list(s) for s in data[pos:pos + H]]
    flat = ''.join(data[pos:pos + H])
    pos += H
    sr, sc = divmod(flat.index('S'), W)
    dr, dc = divmod(flat.index('D'), W)
    found = False
    if (sr + sc + dr + dc + T) % 2 == 0 and flat.count('.') + 1 >= T:
        zou(sr, sc, T)
    print('YES' if found else 'NO')
