#include <iostream>
#include <cstring>
#include <cstdlib>
using namespace std;

struct Pos
{
    int r, c;
};

char field[10][10];
Pos dog, door;
int T;

bool tryMove(int r, int c, int now)
{
    if (field[r][c] == 'X')
        return false;
    if (r == door.r && c == door.c)
        return now == T;
    int spare = T - now - abs(r - door.r) - abs(c - door.c);
    if (spare < 0 || spare % 2 == 1)
        return false;
    field[r][c] = 'X';
    if (tryMove(r + 1, c, now + 1))
        return true;
    if (tryMove(r - 1, c, now + 1))
        return true;
    if (tryMove(r, c + 1, now + 1))
        return true;
    if (tryMove(r, c - 1, now + 1))
        return true;
    field[r][c] = '.';
    return false;
}

int main()
{
    int N, M;
    memset(field, 'X', sizeof(field));
    while (cin >> N >> M >> T, N || M || T)
    {
        for (int i = 1; i <= N; i++)
        {
            for (int j = 1; j <= M; j++)
            {
                cin >> field[i][j];
                if (field[i][j] == 'S')
                {
                    dog.r = i;
                    dog.c = j;
                }
                else if (field[i][j] == 'D')
                {
                    door.r = i;
                    door.c = j;
                }
            }
        }
        if (tryMove(dog.r, dog.c, 0))
            cout << "YES" << endl;
        else
            cout << "NO" << endl;
    }
    return 0;
}
