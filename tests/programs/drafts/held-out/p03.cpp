#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct node
{
    int x, y, step;
};

char mp[10][10];
int mark[10][10];
int n, m, t;
int to[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

bool bfs(node st)
{
    queue<node> q;
    q.push(st);
    mark[st.x][st.y] = 1;
    while (!q.empty())
    {
        node now = q.front();
        q.pop();
        if (mp[now.x][now.y] == 'D')
            return now.step <= t && (t - now.step) % 2 == 0;
        for (int i = 0; i < 4; i++)
        {
            node nx = {now.x + to[i][0], now.y + to[i][1], now.step + 1};
            if (nx.x < 0 || nx.y < 0 || nx.x >= n || nx.y >= m)
                continue;
            if (mark[nx.x][nx.y] || mp[nx.x][nx.y] == 'X')
                continue;
            mark[nx.x][nx.y] = 1;
            q.push(nx);
        }
    }
    return false;
}

int main()
{
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n)
    {
        node st = {0, 0, 0};
        memset(mark, 0, sizeof mark);
        for (int i = 0; i < n; i++)
        {
            scanf("%s", mp[i]);
            for (int j = 0; j < m; j++)
            {
                if (mp[i][j] == 'S')
                {
                    st.x = i;
                    st.y = j;
                }
            }
        }
        puts(bfs(st) ? "YES" : "NO");
    }
    return 0;
}
