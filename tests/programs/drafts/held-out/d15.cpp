#include <iostream>
#include <cstdlib>
using namespace std;

char maze[7][7];
int n, m, t;
int endx, endy;
int offset[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

int dfs(int x, int y, int second)
{
    if (second >= t)
        return 0;
    if (x == endx && y == endy)
    {
        if (second == t)
            return 1;
        else
            return 0;
    }
    for (int i = 0; i < 4; i++)
    {
        int newx = x + offset[i][0];
        int newy = y + offset[i][1];
        if (newx >= 1 && newx <= n && newy >= 1 && newy <= m && maze[newx][newy] != 'X')
        {
            maze[newx][newy] = 'X';
            if (dfs(newx, newy, second + 1) == 1)
                return 1;
            maze[newx][newy] = '.';
        }
    }
    return 0;
}

int main()
{
    int beginx, beginy;
    cin >> n >> m >> t;
    while (cin && n != 0)
    {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
            {
                cin >> maze[i][j];
                if (maze[i][j] == 'S')
                {
                    beginx = i;
                    beginy = j;
                    maze[i][j] = 'X';
                }
                if (maze[i][j] == 'D')
                {
                    endx = i;
                    endy = j;
                }
            }
        int gap = abs(beginx - endx) + abs(beginy - endy);
        if ((gap + t) % 2 == 0 && dfs(beginx, beginy, 0) == 1)
            cout << "YES" << endl;
        else
            cout << "NO" << endl;
        cin >> n >> m >> t;
    }
    return 0;
}
