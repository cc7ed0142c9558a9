#include <cstdio>
#include <cstdlib>
using namespace std;

struct node { int x, y; } S, E;
int n, m, T;
int w[10][10];
const int mv[2][4] = {{0, 0, 1, -1}, {1, -1, 0, 0}};
bool got;

char rd() {
  char c = getchar();
  while (c != 'S' && c != 'D' && c != 'X' && c != '.') c = getchar();
  return c;
}

void solve(int x, int y, int dep) {
  if (x == E.x && y == E.y) { got |= dep == T; return; }
  int k = T - dep - abs(E.x - x) - abs(E.y - y);
  if (k < 0 || (k & 1)) return;
  w[x][y] = 1;
  for (int i = 0; i < 4 && !got; i++) {
    int u = x + mv[0][i], v = y + mv[1][i];
    if (u && v && u <= n && v <= m && !w[u][v]) solve(u, v, dep + 1);
  }
  w[x][y] = 0;
}

int main() {
  while (scanf("%d%d%d", &n, &m, &T) == 3 && n) {
    int road = 0;
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= m; j++) {
        char c = rd();
        w[i][j] = c == 'X';
        if (c == 'S') S.x = i, S.y = j;
        if (c == 'D') E.x = i, E.y = j;
        if (c == '.') road++;
      }
    got = false;
    if (road >= T) solve(S.x, S.y, 0);
    puts(got ? "Yes" : "No");
  }
  return 0;
}
