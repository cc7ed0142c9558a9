// 记忆化搜索 0MS
#include <cstdio>
#include <cstring>
using namespace std;

char s[8][8];
bool on[8][8];
bool bad[8][8][55]; // bad[x][y][k]: 第k秒在(x,y)已经搜过
int n, m, T;
const int ax[4] = {0, 1, 0, -1};
const int ay[4] = {1, 0, -1, 0};

bool dp(int x, int y, int k)
{
    if (s[x][y] == 'D') return k == T;
    if (k == T) return false;
    if (bad[x][y][k]) return false;
    on[x][y] = true;
    for (int d = 0; d < 4; d++)
    {
        int i = x + ax[d], j = y + ay[d];
        if (i < 0 || j < 0 || i >= n || j >= m) continue;
        if (s[i][j] == 'X' || on[i][j]) continue;
        if (dp(i, j, k + 1)) return true;
    }
    on[x][y] = false;
    bad[x][y][k] = true;
    return false;
}

int main()
{
    while (scanf("%d%d%d", &n, &m, &T) == 3 && n)
    {
        memset(on, 0, sizeof(on));
        memset(bad, 0, sizeof(bad));
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        bool ans = false;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (s[i][j] == 'S') ans = dp(i, j, 0);
        puts(ans ? "YES" : "NO");
    }
    return 0;
}
