#include <iostream>
#include <string.h>
#include <stdlib.h>
using namespace std;

char a[8][6];
int n, m, t;
int x2, y2;

int walk(int i, int j, int left)
{
    if (a[i][j] == 'X') return 0;
    if (a[i][j] == 'D') return left == 0;
    int need = abs(i - x2) + abs(j - y2);
    if (need > left || (left - need) % 2) return 0;
    a[i][j] = 'X';
    int r = walk(i - 1, j, left - 1) || walk(i + 1, j, left - 1)
         || walk(i, j - 1, left - 1) || walk(i, j + 1, left - 1);
    a[i][j] = '.';
    return r;
}

int main()
{
    while (cin >> n >> m >> t && n != 0)
    {
        int x0 = 0, y0 = 0, num = 0;
        memset(a, 'X', sizeof(a));    // 外面围一圈墙
        for (int i = 1; i <= n; i++)
        {
            for (int j = 1; j <= m; j++)
            {
                char ch;
                cin >> ch;
                a[i][j] = ch;
                switch (ch)
                {
                case 'S': x0 = i; y0 = j; break;
                case 'D': x2 = i; y2 = j; num++; break;
                case '.': num++; break;
                }
            }
        }
        if (num >= t && walk(x0, y0, t))
            cout << "YES\n";
        else
            cout << "NO\n";
    }
    return 0;
}
