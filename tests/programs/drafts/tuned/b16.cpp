#include <iostream>
#include <cstdio>
#include <cstdlib>
using namespace std;

const int SIZE = 8;
char field[SIZE][SIZE];
int height, width, seconds;
bool survive;

void explore(int row, int col, int elapsed)
{
    if (row < 0 || row >= height || col < 0 || col >= width)
        return;
    if (field[row][col] == 'X')
        return;
    if (elapsed >= seconds)
        return;
    if (field[row][col] == 'D')
    {
        if (elapsed == seconds)
            survive = true;
        else
            survive = false;
        return;
    }
    field[row][col] = 'X';
    explore(row - 1, col, elapsed + 1); // up
    explore(row + 1, col, elapsed + 1); // down
    explore(row, col - 1, elapsed + 1); // left
    explore(row, col + 1, elapsed + 1); // right
    field[row][col] = '.';
}

int main()
{
    while (cin >> height >> width >> seconds && height > 0)
    {
        int sRow = 0, sCol = 0, dRow = 0, dCol = 0, walls = 0;
        for (int i = 0; i < height; i++)
        {
            for (int j = 0; j < width; j++)
            {
                cin >> field[i][j];
                if (field[i][j] == 'S')
                {
                    sRow = i;
                    sCol = j;
                }
                else if (field[i][j] == 'D')
                {
                    dRow = i;
                    dCol = j;
                }
                else if (field[i][j] == 'X')
                    walls++;
            }
        }
        int shortest = abs(sRow - dRow) + abs(sCol - dCol);
        if (height * width - walls <= seconds || (seconds - shortest) % 2 != 0)
        {
            cout << "NO" << endl;
            continue;
        }
        survive = false;
        explore(sRow, sCol, 0);
        cout << (survive ? "YES" : "NO") << endl;
    }
    return 0;
}
