def go(x, y, k):
    if x >= N or y >= M:
        return False
    if a[x][y] == 'X':
        return False
    if a[x][y] == 'D':
        return k == T
    if k >= T:
        return False
    a[x][y] = 'X'
    if go(x + 1, y, k + 1):
        return True
    if go(x - 1, y, k + 1):
        return True
    if go(x, y + 1, k + 1):
        return True
    if go(x, y - 1, k + 1):
        return True
    a[x][y] = '.'
    return False

while True:
    s = input().split()
    N = int(s[0])
    M = int(s[1])
    T = int(s[2])
    if N == 0:
        break
    a = []
    for i in range(N):
        a.append(input())
    for i in range(N):
        for j in range(M):
            if a[i][j] == 'S':
                x0 = i
                y0 = j
    if go(x0, y0, 0):
        print('YES')
    else:
        print('NO')
