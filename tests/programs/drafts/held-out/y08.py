def dfs(i, j, left):
    if g[i][j] == 'D':
        return left == 0
    if left < abs(i - di) + abs(j - dj):
        return False
    if (i, j, left) in memo:
        return False
    g[i][j] = 'X'
    for p, q in (i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1):
        if g[p][q] != 'X' and dfs(p, q, left - 1):
            return True
    g[i][j] = '.'
    memo.add((i, j, left))
    return False


n, m, t = map(int, input().split())
while n != 0:
    g = [['X'] * (m + 2)]
    for i in range(n):
        g.append(list('X' + input().strip() + 'X'))
    g.append(['X'] * (m + 2))
    empty = 0
    for i in range(1, n + 1):
        for j in range(1, m + 1):
            if g[i][j] == 'S':
                si, sj = i, j
            elif g[i][j] == 'D':
                di, dj = i, j
            elif g[i][j] == '.':
                empty += 1
    memo = set()
    if empty + 1 < t or (si + sj + di + dj + t) % 2 == 1:
        print('NO')
    else:
        print('YES' if dfs(si, sj, t) else 'NO')
    n, m, t = map(int, input().split())
