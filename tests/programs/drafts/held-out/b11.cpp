#include <iostream>
#include <string>
using namespace std;

string maze[7];
int n, m, t;
int steps = 0;
bool alive;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

void moveDog(int r, int c)
{
    for (int k = 0; k < 4; k++)
    {
        int nr = r + dr[k];
        int nc = c + dc[k];
        if (nr < 0 || nr > n - 1 || nc < 0 || nc > m - 1)
        {
            continue;
        }
        if (maze[nr][nc] == 'D' && steps + 1 == t)
        {
            alive = true;
            return;
        }
        if (maze[nr][nc] == '.' && steps + 1 < t)
        {
            maze[nr][nc] = '*';
            steps++;
            moveDog(nr, nc);
            if (alive)
            {
                return;
            }
            maze[nr][nc] = '.';
        }
    }
}

int main()
{
    while (cin >> n >> m >> t && !(n == 0 && m == 0 && t == 0))
    {
        int sr = 0, sc = 0, er = 0, ec = 0;
        for (int i = 0; i < n; i++)
        {
            cin >> maze[i];
            for (int j = 0; j < m; j++)
            {
                if (maze[i][j] == 'S')
                {
                    sr = i;
                    sc = j;
                }
                if (maze[i][j] == 'D')
                {
                    er = i;
                    ec = j;
                }
            }
        }
        alive = false;
        moveDog(sr, sc);
        if (alive)
        {
            cout << "YES" << endl;
        }
        else
        {
            cout << "NO" << endl;
        }
    }
    return 0;
}
