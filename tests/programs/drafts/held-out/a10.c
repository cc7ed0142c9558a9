#include <stdio.h>
#include <string.h>

struct point
{
    int x, y;
} que[100];
char map[10][10];
int dis[10][10];
int to[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
int n, m, t;

int bfs(int x, int y)
{
    int head = 0, tail = 1, i;
    memset(dis, -1, sizeof(dis));
    que[0].x = x;
    que[0].y = y;
    dis[x][y] = 0;
    while (head < tail)
    {
        struct point p = que[head++];
        if (map[p.x][p.y] == 'D')
            return dis[p.x][p.y];
        for (i = 0; i < 4; i++)
        {
            x = p.x + to[i][0];
            y = p.y + to[i][1];
            if (x < 0 || y < 0 || x >= n || y >= m)
                continue;
            if (map[x][y] == 'X' || dis[x][y] != -1)
                continue;
            dis[x][y] = dis[p.x][p.y] + 1;
            que[tail].x = x;
            que[tail].y = y;
            tail++;
        }
    }
    return -1;
}

int main()
{
    int i, j, len;
    while (scanf("%d%d%d", &n, &m, &t) != EOF && n)
    {
        len = -1;
        for (i = 0; i < n; i++)
            scanf("%s", map[i]);
        for (i = 0; i < n; i++)
            for (j = 0; j < m; j++)
                if (map[i][j] == 'S')
                    len = bfs(i, j);
        if (len != -1 && len <= t && (t - len) % 2 == 0)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
