import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

public class Main {
  private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  public static void main(String[] args) {
    Scanner scanner = new Scanner(System.in);
    StringBuilder answers = new StringBuilder();
    int n = scanner.nextInt();
    int m = scanner.nextInt();
    int t = scanner.nextInt();
    while (n != 0) {
      Set<Integer> free = new HashSet<>();
      int from = 0;
      int to = 0;
      for (int r = 1; r <= n; r++) {
        String text = scanner.next();
        for (int c = 1; c <= m; c++) {
          char symbol = text.charAt(c - 1);
          if (symbol == 'S') {
            from = r * 10 + c;
          } else if (symbol != 'X') {
            free.add(r * 10 + c);
          }
          if (symbol == 'D') {
            to = r * 10 + c;
          }
        }
      }
      int offset = (to / 10 - from / 10) + (to % 10 - from % 10);
      boolean possible = offset % 2 == t % 2 && t <= free.size();
      answers.append(possible && reach(free, from, to, t) ? "YES\n" : "NO\n");
      n = scanner.nextInt();
      m = scanner.nextInt();
      t = scanner.nextInt();
    }
    System.out.print(answers);
  }

  private static boolean reach(Set<Integer> free, int at, int to, int left) {
    if (at == to || left == 0) {
      return at == to && left == 0;
    }
    for (int[] step : STEPS) {
      int next = at + step[0] * 10 + step[1];
      if (free.remove(next)) {
        if (reach(free, next, to, left - 1)) {
          return true;
        }
        free.add(next);
      }
    }
    return false;
  }
}
