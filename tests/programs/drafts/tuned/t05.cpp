#include <iostream>
#include <cstring>
#include <cstdlib>
using namespace std;

struct Point
{
    int r, c;
} dog, door;

char ground[10][10];
int visited[10][10];
int rows, cols, limit;
int offset[4][2] = { {-1, 0}, {0, 1}, {1, 0}, {0, -1} };
bool survive;

void Search(Point cur, int sec)
{
    if (cur.r == door.r && cur.c == door.c)
    {
        if (sec == limit)
            survive = true;
        return;
    }
    if (survive || sec >= limit)
        return;
    for (int i = 0; i < 4; i++)
    {
        Point nxt;
        nxt.r = cur.r + offset[i][0];
        nxt.c = cur.c + offset[i][1];
        if (nxt.r < 0 || nxt.r >= rows || nxt.c < 0 || nxt.c >= cols)
            continue;
        if (ground[nxt.r][nxt.c] == 'X' || visited[nxt.r][nxt.c])
            continue;
        visited[nxt.r][nxt.c] = 1;
        Search(nxt, sec + 1);
    }
}

int main()
{
    while (cin >> rows >> cols >> limit, rows || cols || limit)
    {
        int blocks = 0;
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++)
            {
                cin >> ground[i][j];
                if (ground[i][j] == 'S') dog.r = i, dog.c = j;
                if (ground[i][j] == 'D') door.r = i, door.c = j;
                if (ground[i][j] != 'X') blocks++;
            }
        memset(visited, 0, sizeof(visited));
        survive = false;
        visited[dog.r][dog.c] = 1;
        if (blocks > limit && (abs(dog.r - door.r) + abs(dog.c - door.c)) % 2 == limit % 2)
            Search(dog, 0);
        cout << (survive ? "YES" : "NO") << endl;
    }
    return 0;
}
