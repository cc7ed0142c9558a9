def search(x, y, cnt):
    if x == end[0] and y == end[1]:
        if cnt == T:
            flag = 1
        return
    if flag == 1 or cnt + abs(x - end[0]) + abs(y - end[1]) > T:
        return
    mp[x][y] = 'X'
    if x > 0 and mp[x - 1][y] != 'X':
        search(x - 1, y, cnt + 1)
    if x < N - 1 and mp[x + 1][y] != 'X':
        search(x + 1, y, cnt + 1)
    if y > 0 and mp[x][y - 1] != 'X':
        search(x, y - 1, cnt + 1)
    if y < M - 1 and mp[x][y + 1] != 'X':
        search(x, y + 1, cnt + 1)
    mp[x][y] = '.'


while True:
    s = input().split()
    if s[0] == 0:
        break
    N = int(s[0])
    M = int(s[1])
    T = int(s[2])
    mp = []
    for i in range(N):
        row = input()
        mp.append(row)
        if 'S' in row:
            start = [i, row.find('S')]
        if 'D' in row:
            end = [i, row.find('D')]
    print(mp)
    flag = 0
    if (start[0] + start[1] + end[0] + end[1] + T) % 2 == 0:
        search(start[0], start[1], 0)
    if flag == 1:
        print('YES')
    else:
        print('NO')
