#include <bits/stdc++.h>
using namespace std;

int n, m, T;
char g[10][10];
bool st[10][10];
pair<int, int> S, D;
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};

bool dfs(int x, int y, int u)
{
    st[x][y] = true;
    if (g[x][y] == 'D')
        return u == T;
    if (u >= T)
        return false;

    for (int i = 0; i < 4; i++)
    {
        int a = x + dx[i], b = y + dy[i];
        if (a < 0 || a >= n || b < 0 || b >= m)
            continue;
        if (g[a][b] == 'X' || st[a][b])
            continue;
        if (dfs(a, b, u + 1))
            return true;
    }
    st[x][y] = false;
    return false;
}

int main()
{
    ios::sync_with_stdio(false);
    while (cin >> n >> m >> T, n)
    {
        for (int i = 0; i < n; i++)
            cin >> g[i];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
            {
                if (g[i][j] == 'S')
                    S = make_pair(i, j);
                if (g[i][j] == 'D')
                    D = make_pair(i, j);
            }
        memset(st, 0, sizeof st);
        int d = abs(S.first - D.first) + abs(S.second - D.second);
        if (d > T || (T - d) % 2 || T >= n * m)
            cout << "NO\n";
        else if (dfs(S.first, S.second, 0))
            cout << "YES\n";
        else
            cout << "NO\n";
    }
    return 0;
}
