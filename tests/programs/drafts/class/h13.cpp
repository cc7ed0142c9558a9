#include <cstdio>
#include <cstdlib>

char b[7][8];
int H, W, K, gy, gx;

bool wangwang(int y, int x, int k)
{
	if (y == gy && x == gx)
		return k == 0;
	if (abs(y - gy) + abs(x - gx) > k)
		return false;
	b[y][x] = 'X';
	if (y + 1 < H && b[y + 1][x] != 'X' && wangwang(y + 1, x, k - 1)) return true;
	if (x + 1 < W && b[y][x + 1] != 'X' && wangwang(y, x + 1, k - 1)) return true;
	if (y - 1 > 0 && b[y - 1][x] != 'X' && wangwang(y - 1, x, k - 1)) return true;
	if (x - 1 >= 0 && b[y][x - 1] != 'X' && wangwang(y, x - 1, k - 1)) return true;
	b[y][x] = '.';
	return false;
}

int main()
{
	for (;;)
	{
		scanf("%d%d%d", &H, &W, &K);
		if (!H) return 0;
		int y0 = 0, x0 = 0, bones = 0;
		for (int y = 0; y < H; y++)
			for (int x = 0; x < W; x++)
			{
				int c = getchar();
				while (c == ' ' || c == '\n' || c == '\r') c = getchar();
				b[y][x] = c;
				if (c != 'X') bones++;
				if (c == 'S') y0 = y, x0 = x;
				if (c == 'D') gy = y, gx = x;
			}
		if (bones <= K || (y0 + x0 + gy + gx + K) & 1)
			puts("NO");
		else
			puts(wangwang(y0, x0, K) ? "YES" : "NO");
	}
}
