import java.util.Scanner;

public class Main {
    int n, m, t, ex, ey;
    char[][] a;
    boolean ok;
    int[] p = {0, 0, 1, -1};
    int[] q = {1, -1, 0, 0};

    boolean judge(int x, int y) {
        if (x <= 0 || x >= n)
            return false;
        if (y < 0 || y >= n)
            return false;
        return a[x][y] != 'X';
    }

    void dfs(int x, int y, int count) {
        if (x == ex && y == ey) {
            if (count == t)
                ok = true;
            return;
        }
        int left = t - count - Math.abs(ex - x) - Math.abs(ey - y);
        if (left < 0 || (left & 1) == 1)
            return;
        for (int i = 0; i < 4 && !ok; i++) {
            int u = x + p[i], v = y + q[i];
            if (judge(u, v)) {
                a[u][v] = 'X';
                dfs(u, v, count + 1);
                a[u][v] = '.'; // 回溯
            }
        }
    }

    void work() {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            n = input.nextInt();
            m = input.nextInt();
            t = input.nextInt();
            if (n == 0 && m == 0 && t == 0)
                break;
            a = new char[n][m];
            int sx = 0, sy = 0;
            for (int i = 0; i < n; i++) {
                String s = input.next();
                a[i] = s.toCharArray();
                if (s.contains("S")) {
                    sx = i;
                    sy = s.indexOf('S');
                }
                if (s.contains("D")) {
                    ex = i;
                    ey = s.indexOf('D');
                }
            }
            ok = false;
            if (t < n * m)
                dfs(sx, sy, 0);
            System.out.println(ok ? "YES" : "NO");
        }
    }

    public static void main(String[] args) {
        new Main().work();
    }
}
