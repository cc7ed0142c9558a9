import sys

data = sys.stdin.read().split()
p = 0
out = []
while p < len(data):
    n, m, t = map(int, data[p:p + 3])
    p += 3
    if n == 0:
        break
    if t >= n * m:
        out.append('NO')
        continue
    w = m + 1
    g = 'X' * w + 'X'.join(data[p:p + n]) + 'X' * (w + 1)
    p += n
    s = g.find('S')
    d = g.find('D')
    ok = False
    stack = []
    if (s // w + s % w + d // w + d % w + t) % 2 == 0:
        stack.append((s, 0, 1 << s))
    while stack and not ok:
        cur, k, mask = stack.pop()
        if cur == d:
            ok = k == t
        elif k < t:
            for nb in (cur - 1, cur + 1, cur - w, cur + w):
                if g[nb] != 'X' and not mask >> nb & 1:
                    stack.append((nb, k + 1, mask | 1 << nb))
    out.append('YES' if ok else 'NO')
print('\n'.join(out))
