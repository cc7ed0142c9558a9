#include <cstdio>
#include <cstring>
#include <cstdlib>
#define mem(a) memset(a, 0, sizeof(a))
using namespace std;
char M[12][12];
bool on[12][12], rec[12][12][55];
int r, c, tt, ax, ay, bx, by, find_it;
int X[] = {1, -1, 0, 0}, Y[] = {0, 0, 1, -1};
void DFS(int x, int y, int dep){
    if(x == bx && y == by){
        if(dep == tt) find_it = 1;
        return ;
    }
    if(find_it || dep + abs(x - bx) + abs(y - by) > tt) return ;
    if(rec[x][y][dep]) return ;   //记忆化
    rec[x][y][dep] = true;
    on[x][y] = true;
    for(int i = 0; i < 4; ++i){
        int a = x + X[i], b = y + Y[i];
        if(a < 0 || a > r) continue;
        if(b < 0 || b > c) continue;
        if(M[a][b] != 'X' && !on[a][b]) DFS(a, b, dep + 1);
    }
    on[x][y] = false;
}
int main(){
    while(scanf("%d %d %d", &r, &c, &tt) == 3 && (r || c || tt)){
        mem(on); mem(rec);
        for(int i = 0; i < r; ++i){
            scanf("%s", M[i]);
            for(int j = 0; j < c; ++j)
                if(M[i][j] == 'S') ax = i, ay = j;
                else if(M[i][j] == 'D') bx = i, by = j;
        }
        find_it = 0;
        if(((ax + ay + bx + by) & 1) == (tt & 1)) DFS(ax, ay, 0);
        find_it ? puts("YES") : puts("NO");
    }
    return 0;
}
