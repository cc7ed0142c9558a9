#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

int height, width, openTime;
vector<string> area;

bool canReach(int r, int c, int elapsed)
{
    if (r < 0 || r >= height || c < 0 || c >= width)
        return false;
    if (area[r][c] == 'D')
        return elapsed == openTime;
    if (area[r][c] == 'X' || elapsed >= openTime)
        return false;
    area[r][c] = 'X';
    if (canReach(r - 1, c, elapsed + 1)) return true;
    if (canReach(r, c + 1, elapsed + 1)) return true;
    if (canReach(r + 1, c, elapsed + 1)) return true;
    if (canReach(r, c - 1, elapsed + 1)) return true;
    area[r][c] = '.';
    return false;
}

int main()
{
    while (cin >> height >> width >> openTime && height)
    {
        area.assign(height, "");
        int sr = 0, sc = 0, dr = 0, dc = 0, floors = 0;
        for (int i = 0; i < height; i++)
        {
            cin >> area[i];
            for (int j = 0; j < width; j++)
            {
                if (area[i][j] == 'S') { sr = i; sc = j; }
                if (area[i][j] == 'D') { dr = i; dc = j; }
                if (area[i][j] != 'X') floors++;
            }
        }
        bool possible = floors > openTime;
        // 最短路都来不及
        if (abs(dr - sr) + abs(dc - sc) >= openTime) possible = false;
        // 距离和时间的奇偶性必须一样
        if ((dr - sr + dc - sc) % 2 != openTime % 2) possible = false;
        cout << (possible && canReach(sr, sc, 0) ? "YES" : "NO") << endl;
    }
    return 0;
}
