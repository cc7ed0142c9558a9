import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[] dx = {1, -1, 0, 0};
        int[] dy = {0, 0, 1, -1};
        while (input.hasNextInt()) {
            int n = input.nextInt();
            int m = input.nextInt();
            int t = input.nextInt();
            if (n == 0 && m == 0 && t == 0) {
                break;
            }
            char[][] a = new char[n][];
            boolean[][][] dp = new boolean[t + 1][n][m];
            int doorX = 0;
            int doorY = 0;
            for (int i = 0; i < n; i++) {
                a[i] = input.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (a[i][j] == 'S') {
                        dp[0][i][j] = true;
                    }
                    if (a[i][j] == 'D') {
                        doorX = i;
                        doorY = j;
                    }
                }
            }
            for (int k = 0; k < t; k++) {
                for (int i = 0; i < n; i++) {
                    for (int j = 0; j < m; j++) {
                        if (!dp[k][i][j] || a[i][j] == 'D') {
                            continue;
                        }
                        for (int d = 0; d < 4; d++) {
                            int x = i + dx[d];
                            int y = j + dy[d];
                            if (x < 0 || y < 0 || x >= n || y >= m) {
                                continue;
                            }
                            if (a[x][y] == '.' || a[x][y] == 'D') {
                                dp[k + 1][x][y] = true;
                            }
                        }
                    }
                }
            }
            if (dp[t][doorX][doorY]) {
                System.out.println("YES");
            } else {
                System.out.println("NO");
            }
        }
    }
}
