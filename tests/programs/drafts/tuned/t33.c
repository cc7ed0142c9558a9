#include <stdio.h>
#include <math.h>
#include <stdlib.h>
int n, m, t;
char box[8][8];
int tarx, tary, out;
int go[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

void dog(int x, int y, int k)
    {
    int i, tx, ty;
    if (x == tarx && y == tary)
        {
        if (k == 0) out = 1;
        return;
        }
    if (abs(x - tarx) + abs(y - tary) > k) return;
    for (i = 0; i < 3; i++)
        {
        tx = x + go[i][0];
        ty = y + go[i][1];
        if (tx < 0 || tx >= n || ty < 0 || ty >= m) continue;
        if (box[tx][ty] == 'X' || box[tx][ty] == 'S') continue;
        box[tx][ty] = 'X';
        dog(tx, ty, k - 1);
        box[tx][ty] = '.';
        if (out) break;
        }
    }

int main()
    {
    int i, j, x, y;
    while (scanf("%d %d %d", &n, &m, &t) && n)
        {
        for (i = 0; i < n; i++)
            {
            scanf("%s", box[i]);
            for (j = 0; j < m; j++)
                {
                if (box[i][j] == 'S') x = i, y = j;
                if (box[i][j] == 'D') tarx = i, tary = j;
                }
            }
        out = 0;
        if ((t - abs(x - tarx) - abs(y - tary)) % 2)
            dog(x, y, t);
        printf(out ? "YES\n" : "NO\n");
        }
    return 0;
    }
