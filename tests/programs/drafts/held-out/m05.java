import java.util.Scanner;

public class Main {
    static String[][] arr;
    static int[][] book;
    static int n, m, t, startX, startY, endX, endY;
    static int result;

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        while (scanner.hasNext()) {
            n = scanner.nextInt();
            m = scanner.nextInt();
            t = scanner.nextInt();
            if (n == 0 && m == 0 && t == 0)
                break;
            arr = new String[n][m];
            book = new int[n][m];
            for (int i = 0; i < n; i++) {
                arr[i] = scanner.next().split("");
                for (int j = 0; j < m; j++) {
                    if (arr[i][j].equals("S")) {
                        startX = i;
                        startY = j;
                    }
                    if (arr[i][j].equals("D")) {
                        endX = i;
                        endY = j;
                    }
                }
            }
            result = 0;
            book[startX][startY] = 1;
            dfs(startX, startY, 0);
            if (result == 1)
                System.out.println("YES");
            else
                System.out.println("NO");
        }
    }

    private static void dfs(int x, int y, int count) {
        int[][] next = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        if (x == endX && y == endY && count == t)
            result = 1;
        if (result == 1 || count >= t)
            return;
        for (int k = 0; k < next.length; k++) {
            int tx = x + next[k][0];
            int ty = y + next[k][1];
            if (tx <= 0 || ty <= 0 || tx >= n || ty >= m)
                continue;
            if (arr[tx][ty] == "X" || book[tx][ty] == 1)
                continue;
            book[tx][ty] = 1;
            dfs(tx, ty, count + 1);
            book[tx][ty] = 0;
        }
    }
}
