def dfs(p, path):
    if p == D:
        return len(path) == T
    if len(path) + abs(p[0] - D[0]) + abs(p[1] - D[1]) > T:
        return False
    path.append(p)
    x, y = p
    around = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]
    for q in around:
        if q in road and q not in path:
            if dfs(q, path):
                return True
    return False


out = []
while 1:
    head = input().split()
    if head == ['0', '0', '0']:
        break
    n, m, T = map(int, head)
    road = set()
    S = D = (0, 0)
    for x in range(n):
        s = input()
        for y in range(n):
            if s[y] == 'S':
                S = (x, y)
            elif s[y] == 'D':
                D = (x, y)
                road.add(D)
            elif s[y] == '.':
                road.add((x, y))
    same = (S[0] + S[1] + T) % 2 == (D[0] + D[1]) % 2
    if same and len(road) >= T and dfs(S, []):
        out.append('YES')
    else:
        out.append('NO')
print('\n'.join(out))
