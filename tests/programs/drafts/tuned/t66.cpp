#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct Node {
    int x, y, step;
};
char mp[10][10];
bool inq[10][10];
int n, m, t;
int go[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

int bfs(Node s) {
    queue<Node> Q;
    memset(inq, 0, sizeof(inq));
    inq[s.x][s.y] = true;
    Q.push(s);
    while (!Q.empty()) {
        Node cur = Q.front();
        Q.pop();
        if (mp[cur.x][cur.y] == 'D') return cur.step;
        for (int i = 0; i < 4; i++) {
            Node nxt = {cur.x + go[i][0], cur.y + go[i][1], cur.step + 1};
            if (nxt.x < 0 || nxt.x >= n || nxt.y < 0 || nxt.y >= m) continue;
            if (mp[nxt.x][nxt.y] == 'X' || inq[nxt.x][nxt.y]) continue;
            inq[nxt.x][nxt.y] = true;
            Q.push(nxt);
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        Node s = {0, 0, 0};
        int space = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", mp[i]);
            for (int j = 0; j < m; j++) {
                if (mp[i][j] == 'S') s.x = i, s.y = j;
                else if (mp[i][j] != 'X') space++;
            }
        }
        int len = bfs(s);
        // 绕路多出来的步数一定是偶数
        if (len != -1 && len <= t && t <= space && (t - len) % 2 == 0) puts("YES");
        else puts("NO");
    }
    return 0;
}
