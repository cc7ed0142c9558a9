#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char tu[10][10];
int zou[10][10];
int n, m, t, qx, qy, zx, zy, biaoji;
int fang[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

void sousuo(int x, int y, int bu) {
  int i;
  if (biaoji)
    return;
  if (tu[x][y] == 'D') {
    if (bu == t)
      biaoji = 1;
    return;
  }
  if (bu >= t)
    return;
  for (i = 0; i < 4; i++) {
    int u = x + fang[i][0];
    int v = y + fang[i][1];
    if (u < 0 || u >= n || v < 0 || v >= m)
      continue;
    if (tu[u][v] == 'X' || zou[u][v])
      continue;
    zou[u][v] = 1;
    sousuo(u, v, bu + 1);
    zou[u][v] = 0;
  }
}

int main() {
  int i, j;
  while (scanf("%d%d%d", &n, &m, &t) == 3) {
    if (!n && !m && !t)
      return 0;
    for (i = 0; i < n; i++) {
      scanf("%s", tu[i]);
      for (j = 0; j < m; j++) {
        if (tu[i][j] == 'S') {
          qx = i;
          qy = j;
        } else if (tu[i][j] == 'D') {
          zx = i;
          zy = j;
        }
      }
    }
    memset(zou, 0, sizeof zou);
    biaoji = 0;
    zou[qx][qy] = 1;
    sousuo(qx, qy, 0);
    puts(biaoji ? "YES" : "NO");
  }
  return 0;
}
