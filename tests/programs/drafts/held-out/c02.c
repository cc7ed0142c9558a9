#include <stdio.h>
#include <stdlib.h>

char a[9][9];
int N, M, T, di, dj;

int go(int i, int j, int left)
{
    int r;
    if (i < 1 || i > N || j < 1 || j > M || a[i][j] == 'X')
        return 0;
    if (i == di && j == dj)
        return left == 0;
    r = left - abs(i - di) - abs(j - dj);
    if (r < 0 || r % 2)
        return 0;
    a[i][j] = 'X';
    r = go(i - 1, j, left - 1) || go(i + 1, j, left - 1) || go(i, j - 1, left - 1) || go(i, j + 1, left - 1);
    a[i][j] = '.';
    return r;
}

int main(void)
{
    int i, j, si = 0, sj = 0;
    while (scanf("%d%d%d", &N, &M, &T) == 3 && N) {
        getchar();
        for (i = 1; i <= N; i++) {
            for (j = 1; j <= M; j++) {
                scanf("%c", &a[i][j]);
                if (a[i][j] == 'S') {
                    si = i;
                    sj = j;
                } else if (a[i][j] == 'D') {
                    di = i;
                    dj = j;
                }
            }
        }
        puts(go(si, sj, T) ? "YES" : "NO");
    }
    return 0;
}
