#include <stdio.h>

char maze[8][8];
int N, M, T;
int ok = 0;

void go(int r, int c, int sec)
{
    if (r < 0 || r >= N || c < 0 || c >= M)
        return;
    if (ok || sec > T || maze[r][c] == 'X')
        return;
    if (maze[r][c] == 'D') {
        if (sec <= T)
            ok = 1;
        return;
    }
    maze[r][c] = 'X';
    go(r + 1, c, sec + 1);
    go(r - 1, c, sec + 1);
    go(r, c + 1, sec + 1);
    go(r, c - 1, sec + 1);
    maze[r][c] = '.';
}

int main(void)
{
    int i, j;
    int r0, c0;
    while (1) {
        scanf("%d %d %d", &N, &M, &T);
        if (N == 0)
            break;
        for (i = 0; i < N; i++)
            scanf("%s", maze[i]);
        for (i = 0; i < N; i++) {
            for (j = 0; j < M; j++) {
                if (maze[i][j] == 'S') {
                    r0 = i;
                    c0 = j;
                }
            }
        }
        go(r0, c0, 0);
        if (ok)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
