#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

struct node
{
    int x, y, time;
};
char mat[8][8];
bool seen[8][8];
int n, m, t;
int way[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

bool bfs(node s)
{
    queue<node> q;
    memset(seen, 0, sizeof(seen));
    seen[s.x][s.y] = true;
    q.push(s);
    while (!q.empty())
    {
        node now = q.front();
        q.pop();
        if (mat[now.x][now.y] == 'D' && now.time == t)
            return true;
        for (int i = 0; i < 4; i++)
        {
            node nxt = now;
            nxt.x += way[i][0];
            nxt.y += way[i][1];
            nxt.time++;
            if (nxt.x < 0 || nxt.x >= n || nxt.y < 0 || nxt.y >= m)
                continue;
            if (seen[nxt.x][nxt.y] || mat[nxt.x][nxt.y] == 'X')
                continue;
            seen[nxt.x][nxt.y] = true;
            q.push(nxt);
        }
    }
    return false;
}

int main()
{
    while (cin >> n >> m >> t && n)
    {
        node s;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
            {
                cin >> mat[i][j];
                if (mat[i][j] == 'S')
                {
                    s.x = i;
                    s.y = j;
                    s.time = 0;
                }
            }
        if (bfs(s))
            cout << "YES" << endl;
        else
            cout << "NO" << endl;
    }
    return 0;
}
