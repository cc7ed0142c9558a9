#include <stdio.h>
#include <string.h>
#define N 10

char ch[N][N];
int v[N][N];
int n, m, T;
int startx, starty, endx, endy;

int check(int x, int y)
{
    if (x > 0 && x < n && y > 0 && y < m)
    {
        if (ch[x][y] != 'X' && v[x][y] == 0)
            return 1;
    }
    return 0;
}

int f(int x, int y, int time)
{
    if (time == T)
    {
        if (x == endx && (y = endy))
            return 1;
        return 0;
    }
    v[x][y] = 1;
    if (check(x + 1, y) && f(x + 1, y, time + 1))
        return 1;
    if (check(x - 1, y) && f(x - 1, y, time + 1))
        return 1;
    if (check(x, y + 1) && f(x, y + 1, time + 1))
        return 1;
    if (check(x, y - 1) && f(x, y - 1, time + 1))
        return 1;
    v[x][y] = 0;
    return 0;
}

int main()
{
    int i, j;
    while (1)
    {
        scanf("%d %d %d", &n, &m, &T);
        if (n == 0)
            break;
        for (i = 0; i < n; i++)
        {
            scanf("%s", ch[i]);
            for (j = 0; j < strlen(ch[i]); j++)
            {
                if (ch[i][j] == 'S')
                {
                    startx = i;
                    starty = j;
                }
                if (ch[i][j] == 'D')
                {
                    endx = i;
                    endy = j;
                }
            }
        }
        printf("%d %d\n", startx, starty);
        if ((startx + starty + endx + endy + T) % 2 == 1)
            printf("NO\n");
        else if (f(startx, starty, 0))
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
