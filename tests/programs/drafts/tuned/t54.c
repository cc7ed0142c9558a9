#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char board[10][10];
int n, m, t;
int door_x, door_y;
int next[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int find(int x, int y, int rest)
{
    int k, tx, ty;
    if (abs(x - door_x) + abs(y - door_y) > rest)
        return 0;
    for (k = 0; k < 4; k++) {
        tx = x + next[k][0];
        ty = y + next[k][1];
        if (board[tx][ty] == 'D' && tx == door_x && ty == door_y && rest == 1)
            return 1;
        if (board[tx][ty] == '.') { /* 下标从1开始，不用判断越界 */
            board[tx][ty] = '#';
            if (find(tx, ty, rest - 1))
                return 1;
            board[tx][ty] = '.';
        }
    }
    return 0;
}

int main(void)
{
    int i, j, x = 0, y = 0, dots;
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n > 0) {
        dots = 0;
        for (i = 1; i <= n; i++) {
            scanf("%s", &board[i][1]);
            for (j = 1; j <= m; j++) {
                if (board[i][j] == 'S') {
                    x = i;
                    y = j;
                } else if (board[i][j] == 'D') {
                    door_x = i;
                    door_y = j;
                } else if (board[i][j] == '.')
                    dots++;
            }
        }
        if (dots + 1 >= t && (x + y + door_x + door_y + t) % 2 == 0 && find(x, y, t))
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
