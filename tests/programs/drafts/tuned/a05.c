#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAX 10

int grid[MAX][MAX];
int row, col, limit;
int door_r, door_c;

int walk(int r, int c, int left)
{
    int res;
    int dist = abs(r - door_r) + abs(c - door_c);

    if (grid[r][c] == 0)
        return 0;
    if (dist == 0)
        return left == 0;
    /* 奇偶剪枝 */
    if (dist > left || (left - dist) % 2 != 0)
        return 0;
    grid[r][c] = 0;
    res = walk(r + 1, c, left - 1) || walk(r, c + 1, left - 1)
          || walk(r - 1, c, left - 1) || walk(r, c - 1, left - 1);
    grid[r][c] = 1;
    return res;
}

int main()
{
    char line[20];
    int i, j, dog_r, dog_c, blocks;

    while (scanf("%d%d%d", &row, &col, &limit) == 3 && (row || col || limit))
    {
        memset(grid, 0, sizeof(grid));
        blocks = 0;
        for (i = 1; i <= row; i++)
        {
            scanf("%s", line);
            for (j = 1; j <= col; j++)
            {
                switch (line[j - 1])
                {
                case '.':
                    grid[i][j] = 1;
                    blocks++;
                    break;
                case 'S':
                    grid[i][j] = 1;
                    dog_r = i;
                    dog_c = j;
                    break;
                case 'D':
                    grid[i][j] = 1;
                    door_r = i;
                    door_c = j;
                    break;
                }
            }
        }
        if (blocks < limit)
            printf("NO\n");
        else if (walk(dog_r, dog_c, limit))
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
