#include <stdio.h>
#include <string.h>

int N, M, T;
int i, j;
int ok;
char maze[8][8];
int used[8][8];
int dx[] = {1, -1, 0, 0};
int dy[] = {0, 0, 1, -1};

void search(int x, int y, int time) {
    int nx, ny;
    if (maze[x][y] == 'D') {
        if (time == T) {
            ok = 1;
        }
        return;
    }
    if (time >= T || ok) {
        return;
    }
    used[x][y] = 1;
    for (i = 0; i < 4; i++) {
        nx = x + dx[i];
        ny = y + dy[i];
        if (nx >= 0 && nx < N && ny >= 0 && ny < M && !used[nx][ny] && maze[nx][ny] != 'X') {
            search(nx, ny, time + 1);
        }
    }
    used[x][y] = 0;
}

int main(void) {
    int x1, y1, x2, y2, road;
    while (scanf("%d %d %d", &N, &M, &T) == 3 && N != 0) {
        road = 0;
        for (i = 0; i < N; i++) {
            scanf("%s", maze[i]);
        }
        for (i = 0; i < N; i++) {
            for (j = 0; j < M; j++) {
                if (maze[i][j] == 'S') {
                    x1 = i;
                    y1 = j;
                } else if (maze[i][j] == 'D') {
                    x2 = i;
                    y2 = j;
                } else if (maze[i][j] == '.') {
                    road++;
                }
            }
        }
        ok = 0;
        memset(used, 0, sizeof(used));
        if (road + 1 >= T && (x1 + y1 + x2 + y2) % 2 == T % 2) {
            search(x1, y1, 0);
        }
        puts(ok ? "YES" : "NO");
    }
    return 0;
}
