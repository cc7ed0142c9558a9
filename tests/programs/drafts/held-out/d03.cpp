#include <iostream>
#include <cmath>
#include <cstring>
using namespace std;

char Map[10][10];
int used[10][10];
int N, M, T, Dx, Dy;
bool res;
int dir[4][2] = {{0, 1}, {0, -1}, {1, 0}, {1, 0}};

void DFS(int x, int y, int cost) {
    if (res) {
        return;
    }
    if (x == Dx && y == Dy && cost == T) {
        res = true;
        return;
    }
    int tmp = T - cost - abs(x - Dx) - abs(y - Dy);
    if (tmp < 0 || tmp % 2 == 1) {
        return;
    }
    for (int k = 0; k < 4; k++) {
        int a = x + dir[k][0];
        int b = y + dir[k][1];
        if (a >= 1 && a <= N && b >= 1 && b <= M && Map[a][b] != 'X' && !used[a][b]) {
            used[a][b] = 1;
            DFS(a, b, cost + 1);
            used[a][b] = 0;
        }
    }
}

int main() {
    while (cin >> N >> M >> T) {
        if (N == 0 && M == 0 && T == 0) {
            break;
        }
        int Sx, Sy;
        int block = 0;
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= M; j++) {
                cin >> Map[i][j];
                if (Map[i][j] == 'S') {
                    Sx = i;
                    Sy = j;
                } else if (Map[i][j] == 'D') {
                    Dx = i;
                    Dy = j;
                } else if (Map[i][j] == 'X') {
                    block++;
                }
            }
        }
        if (N * M - block <= T) {
            cout << "NO" << endl;
        }
        memset(used, 0, sizeof(used));
        res = false;
        DFS(Sx, Sy, 0);
        if (res) {
            cout << "YES" << endl;
        } else {
            cout << "NO" << endl;
        }
    }
    return 0;
}
