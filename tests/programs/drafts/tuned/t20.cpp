#include <stdio.h>
#include <stdlib.h>

char str[10][10];
int n, m, t, ei, ej;

bool dfs(int i, int j, int now)
{
	if(i == ei && j == ej) return now == t;
	int v = t - now - abs(ei - i) - abs(ej - j);
	if(v < 0 || v & 1) return false;
	str[i][j] = 'X';
	if(i > 0 && str[i-1][j] != 'X' && dfs(i-1, j, now+1)) return true;
	if(j > 0 && str[i][j-1] != 'X' && dfs(i, j-1, now+1)) return true;
	if(i < n-1 && str[i+1][j] != 'X' && dfs(i+1, j, now+1)) return true;
	if(j < m-1 && str[i][j+1] != 'X' && dfs(i, j+1, now+1)) return true;
	str[i][j] = '.';
	return false;
}

int main()
{
	int i, j, bi, bj, block;
	block = 0;
	while(scanf("%d%d%d", &n, &m, &t), n)
	{
		for(i = 0; i < n; i ++)
		{
			scanf("%s", str[i]);
			for(j = 0; str[i][j]; j ++)
			{
				if(str[i][j] == 'X') block ++;
				else if(str[i][j] == 'S') bi = i, bj = j;
				else if(str[i][j] == 'D') ei = i, ej = j;
			}
		}
		// 路径剪枝
		if(n * m - block - 1 < t) printf("NO\n");
		else if(dfs(bi, bj, 0)) printf("YES\n");
		else printf("NO\n");
	}
	return 0;
}
