#include <cstdio>
#include <cstring>
#include <cstdlib>
using namespace std;
int n, m, tim;
int stx, sty, edx, edy;
int flg;
char pic[11][11];
int vst[11][11];
int go[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
void solve(int x, int y, int cur){
    if(x == edx && y == edy){
        if(cur == tim)
            flg = 1;
        return;
    }
    int last = tim - cur - (abs(edx - x) + abs(edy - y));
    if(flg || last < 0 || last & 1)
        return;
    for(int i = 0; i < 4; i++){
        int tx = x + go[i][0];
        int ty = y + go[i][0];
        if(tx < 1 || ty < 1 || tx > n || ty > m)
            continue;
        if(pic[tx][ty] != 'X' && vst[tx][ty] == 0){
            vst[tx][ty] = 1;
            solve(tx, ty, cur + 1);
        }
    }
}
int main(){
    while(scanf("%d%d%d", &n, &m, &tim) != EOF){
        if(!(n + m + tim))
            break;
        for(int i = 1; i <= n; i++)
            scanf("%s", pic[i]);
        for(int i = 1; i <= n; i++){
            for(int j = 1; j <= m; j++){
                if(pic[i][j] == 'S'){
                    stx = i;
                    sty = j;
                }
                else if(pic[i][j] == 'D'){
                    edx = i;
                    edy = j;
                }
            }
        }
        printf("%d %d\n", stx, sty);
        memset(vst, 0, sizeof(vst));
        flg = 0;
        vst[stx][sty] = 1;
        solve(stx, sty, 0);
        if(flg)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
