import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
  static char[][] floor;
  static int seconds;
  static boolean alive;

  static void move(int i, int j, int passed) {
    if (alive || passed > seconds) return;
    if (i < 0 || j < 0 || i >= floor.length || j >= floor[i].length) return;
    char old = floor[i][j];
    if (old == 'X') return;
    if (old == 'D') {
      if (passed == seconds) alive = true;
      return;
    }
    floor[i][j] = 'X';
    move(i + 1, j, passed + 1);
    move(i, j + 1, passed + 1);
    move(i - 1, j, passed + 1);
    move(i, j - 1, passed + 1);
    floor[i][j] = old;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    String line;
    while ((line = br.readLine()) != null) {
      StringTokenizer st = new StringTokenizer(line);
      int n = Integer.parseInt(st.nextToken());
      int m = Integer.parseInt(st.nextToken());
      seconds = Integer.parseInt(st.nextToken());
      if (n == 0) break;
      floor = new char[n][];
      int si = 0, sj = 0;
      for (int i = 0; i < n; i++) {
        floor[i] = br.readLine().trim().toCharArray();
        for (int j = 0; j < m; j++) {
          if (floor[i][j] == 'S') { si = i; sj = j; }
        }
      }
      alive = false;
      move(si, sj, 0);
      System.out.println(alive ? "YES" : "NO");
    }
  }
}
