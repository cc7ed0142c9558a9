/*
  HDU 1010  DFS + 剪枝
  1. 可走的格子不够
  2. 奇偶性
*/
#include <cstdio>
#include <cstring>
#define ABS(x) ((x)<0?-(x):(x))
#define FOR(i,n) for(int i=0;i<(n);i++)

char cell[7][9];
int R, C, sec, goalR, goalC;
const int step[4][2] = {{-1,0},{0,-1},{1,0},{0,1}};

bool tryIt(int r, int c, int remain)
{
    if (remain == 0) return r == goalR && c == goalC;
    if (r == goalR && c == goalC) return false;
    if (ABS(r-goalR) + ABS(c-goalC) > remain) return false;
    cell[r][c] = '#';
    FOR(k,4) {
        int rr = r + step[k][0], cc = c + step[k][1];
        if (rr<0 || rr>=R || cc<0 || cc>=C) continue;
        if ((cell[rr][cc]=='.' || cell[rr][cc]=='D') && tryIt(rr, cc, remain-1))
            return true;
    }
    cell[r][c] = '.';
    return false;
}

int main()
{
    while (scanf("%d %d %d", &R, &C, &sec) > 0 && R) {
        int r = 0, c = 0, empty = 0;
        FOR(i,R) scanf("%s", cell[i]);
        FOR(i,R) FOR(j,C) {
            if (cell[i][j] == 'S') { r = i; c = j; }
            else if (cell[i][j] != 'X') ++empty;
            if (cell[i][j] == 'D') { goalR = i; goalC = j; }
        }
        if (empty <= sec) { puts("NO"); continue; }
        if ((ABS(r-goalR) + ABS(c-goalC) - sec) % 2 != 0) { puts("NO"); continue; }
        puts(tryIt(r, c, sec) ? "YES" : "NO");
    }
    return 0;
}
