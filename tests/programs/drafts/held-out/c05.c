#include <stdio.h>
#include <stdlib.h>

int row, col, limit;
int door_x, door_y;
int found;
char g[10][10];

void search(int x, int y, int used)
{
    int rest = limit - used - abs(x - door_x) - abs(y - door_y);
    if (found || rest < 0 || rest % 2 != 0)
        return;
    if (x == door_x && y == door_y)
    {
        if (used == limit)
            found = 1;
        return;
    }
    g[x][y] = 'X';
    if (x > 0 && g[x - 1][y] != 'X')
        search(x - 1, y, used + 1);
    if (x < row - 1 && g[x + 1][y] != 'X')
        search(x + 1, y, used + 1);
    if (y > 0 && g[x][y - 1] != 'X')
        search(x, y - 1, used + 1);
    if (y < col - 1 && g[x][y + 1] != 'X')
        search(x, y + 1, used + 1);
    g[x][y] = '.';
}

int main()
{
    int dog_x = 0, dog_y = 0;
    int walls = 0;
    while (scanf("%d %d %d", &row, &col, &limit) == 3 && row + col + limit > 0)
    {
        found = 0;
        for (int i = 0; i < row; i++)
        {
            scanf("%s", g[i]);
            for (int j = 0; j < col; j++)
            {
                switch (g[i][j])
                {
                case 'S':
                    dog_x = i;
                    dog_y = j;
                    break;
                case 'D':
                    door_x = i;
                    door_y = j;
                    break;
                case 'X':
                    walls++;
                    break;
                }
            }
        }
        if (row * col - walls > limit)
            search(dog_x, dog_y, 0);
        printf("%s\n", found ? "YES" : "NO");
    }
    return 0;
}
