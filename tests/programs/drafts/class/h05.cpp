#include <bits/stdc++.h>
using namespace std;

int h, w, limit_;
vector<string> g;
pair<int, int> S, D;
const int dx[4] = {1, 0, -1, 0};
const int dy[4] = {0, 1, 0, -1};
char cell[8][8];

inline bool inside(int x, int y) {
  return 0 <= x && x < w && 0 <= y && y < h;
}

bool search(int x, int y, int rem) {
  int need = abs(x - D.first) + abs(y - D.second);
  if (need == 0) return rem == 0;
  if (need > rem || (need ^ rem) & 1) return false;
  cell[x][y] = 'X';
  for (int d = 0; d < 4; d++) {
    int u = x + dx[d], v = y + dy[d];
    if (inside(u, v) && cell[u][v] != 'X' && search(u, v, rem - 1)) return true;
  }
  cell[x][y] = '.';
  return false;
}

int main() {
  ios::sync_with_stdio(false);
  while (cin >> h >> w >> limit_ && h) {
    g.assign(h, "");
    int open = 0;
    for (int i = 0; i < h; i++) {
      cin >> g[i];
      for (int j = 0; j < w; j++) {
        cell[i][j] = g[i][j];
        open += g[i][j] != 'X';
        if (g[i][j] == 'S') S = make_pair(i, j);
        if (g[i][j] == 'D') D = make_pair(i, j);
      }
    }
    bool res = open > limit_ && search(S.first, S.second, limit_);
    cout << (res ? "YES" : "NO") << "\n";
  }
}
