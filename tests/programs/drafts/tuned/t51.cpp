#include <bits/stdc++.h>
using namespace std;
struct node
{
    int r, c;
} S, D;
string s[10];
int vis[10][10];
int n, m, t;
bool flag;
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

void dfs(int r, int c, int dep)
{
    if (r == D.r && c == D.c)
    {
        if (dep == t) flag = true;
        return;
    }
    vis[r][c] = 1;
    int need = abs(r - D.r) + abs(c - D.c);
    if (dep + need > t) return; // 时间不够
    if ((t - dep - need) & 1) return; // 奇偶性不同
    for (int i = 0; i < 4; i++)
    {
        int a = r + dr[i], b = c + dc[i];
        if (a < 0 || b < 0 || a >= n || b >= m || vis[a][b] || s[a][b] == 'X') continue;
        dfs(a, b, dep + 1);
        if (flag) return;
    }
    vis[r][c] = 0;
}

int main()
{
    ios::sync_with_stdio(false);
    while (cin >> n >> m >> t && (n + m + t))
    {
        int cnt = n * m;
        for (int i = 0; i < n; i++)
        {
            cin >> s[i];
            for (int j = 0; j < m; j++)
            {
                if (s[i][j] == 'S') S = {i, j};
                else if (s[i][j] == 'D') D = {i, j};
                else if (s[i][j] == 'X') cnt--;
            }
        }
        memset(vis, 0, sizeof vis);
        flag = false;
        if (cnt > t) dfs(S.r, S.c, 0);
        cout << (flag ? "YES" : "NO") << "\n";
    }
}
