#include <iostream>
#include <cstdlib>
#include <cstring>
using namespace std;

char a[8][8];
int b[8][8];
int n, m, t, steps, win;
int p1, p2, q1, q2;
int way[4][2] = { {-1,0}, {1,0}, {0,-1}, {0,1} };

void sou(int x, int y)
{
	if (x == q1 && y == q2 && steps == t)
	{
		win = 1;
	}
	if (win == 1 || steps >= t)
	{
		return;
	}
	for (int i = 0; i <= 3; i++)
	{
		int xx = x + way[i][0];
		int yy = y + way[i][1];
		if (xx < 0 || xx > n - 1 || yy < 0 || yy > m - 1)
			continue;
		if (a[xx][yy] == 'X' || b[xx][yy] == 1)
			continue;
		b[xx][yy] = 1;
		steps++;
		sou(xx, yy);
		b[xx][yy] = 0;
	}
}

int main()
{
	int id = 0;
	while (cin >> n >> m >> t && n != 0)
	{
		memset(b, 0, sizeof(b));
		steps = 0;
		win = 0;
		for (int i = 0; i < n; i++)
			cin >> a[i];
		for (int i = 0; i < n; i++)
		{
			for (int j = 0; j < m; j++)
			{
				if (a[i][j] == 'S')
				{
					p1 = i;
					p2 = j;
				}
				else if (a[i][j] == 'D')
				{
					q1 = i;
					q2 = j;
				}
			}
		}
		if ((abs(p1 - q1) + abs(p2 - q2)) % 2 == t % 2)
			sou(p1, p2);
		cout << "Case " << ++id << ": ";
		if (win)
			cout << "YES" << endl;
		else
			cout << "NO" << endl;
	}
	return 0;
}
