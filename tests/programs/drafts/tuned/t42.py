import sys
from collections import deque

rd = sys.stdin.readline
D4 = [(1, 0), (-1, 0), (0, 1), (0, -1)]

def bfs(a, s):
	dist = {s: 0}
	q = deque([s])
	while q:
		x, y = q.popleft()
		for u, v in D4:
			p = (x + u, y + v)
			if a.get(p, 'X') != 'X' and p not in dist:
				dist[p] = dist[(x, y)] + 1
				q.append(p)
	return dist

for head in iter(rd, ''):
	n, m, t = map(int, head.split())
	if not n:
		break
	a = {}
	for i in range(n):
		for j, c in enumerate(rd().strip()):
			a[i, j] = c
			if c == 'S': s = (i, j)
			if c == 'D': e = (i, j)
	dist = bfs(a, s)
	# 绕路多出的步数一定是偶数
	ok = e in dist and dist[e] <= t < len(dist) and (t - dist[e]) % 2 == 0
	print('YES' if ok else 'NO')
