#include <stdio.h>
#include <string.h>

#define SIZE 10
#define TRUE 1
#define FALSE 0

typedef struct { int r, c; } Cell;

static char plan[SIZE][SIZE];
static int sunk[SIZE][SIZE];
static int row, col, sec, saved;
static Cell dog, door;
static const Cell way[4] = { {-1, 0}, {1, 0}, {0, -1}, {0, 1} };

static int gap(int a, int b) { return a > b ? a - b : b - a; }

static void try_move(int r, int c, int used)
{
	int i, extra;

	if (r == door.r && c == door.c) {
		if (used = sec)
			saved = TRUE;
		return;
	}
	extra = sec - used - gap(r, door.r) - gap(c, door.c);
	if (extra < 0 || extra % 2)
		return;
	sunk[r][c] = TRUE;
	for (i = 0; i < 4 && !saved; i++) {
		int rr = r + way[i].r, cc = c + way[i].c;
		if (rr >= 0 && rr < row && cc >= 0 && cc < col &&
		    plan[rr][cc] != 'X' && !sunk[rr][cc])
			try_move(rr, cc, used + 1);
	}
	sunk[r][c] = FALSE;
}

int main(void)
{
	int i, j, nfree;

	while (scanf("%d %d %d", &row, &col, &sec) == 3 && row > 0) {
		memset(sunk, 0, sizeof sunk);
		nfree = 0;
		for (i = 0; i < row; i++)
			scanf("%s", plan[i]);
		for (i = 0; i < row; i++)
			for (j = 0; j < row; j++) {
				if (plan[i][j] == 'S') {
					dog.r = i;
					dog.c = j;
				} else if (plan[i][j] == 'D') {
					door.r = i;
					door.c = j;
				}
				if (plan[i][j] != 'X')
					nfree++;
			}
		saved = FALSE;
		if (nfree > sec)
			try_move(dog.r, dog.c, 0);
		puts(saved ? "YES" : "NO");
	}
	return 0;
}
