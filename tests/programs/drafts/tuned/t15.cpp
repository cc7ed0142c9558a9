#include <iostream>
#include <algorithm>
#include <cstring>
using namespace std;
int n, m, t;
int startx, starty, endx, endy;
char pic[10][10];
bool walked[10][10], isOut;
int nextp[4][2] = { 1,0, 0,1, -1,0, 0,-1 };
void dfs(int x, int y, int time)
{
	if (x == endx && y == endy)
	{
		if (time == t) isOut = true;
		return;
	}
	int tmp = t - time - abs(x - endx) - abs(y - endy);
	if (isOut || tmp < 0 || tmp % 2) return;
	for (int i = 0; i < 4; i++)
	{
		int newx = x + nextp[i][0];
		int newy = y + nextp[i][1];
		if (newx >= 0 && newx < n && newy >= 0 && newy < m && !walked[newx][newy])
		{
			walked[newx][newy] = true;
			dfs(newx, newy, time++);
			walked[newx][newy] = false;
		}
	}
}
int main()
{
	while (cin >> n >> m >> t && n + m + t)
	{
		for (int i = 0; i < n; i++)
		{
			cin >> pic[i];
			for (int j = 0; j < m; j++)
			{
				walked[i][j] = (pic[i][j] == 'X' || pic[i][j] == 'S');
				if (pic[i][j] == 'S') { startx = i; starty = j; }
				if (pic[i][j] == 'D') { endx = i; endy = j; }
			}
		}
		isOut = false;
		dfs(startx, starty, 0);
		cout << (isOut ? "YES" : "NO") << endl;
	}
	return 0;
}
