#include <stdio.h>
#include <stdlib.h>

typedef struct {
	int row;
	int col;
} pos_t;

static char field[8][8];
static int height, width;
static pos_t from, gate;

static int visit(int x, int y, int ttl)
{
	static const int vx[4] = { 1, -1, 0, 0 };
	static const int vy[4] = { 0, 0, 1, -1 };
	int i, d;

	if (x < 0 || x >= width || y < 0 || y >= height || field[y][x] == 'X')
		return 0;
	d = abs(x - gate.col) + abs(y - gate.row);
	if (d == 0)
		return ttl == 0;
	if (d > ttl || (ttl - d) & 1)
		return 0;
	field[y][x] = 'X';
	for (i = 0; i < 4; i++)
		if (visit(x + vx[i], y + vy[i], ttl - 1))
			return 1;
	field[y][x] = '.';
	return 0;
}

int main(void)
{
	int t, i, j;

	while (scanf("%d %d %d", &height, &width, &t) == 3 && height) {
		for (i = 0; i < height; i++) {
			scanf("%7s", field[i]);
			for (j = 0; j < width; j++) {
				if (field[i][j] == 'S') {
					from.row = i;
					from.col = j;
				} else if (field[i][j] == 'D') {
					gate.row = i;
					gate.col = j;
				}
			}
		}
		puts(visit(from.row, from.col, t) ? "YES" : "NO");
	}
	return 0;
}
