#include <iostream>
#include <cmath>
#include <cstdlib>
using namespace std;
char a[12][12];
int N, M, T;
int p, q;
bool yes;
int mv[4][2] = { {1, 0}, {0, 1}, {-1, 0}, {0, -1} };
void dfs(int x, int y, int c)
{
	if (yes || c >= T)
		return;
	if ((T - c - abs(x - p) - abs(y - q)) % 2 != 0)
		return;
	for (int i = 0; i < 4; i++)
	{
		int xx = x + mv[i][0];
		int yy = y + mv[i][1];
		if (xx < 0 || xx >= N || yy < 0 || yy > M)
			continue;
		if (a[xx][yy] == 'D' && c + 1 == T)
		{
			yes = true;
			return;
		}
		if (a[xx][yy] != 'X')
		{
			a[xx][yy] = 'X';
			dfs(xx, yy, c + 1);
			a[xx][yy] = '.';
		}
	}
}
int main()
{
	int x, y;
	while (cin >> N >> M >> T)
	{
		if (N == 0 && M == 0 && T == 0)
			break;
		for (int i = 0; i < N; i++)
		{
			for (int j = 0; j < M; j++)
			{
				cin >> a[i][j];
				if (a[i][j] == 'S')
				{
					x = i;
					y = j;
				}
				else if (a[i][j] == 'D')
				{
					p = i;
					q = j;
				}
			}
		}
		yes = false;
		dfs(x, y, 0);
		if (yes)
			cout << "YES" << endl;
		else
			cout << "NO" << endl;
	}
	return 0;
}
