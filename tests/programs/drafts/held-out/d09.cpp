#include <iostream>
using namespace std;

char c[10][10];
int n, m, t;
int flag = 0;
int mx[4] = { 0, 0, -1, 1 };
int my[4] = { -1, 1, 0, 0 };

void dfs(int x, int y, int s)
{
	if (flag == 1 || s > t)
		return;
	for (int i = 0; i < 4; i++)
	{
		int tx = x + mx[i];
		int ty = y + my[i];
		if (tx < 0 || ty < 0 || tx > n - 1 || ty > m - 1)
			continue;
		if (c[tx][ty] == 'D')
		{
			if (s + 1 == t)
				flag = 1;
			else
				dfs(tx, ty, s + 1);
		}
		else if (c[tx][ty] != 'X')
		{
			c[tx][ty] = 'X';
			dfs(tx, ty, s + 1);
			c[tx][ty] = '.';
		}
	}
}

int main()
{
	int x, y;
	while (cin >> n >> m >> t)
	{
		if (n == 0)
			break;
		for (int i = 0; i < n; i++)
		{
			for (int j = 0; j < m; j++)
			{
				cin >> c[i][j];
				if (c[i][j] == 'S')
				{
					x = i;
					y = j;
				}
			}
		}
		dfs(x, y, 0);
		if (flag == 1)
			cout << "YES" << endl;
		else
			cout << "NO" << endl;
	}
	return 0;
}
