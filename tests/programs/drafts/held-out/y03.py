def run(i, j, k):
    try:
        ch = a[i][j]
    except IndexError:
        return False
    if ch == 'X':
        return False
    if ch == 'D':
        return k == 0
    if k == 0:
        return False
    a[i][j] = 'X'
    res = run(i + 1, j, k - 1) or run(i, j + 1, k - 1) or run(i - 1, j, k - 1) or run(i, j - 1, k - 1)
    a[i][j] = ch
    return res


while True:
    N, M, T = [int(w) for w in input().split()]
    if N == M == T == 0:
        break
    a = [list(input().strip()) for _ in range(N)]
    where = {a[i][j]: (i, j) for i in range(N) for j in range(M)}
    s = where['S']
    d = where['D']
    if (sum(s) + sum(d) + T) % 2 == 0 and run(s[0], s[1], T):
        print('YES')
    else:
        print('NO')
