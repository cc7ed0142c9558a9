#include <iostream>
#include <string>
#include <cstring>
#include <cstdlib>
using namespace std;

struct point
{
    int x;
    int y;
} Start, End;

string room[10];
int visit[10][10];
int n, m, t, steps;
int movex[4] = {0, 0, -1, 1};
int movey[4] = {-1, 1, 0, 0};

int findway(int x, int y)
{
    if (room[x][y] == 'D')
    {
        return steps == t;
    }
    if (steps + abs(x - End.x) + abs(y - End.y) > t)
    {
        return 0;
    }
    for (int i = 0; i < 4; i++)
    {
        int newx = x + movex[i];
        int newy = y + movey[i];
        if (newx >= 0 && newx < n && newy >= 0 && newy < m && room[newx][newy] != 'X' && visit[newx][newy] == 0)
        {
            visit[newx][newy] = 1;
            steps++;
            if (findway(newx, newy)) return 1;
            visit[newx][newy] = 0;
        }
    }
    return 0;
}

int main()
{
    while (cin >> n >> m >> t && n != 0)
    {
        int cnt = 0;
        steps = 0;
        for (int i = 0; i < n; i++)
        {
            cin >> room[i];
            for (int j = 0; j < m; j++)
            {
                if (room[i][j] == 'S') { Start.x = i; Start.y = j; }
                if (room[i][j] == 'D') { End.x = i; End.y = j; }
                if (room[i][j] != 'X') cnt++;
            }
        }
        visit[Start.x][Start.y] = 1;
        // 剪枝
        if (cnt - 1 < t || (abs(Start.x - End.x) + abs(Start.y - End.y) + t) % 2 == 1)
        {
            cout << "NO" << endl;
        }
        if (findway(Start.x, Start.y))
            cout << "YES" << endl;
        else
            cout << "NO" << endl;
    }
    return 0;
}
