import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        for (;;) {
            int n = cin.nextInt();
            int m = cin.nextInt();
            int t = cin.nextInt();
            if (n == 0) {
                break;
            }
            boolean[][] open = new boolean[n + 2][m + 2];
            int si = 0, sj = 0, ei = 0, ej = 0;
            for (int i = 1; i <= n; i++) {
                String row = cin.next();
                for (int j = 1; j <= m; j++) {
                    char c = row.charAt(j - 1);
                    open[i][j] = c != 'X';
                    if (c == 'S') {
                        si = i;
                        sj = j;
                    } else if (c == 'D') {
                        ei = i;
                        ej = j;
                    }
                }
            }
            boolean[][][] dp = new boolean[t + 1][n + 2][m + 2];
            dp[0][si][sj] = true;
            open[si][sj] = false;
            for (int k = 1; k <= t; k++) {
                boolean[][] p = dp[k - 1];
                for (int i = 1; i <= n; i++) {
                    for (int j = 1; j <= m; j++) {
                        if (open[i][j]) {
                            dp[k][i][j] = p[i - 1][j] || p[i + 1][j] || p[i][j - 1] || p[i][j + 1];
                        }
                    }
                }
            }
            System.out.println(dp[t][ei][ej] ? "YES" : "NO");
        }
    }
}
