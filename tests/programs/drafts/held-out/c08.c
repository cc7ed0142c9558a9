#include <stdio.h>
#include <stdbool.h>
#include <string.h>

bool can_escape(char g[][8], bool seen[][8], int h, int w, int y, int x, int rest)
{
  static const int step[5] = {0, 1, 0, -1, 0};

  if (g[y][x] == 'D')
    return rest == 0;
  if (rest == 0)
    return false;

  seen[y][x] = true;
  for (int k = 0; k < 4; ++k) {
    int ny = y + step[k];
    int nx = x + step[k + 1];
    if (ny < 0 || nx < 0 || ny >= h || nx >= w)
      continue;
    if (seen[ny][nx] || g[ny][nx] == 'X')
      continue;
    return can_escape(g, seen, h, w, ny, nx, rest - 1);
  }
  seen[y][x] = false;
  return false;
}

int main(void)
{
  int h, w, seconds;

  while (scanf("%d %d %d", &h, &w, &seconds) == 3 && h > 0) {
    char g[8][8];
    bool seen[8][8] = {{false}};
    int y = 0, x = 0, colour = 0;

    for (int i = 0; i < h; ++i) {
      scanf("%7s", g[i]);
      char *p = strchr(g[i], 'S');
      if (p != NULL) {
        y = i;
        x = p - g[i];
      }
      p = strchr(g[i], 'D');
      if (p != NULL)
        colour = i + (p - g[i]);
    }
    if ((y + x + colour + seconds) % 2 == 0 && can_escape(g, seen, h, w, y, x, seconds))
      puts("YES");
    else
      puts("NO");
  }
  return 0;
}
