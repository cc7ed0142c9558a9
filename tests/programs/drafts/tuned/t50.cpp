#include <iostream>
#include <cstring>
using namespace std;

char Map[10][10];
bool Vis[10][10];
int N, M, T;

bool Dfs(int x, int y, int now)
{
    if (Map[x][y] == 'D')
        return now == T;
    if (x < 1 || x > N || y < 1 || y > M) // 越界
        return false;
    if (Map[x][y] == 'X' || Vis[x][y] || now >= T)
        return false;
    Vis[x][y] = true;
    bool r = Dfs(x, y + 1, now + 1) || Dfs(x + 1, y, now + 1)
          || Dfs(x, y - 1, now + 1) || Dfs(x - 1, y, now + 1);
    Vis[x][y] = false;
    return r;
}

int main()
{
    while (cin >> N >> M >> T)
    {
        if (!N && !M && !T) break;
        memset(Vis, false, sizeof(Vis));
        int x0 = 0, y0 = 0, color = 0, block = 0;
        for (int i = 1; i <= N; i++)
        {
            for (int j = 1; j <= M; j++)
            {
                cin >> Map[i][j];
                switch (Map[i][j])
                {
                case 'S': x0 = i; y0 = j; color += i + j; break;
                case 'D': color += i + j; break;
                case 'X': block++; break;
                }
            }
        }
        if ((color + T) % 2 == 0 && N * M - block > T && Dfs(x0, y0, 0))
            cout << "YES" << endl;
        else
            cout << "NO" << endl;
    }
    return 0;
}
