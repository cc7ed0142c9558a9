#include <cstdio>
#include <cstdlib>
#include <cstring>

char Map[8][8];
bool Visit[8][8];
int n, m, t;
int endx, endy;
bool Find;

void Dfs(int x, int y, int rest)
{
    if (Find || x < 0 || x >= n || y < 0 || y >= m)
        return;
    if (Visit[x][y] || Map[x][y] == 'X')
        return;
    if (x == endx && y == endy)
    {
        Find = rest == 0;
        return;
    }
    int k = rest - abs(x - endx) - abs(y - endy);
    if (k < 0 || (k & 1))
        return;
    Visit[x][y] = true;
    Dfs(x, y + 1, rest - 1);
    Dfs(x + 1, y, rest - 1);
    Dfs(x, y - 1, rest - 1);
    Dfs(x - 1, y, rest - 1);
    Visit[x][y] = false;
}

int main()
{
    while (scanf("%d %d %d", &n, &m, &t) != EOF && n && m && t)
    {
        int beginx, beginy, endx, endy;
        for (int i = 0; i < n; i++)
            scanf("%s", Map[i]);
        for (int i = 0; i < n; i++)
        {
            for (int j = 0; j < m; j++)
            {
                if (Map[i][j] == 'S')
                {
                    beginx = i;
                    beginy = j;
                }
                if (Map[i][j] == 'D')
                {
                    endx = i;
                    endy = j;
                }
            }
        }
        memset(Visit, 0, sizeof(Visit));
        Find = false;
        Dfs(beginx, beginy, t);
        printf(Find ? "YES\n" : "NO\n");
    }
    return 0;
}
