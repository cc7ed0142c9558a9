#include <stdio.h>
#include <string.h>
#include <stdlib.h>
char str[8][8];
int v[8][8];
int n, m, t, p, q, yes;

void walk(int x, int y, int k)
{
	if (yes) return;
	if (x == p && y == q) {
		yes = (k == t);
		return;
	}
	if (k >= t) return;
	if (x > 0 && str[x-1][y] != 'X' && !v[x-1][y]) { //上
		v[x-1][y] = 1;
		walk(x-1, y, k+1);
		v[x-1][y] = 0;
	}
	if (x < n-1 && str[x+1][y] != 'X' && !v[x+1][y]) { //下
		v[x+1][y] = 1;
		walk(x+1, y, k+1);
		v[x+1][y] = 0;
	}
	if (y < m-1 && str[x][y+1] != 'X' && !v[x][y+1]) { //右
		v[x][y+1] = 1;
		walk(x, y+1, k+1);
		v[x][y+1] = 0;
	}
	if (y > 0 && str[x][y-1] != 'X' && !v[x][y-1]) { //左
		v[x][y-1] = 1;
		walk(x, y-1, k+1);
		v[x][y+1] = 0;
	}
}

int main()
{
	int a, b;
	while (scanf("%d%d%d", &n, &m, &t), n) {
		int num = 0;
		for (int i = 0; i < n; i++) {
			scanf("%s", str[i]);
			for (int j = 0; j < m; j++) {
				if (str[i][j] == 'S') a = i, b = j;
				if (str[i][j] == 'D') p = i, q = j;
				if (str[i][j] != 'X') num++;
			}
		}
		if (num <= t || (abs(a-p) + abs(b-q)) % 2 != t % 2) {
			printf("NO\n");
			continue;
		}
		memset(v, 0, sizeof(v));
		v[a][b] = 1;
		yes = 0;
		walk(a, b, 0);
		printf(yes ? "YES\n" : "NO\n");
	}
	return 0;
}
