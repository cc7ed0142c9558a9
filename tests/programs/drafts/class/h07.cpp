#include <iostream>
#include <queue>
#include <cstring>
#include <cstdlib>
using namespace std;

struct Pos
{
    int r, c, time;
};

char field[8][8];
bool seen[8][8];
int R, C, T;
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};
Pos from, to;

bool solve()
{
    queue<Pos> Q;
    Q.push(from);
    while (!Q.empty())
    {
        Pos now = Q.front();
        Q.pop();
        if (now.r == to.r && now.c == to.c)
            return now.time <= T && (T - now.time) % 2 == 0;
        for (int i = 0; i < 4; i++)
        {
            Pos nx = {now.r + dr[i], now.c + dc[i], now.time + 1};
            if (nx.r < 0 || nx.r >= R || nx.c < 0 || nx.c >= C)
                continue;
            if (seen[nx.r][nx.c] || field[nx.r][nx.c] == 'X')
                continue;
            seen[nx.r][nx.c] = true;
            Q.push(nx);
        }
    }
    return false;
}

int main()
{
    while (cin >> R >> C >> T, R || C || T)
    {
        int blank = 0;
        for (int i = 0; i < R; i++)
        {
            cin >> field[i];
            for (int j = 0; j < C; j++)
            {
                if (field[i][j] == 'S')
                    from.r = i, from.c = j, from.time = 0;
                else if (field[i][j] == 'D')
                    to.r = i, to.c = j;
                else if (field[i][j] == '.')
                    blank++;
            }
        }
        memset(seen, 0, sizeof(seen));
        seen[from.r][from.c] = true;
        if (blank + 1 >= T && solve())
            cout << "YES\n";
        else
            cout << "NO\n";
    }
    return 0;
}
