#include <stdio.h>

int a, b, c;
int mp[12][12];
int result;

void walk(int x, int y, int num) {
    int d[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    int k;
    if (mp[x][y] == 2) {
        if (num == c) {
            result = 1;
        }
        return;
    }
    if (num >= c || result == 1) {
        return;
    }
    mp[x][y] = 1;
    for (k = 0; k < 4; k++) {
        int u = x + d[k][0];
        int v = y + d[k][1];
        if (u >= 1 && u <= a && v >= 1 && v <= a) {
            if (mp[u][v] != 1) {
                walk(u, v, num + 1);
            }
        }
    }
    mp[x][y] = 0;
}

int main() {
    char line[20];
    int i, j, x0 = 0, y0 = 0, sum = 0;
    scanf("%d %d %d", &a, &b, &c);
    while (a != 0) {
        for (i = 1; i <= a; i++) {
            scanf("%s", line);
            for (j = 1; j <= b; j++) {
                mp[i][j] = 0;
                if (line[j - 1] == 'X') {
                    mp[i][j] = 1;
                } else if (line[j - 1] == 'D') {
                    mp[i][j] = 2;
                    sum = i + j;
                } else if (line[j - 1] == 'S') {
                    x0 = i;
                    y0 = j;
                }
            }
        }
        result = 0;
        if ((sum + x0 + y0 + c) % 2 == 0) {
            walk(x0, y0, 1);
        }
        if (result == 1) {
            printf("YES");
        } else {
            printf("NO");
        }
        scanf("%d %d %d", &a, &b, &c);
    }
    return 0;
}
