#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
typedef long long ll;
const int maxn = 1e1 + 5;
const int INF = 0x3f3f3f3f;
char pic[maxn][maxn];
bool vst[maxn][maxn], found;
int n, m, tim, si, sj, di, dj;
int di4[] = {0, 1, 0, -1}, dj4[] = {1, 0, -1, 0};

void dfs(int i, int j, int dep)
{
    if(i == di && j == dj) {
        if(dep == tim) found = true;
        return;
    }
    int tmp = tim - dep - abs(di - i) - abs(dj - j);
    if(tmp < 0 || (tmp & 1)) return;    // 剩余步数与最短距离奇偶性必须相同
    for(int k = 0; k < 4 && !found; k++) {
        int ni = i + di4[k], nj = j + dj4[k];
        if(ni < 0 || nj < 0 || ni >= n || nj >= m) continue;
        if(pic[ni][nj] != 'X' && !vst[ni][nj]) {
            vst[ni][nj] = true;
            dfs(ni, nj, dep + 1);
            vst[ni][nj] = false;
            return;
        }
    }
}

int main()
{
    //freopen("in.txt", "r", stdin);
    while(scanf("%d%d%d", &n, &m, &tim) == 3 && (n | m | tim)) {
        int tot = n * m;
        for(int i = 0; i < n; i++) {
            scanf("%s", pic[i]);
            tot -= count(pic[i], pic[i] + m, 'X');
            char *p = strchr(pic[i], 'S');
            if(p) si = i, sj = p - pic[i];
            p = strchr(pic[i], 'D');
            if(p) di = i, dj = p - pic[i];
        }
        memset(vst, 0, sizeof(vst));
        vst[si][sj] = true;
        found = false;
        if(tot > tim) dfs(si, sj, 0);
        puts(found ? "YES" : "NO");
    }
    return 0;
}
