#include <cstdio>
#include <cstring>
using namespace std;
int n, m, t;
char c[10][10];
bool dp[55][10][10]; // dp[k][i][j]: 第k秒能否在(i,j)
int a[4] = {0, 0, -1, 1}, b[4] = {-1, 1, 0, 0};
int main() {
    while (scanf("%d%d%d", &n, &m, &t) != EOF && n) {
        int si, sj, ti, tj, sum = 0;
        memset(c, 0, sizeof(c));
        for (int i = 1; i <= n; i++) {
            scanf("%s", c[i] + 1);
            for (int j = 1; j <= m; j++) {
                if (c[i][j] == 'S') si = i, sj = j;
                if (c[i][j] == 'D') ti = i, tj = j;
                if (c[i][j] != 'X') sum++;
            }
        }
        if (sum <= t) {
            printf("NO\n");
            continue;
        }
        memset(dp, 0, sizeof(dp));
        dp[0][si][sj] = true;
        for (int k = 0; k < t; k++)
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= m; j++) {
                    if (!dp[k][i][j] || c[i][j] == 'D') continue;
                    for (int d = 0; d < 4; d++) {
                        char to = c[i + a[d]][j + b[d]];
                        if (to == '.' || to == 'D') dp[k + 1][i + a[d]][j + b[d]] = true;
                    }
                }
        printf("%s\n", dp[t][ti][tj] ? "YES" : "NO");
    }
    return 0;
}
