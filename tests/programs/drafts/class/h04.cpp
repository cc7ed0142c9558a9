#include <iostream>
#include <string.h>
#include <stdlib.h>
using namespace std;

char ditu[20][20];
int hang, lie, shijian;
int qx, qy, zx, zy;
int chenggong;
int fangxiang[4][2] = { {0,-1},{0,1},{1,0},{-1,0} };

void sousuo(int a, int b, int bushu)
{
	if (a == zx && b == zy && bushu == shijian)
	{
		chenggong = 1;
		return;
	}
	int cha = (shijian - bushu) - abs(a - zx) - abs(b - zy);
	if (cha < 0 || cha & 1)
		return;
	for (int i = 0; i < 4; i++)
	{
		int na = a + fangxiang[i][0];
		int nb = b + fangxiang[i][1];
		if (na < 0 || nb < 0 || na > hang || nb > lie)//越界
			continue;
		if (ditu[na][nb] != 'X')
		{
			ditu[na][nb] = 'X';
			sousuo(na, nb, bushu + 1);
			if (chenggong)
				return;
			ditu[na][nb] = '.';//回溯
		}
	}
}

int main()
{
	while (cin >> hang >> lie >> shijian && (hang || lie || shijian))
	{
		int qiang = 0;
		for (int i = 0; i < hang; i++)
		{
			for (int j = 0; j < lie; j++)
			{
				cin >> ditu[i][j];
				if (ditu[i][j] == 'S')
				{
					qx = i;
					qy = j;
				}
				else if (ditu[i][j] == 'D')
				{
					zx = i;
					zy = j;
				}
				else if (ditu[i][j] == 'X')
					qiang++;
			}
		}
		chenggong = 0;
		if (hang * lie - qiang > shijian)
			sousuo(qx, qy, 0);
		if (chenggong)
			cout << "Yes" << endl;
		else
			cout << "No" << endl;
	}
	return 0;
}
