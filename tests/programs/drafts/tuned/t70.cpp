#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#define WALL 'X'
#define MAX 10

typedef struct { int x, y; } POS;
POS from, dest;
char Maze[MAX][MAX];
int N, M, T, isOut;

void Search(int x, int y, int t)
{
    if (isOut || Maze[x][y] == WALL) return;
    if (x == dest.x && y == dest.y)
    {
        if (t == T) isOut = 1;
        return;
    }
    int extra = T - t - abs(dest.x - x) - abs(dest.y - y);
    if (extra < 0 || extra % 2 != 0) return;    //奇偶剪枝
    Maze[x][y] = WALL;
    Search(x, y - 1, t + 1);
    Search(x, y + 1, t + 1);
    Search(x - 1, y, t + 1);
    Search(x + 1, y, t + 1);
    Maze[x][y] = '.';
}

int main()
{
    while (scanf("%d %d %d", &N, &M, &T) == 3 && N)
    {
        getchar();
        memset(Maze, WALL, sizeof(Maze));
        int walls = 0;
        for (int i = 1; i <= N; i++)
        {
            for (int j = 1; j <= M; j++)
            {
                scanf("%c", &Maze[i][j]);
                if (Maze[i][j] == 'S') { from.x = i; from.y = j; }
                if (Maze[i][j] == 'D') { dest.x = i; dest.y = j; }
                if (Maze[i][j] == WALL) walls++;
            }
        }
        isOut = 0;
        if (N * M - walls > T)
            Search(from.x, from.y, 1);
        if (isOut) printf("Yes\n");
        else printf("No\n");
    }
    return 0;
}
