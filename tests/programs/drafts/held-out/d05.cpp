#include <bits/stdc++.h>
using namespace std;

int n, m, t;
string g[10];
bool st[10][10];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
bool win;

void dfs(int x, int y, int u)
{
    if (win || u > t)
        return;
    if (g[x][y] == 'D')
    {
        win = (u == t);
        return;
    }
    st[x][y] = true;
    for (int i = 0; i < 4; i++)
    {
        int a = x + dx[i], b = y + dy[i];
        if (a < 0 || a >= n || b < 0 || b >= m || st[a][b] || g[a][b] == 'X')
            continue;
        dfs(a, b, u + 1);
    }
    st[x][y] = false;
}

int main()
{
    ios::sync_with_stdio(false);
    int t;
    while (cin >> n >> m >> t, n)
    {
        pair<int, int> s, e;
        for (int i = 0; i < n; i++)
        {
            cin >> g[i];
            for (int j = 0; j < m; j++)
            {
                if (g[i][j] == 'S')
                    s = {i, j};
                if (g[i][j] == 'D')
                    e = {i, j};
            }
        }
        win = false;
        int dist = abs(s.first - e.first) + abs(s.second - e.second);
        if (dist <= t && (t - dist) % 2 == 0)
            dfs(s.first, s.second, 0);
        cout << (win ? "YES" : "NO") << "\n";
    }
    return 0;
}
