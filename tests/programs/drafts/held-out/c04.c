#include <stdio.h>
#include <stdlib.h>

#define MAXN 8
#define INSIDE(r, c) ((r) >= 0 && (r) < rows && (c) >= 0 && (c) < cols)

typedef struct {
    int r;
    int c;
} Pos;

static const int DR[] = {-1, 1, 0, 0};
static const int DC[] = {0, 0, -1, 1};
static char grid[MAXN][MAXN];
static int rows, cols, limit;
static Pos start, door;

static int search(Pos p, int used)
{
    int slack = limit - used - abs(p.r - door.r) - abs(p.c - door.c);
    if (slack < 0 || (slack & 1))
        return 0;
    if (p.r == door.r && p.c == door.c)
        return used == limit;
    for (int d = 0; d < 4; d++) {
        Pos q = {p.r + DR[d], p.c + DC[d]};
        if (!INSIDE(q.r, q.c) || grid[q.r][q.c] == 'X')
            continue;
        char old = grid[q.r][q.c];
        grid[q.r][q.c] = 'X';
        if (search(q, used + 1))
            return 1;
        grid[q.r][q.c] = old;
    }
    return 0;
}

int main(void)
{
    while (scanf("%d %d %d", &rows, &cols, &limit) == 3) {
        if (rows == 0)
            break;
        int blocks = 0;
        for (int r = 0; r < rows; r++) {
            scanf("%s", grid[r]);
            for (int c = 0; c < cols; c++) {
                switch (grid[r][c]) {
                case 'S':
                    start.r = r;
                    start.c = c;
                    break;
                case 'D':
                    door.r = r;
                    door.c = c;
                    break;
                case '.':
                    blocks++;
                    break;
                }
            }
        }
        /* not enough blocks to stand on */
        if (blocks < limit) {
            printf("NO\n");
            continue;
        }
        grid[start.r][start.c] = 'X';
        printf("%s\n", search(start, 0) ? "YES" : "NO");
    }
    return 0;
}
