#include <iostream>
#include <cstdio>
#include <cstdlib>
using namespace std;

char migong[10][10];
int n, m, t;
int doorX, doorY;
int mx[] = {1, -1, 0, 0};
int my[] = {0, 0, 1, -1};

int Search(int x, int y, int now) {
    if (now == t)
        return x == doorX && y == doorY;
    int tmp = t - now - abs(doorX - x) - abs(doorY - y);
    if (tmp < 0 || tmp % 2 != 0)
        return 0;
    for (int k = 0; k < 4; k++) {
        int a = x + mx[k];
        int b = y + my[k];
        if (a >= 0 && a < n && b >= 0 && b < m && migong[a][b] != 'X') {
            migong[a][b] = 'X';
            if (Search(a, b, now + 1))
                return 1;
            migong[a][b] = '.';
        }
    }
    return 0;
}

int main() {
    while (cin >> n >> m >> t) {
        if (n == 0)
            break;
        int dogX = 0, dogY = 0;
        int doorX = 0, doorY = 0;
        int qiang = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                cin >> migong[i][j];
                if (migong[i][j] == 'X') {
                    qiang++;
                } else if (migong[i][j] == 'S') {
                    dogX = i;
                    dogY = j;
                    migong[i][j] = 'X';
                } else if (migong[i][j] == 'D') {
                    doorX = i;
                    doorY = j;
                }
            }
        }
        if (n * m - qiang <= t) {
            printf("NO\n");
            break;
        }
        if (Search(dogX, dogY, 0))
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
