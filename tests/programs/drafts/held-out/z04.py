ans = 0


def go(i, j, k):
    global ans
    if ans == 1:
        return
    if i < 0 or i >= n or j < 0 or j >= m:
        return
    if a[i][j] == 'X':
        return
    if a[i][j] == 'D':
        if k == t:
            ans = 1
        return
    if abs(i - x2) + abs(j - y2) > t - k:
        return
    a[i][j] = 'X'
    go(i - 1, j, k + 1)
    go(i + 1, j, k + 1)
    go(i, j - 1, k + 1)
    go(i, j + 1, k + 1)


while True:
    try:
        n, m, t = map(int, input().split())
    except EOFError:
        break
    if n + m + t == 0:
        break
    a = []
    for i in range(n):
        a.append(input())
    num = 0
    for i in range(n):
        for j in range(m):
            if a[i][j] == 'S':
                x1 = i
                y1 = j
            if a[i][j] == 'D':
                x2 = i
                y2 = j
            if a[i][j] != 'X':
                num = num + 1
    if num > t and (abs(x1 - x2) + abs(y1 - y2)) % 2 == t % 2:
        go(x1, y1, 1)
    if ans == 1:
        print("YES")
    else:
        print("NO")
