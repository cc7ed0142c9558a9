#include <stdio.h>
#include <string.h>

char maze[10][10];
int book[10][10];
int n, m, t, flag;
int next[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

void dfs(int x, int y, int step)
{
    int k, tx, ty;
    if (flag == 1 || step > t)
        return;
    if (maze[x][y] == 'D')
    {
        if (step == t)
            flag = 1;
        return;
    }
    for (k = 0; k < 4; k++)
    {
        tx = x + next[k][0];
        ty = y + next[k][1];
        if (tx < 0 || tx >= n || ty < 0 || ty >= m)
            continue;
        if (maze[tx][ty] != 'X' && book[tx][ty] == 0)
        {
            book[tx][ty] = 1;
            dfs(tx, ty, step + 1);
            book[tx][ty] = 0;
        }
    }
}

int main()
{
    int i, j, sx, sy;
    scanf("%d %d %d", &n, &m, &t);
    for (i = 0; i < n; i++)
        scanf("%s", maze[i]);
    for (i = 0; i < n; i++)
    {
        for (j = 0; j < m; j++)
        {
            if (maze[i][j] == 'S')
            {
                sx = i;
                sy = j;
            }
        }
    }
    memset(book, 0, sizeof(book));
    flag = 0;
    dfs(sx, sy, 0);
    if (flag == 1)
        printf("Yes\n");
    else
        printf("No\n");
    return 0;
}
