#include <stdio.h>

char board[64];
int height, width, total;
int found;

void run(int pos, int depth)
{
	char keep;

	if (found || pos < 0 || pos >= height * width)
		return;
	keep = board[pos];
	if (keep == 'X')
		return;
	if (keep == 'D' || depth == total) {
		found = (keep == 'D' && depth == total);
		return;
	}
	board[pos] = 'X';
	run(pos - width, depth + 1);
	run(pos + width, depth + 1);
	run(pos - 1, depth + 1);
	run(pos + 1, depth + 1);
	board[pos] = keep;
}

int main(void)
{
	int i, from, to;

	while (scanf("%d %d %d", &height, &width, &total) == 3) {
		if (!height && !width && !total)
			return 0;
		from = to = 0;
		for (i = 0; i < height; i++)
			scanf("%s", board + i * width);
		for (i = 0; i < height * width; i++) {
			if (board[i] == 'S')
				from = i;
			if (board[i] == 'D')
				to = i;
		}
		found = 0;
		if ((from + to + total) % 2 != 1)
			run(from, 0);
		printf("%s\n", found ? "YES" : "NO");
	}
	return 0;
}
