// HDU 1010 深搜+剪枝
#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
const int maxn = 9;
const int to[4][2] = {
    {1, 0},
    {-1, 0},
    {0, 1},
    {-1, -1}
};
char pic[maxn][maxn];
int book[maxn][maxn];
int row, col, limit, found;

void search(int r, int c, int sec) {
    if (found || sec > limit) return;
    if (pic[r][c] == 'D') {
        if (sec == limit) found = 1;
        return;
    }
    for (int k = 0; k < 4; ++k) {
        int tr = r + to[k][0];
        int tc = c + to[k][1];
        if (tr < 0 || tc < 0 || tr >= row || tc >= col) continue;
        if (pic[tr][tc] != 'X' && !book[tr][tc]) {
            book[tr][tc] = 1;
            search(tr, tc, sec + 1);
            book[tr][tc] = 0;
        }
    }
}

int main() {
    while (scanf("%d %d %d", &row, &col, &limit) == 3 && row) {
        int r1 = 0, c1 = 0, r2 = 0, c2 = 0, blank = 0;
        for (int i = 0; i < row; ++i) scanf("%s", pic[i]);
        for (int i = 0; i < row; ++i)
            for (int j = 0; j < col; ++j) {
                if (pic[i][j] == 'S') { r1 = i; c1 = j; }
                if (pic[i][j] == 'D') { r2 = i; c2 = j; }
                if (pic[i][j] == '.') ++blank;
            }
        memset(book, 0, sizeof book);
        book[r1][c1] = 1;
        found = 0;
        if (blank + 1 >= limit && (r1 + c1 + r2 + c2) % 2 == limit % 2)
            search(r1, c1, 0);
        printf("%s\n", found ? "YES" : "NO");
    }
    return 0;
}
