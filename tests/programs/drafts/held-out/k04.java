import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer st;
    static int[][] a;
    static int di, dj;
    static int[] move = {0, 1, 0, -1, 0};

    static String next() throws IOException {
        while (st == null || !st.hasMoreTokens()) {
            st = new StringTokenizer(br.readLine());
        }
        return st.nextToken();
    }

    static boolean go(int i, int j, int left) {
        if (i == di && j == dj) return left == 0;
        int dis = Math.abs(i - di) + Math.abs(j - dj);
        if (dis > left || ((left - dis) & 1) != 0) return false;
        for (int k = 0; k < 4; k++) {
            int p = i + move[k];
            int q = j + move[k + 1];
            if (a[p][q] == 1) {
                a[p][q] = 0;
                if (go(p, q, left - 1)) return true;
                a[p][q] = 1;
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder sb = new StringBuilder();
        for (;;) {
            int n = Integer.parseInt(next());
            int m = Integer.parseInt(next());
            int t = Integer.parseInt(next());
            if (n == 0 && m == 0) break;
            a = new int[n + 2][m + 2];
            int si = 0, sj = 0, cnt = 0;
            for (int i = 1; i <= n; i++) {
                String line = next();
                for (int j = 1; j <= m; j++) {
                    char ch = line.charAt(j - 1);
                    if (ch == 'X') continue;
                    a[i][j] = 1;
                    cnt++;
                    if (ch == 'S') {
                        si = i;
                        sj = j;
                    } else if (ch == 'D') {
                        di = i;
                        dj = j;
                    }
                }
            }
            sb.append(cnt > t && go(si, sj, t) ? "YES\n" : "NO\n");
        }
        System.out.print(sb);
    }
}
