#include <iostream>
using namespace std;

const int MAX = 20;
char maze[MAX][MAX];
int N, M, T;

bool escape(int row, int col, int time)
{
    if (row < 1 || row > N || col < 1 || col > M)
    {
        return false;
    }
    if (maze[row][col] == 'X' || time > T)
    {
        return false;
    }
    if (maze[row][col] == 'D')
    {
        return time == T;
    }
    maze[row][col] = 'X';
    bool up = escape(row - 1, col, time + 1);
    bool down = up || escape(row + 1, col, time + 1);
    bool left = down || escape(row, col - 1, time + 1);
    bool right = left || escape(row, col + 1, time + 1);
    return right;
}

int main()
{
    int startRow = 0, startCol = 0;
    cout << "Enter N, M and T: ";
    cin >> M >> N >> T;
    for (int i = 1; i <= N; i++)
    {
        for (int j = 1; j <= M; j++)
        {
            cin >> maze[i][j];
            if (maze[i][j] == 'S')
            {
                startRow = i;
                startCol = j;
            }
        }
    }
    if (escape(startRow, startCol, 0))
    {
        cout << "YES" << endl;
    }
    else
    {
        cout << "NO" << endl;
    }
    return 0;
}
