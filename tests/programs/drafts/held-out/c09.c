#include <stdio.h>
#include <string.h>
#define MAX 10

struct point
{
    int x;
    int y;
} start, end;

char room[MAX][MAX];
int visit[MAX][MAX];
int move[4][2] = {-1, 0, 1, 0, 0, -1, 0, 1};
int n, m, t;
int count, success;

void find(int x, int y)
{
    int i, nx, ny;
    if (x == end.x && y == end.y && count == t)
    {
        success = 1;
        return;
    }
    if (count >= t)
        return;
    for (i = 0; i < 4 && !success; i++)
    {
        nx = x + move[i][0];
        ny = y + move[i][1];
        if (nx >= 1 && nx <= n && ny >= 1 && ny <= m && room[nx][ny] != 'X' && visit[nx][ny] == 0)
        {
            visit[nx][ny] = 1;
            count++;
            find(nx, ny);
            visit[nx][ny] = 0;
        }
    }
}

int main()
{
    int i, j;
    while (scanf("%d%d%d", &n, &m, &t) != EOF && (n || m || t))
    {
        for (i = 1; i <= n; i++)
            scanf("%s", room[i]);
        for (i = 1; i <= n; i++)
            for (j = 1; j <= m; j++)
            {
                if (room[i][j] == 'S')
                {
                    start.x = i;
                    start.y = j;
                }
                if (room[i][j] == 'D')
                {
                    end.x = i;
                    end.y = j;
                }
            }
        memset(visit, 0, sizeof(visit));
        visit[start.x][start.y] = 1;
        count = 0;
        success = 0;
        if ((start.x + start.y + end.x + end.y + t) % 2 == 0)
            find(start.x, start.y);
        if (success)
            printf("Yes\n");
        else
            printf("No\n");
    }
    return 0;
}
