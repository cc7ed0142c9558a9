import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int x, y;

        Node(int x, int y) {
            this.x = x;
            this.y = y;
        }

        int dist(Node o) {
            return Math.abs(x - o.x) + Math.abs(y - o.y);
        }
    }

    static int[] xs = {0, 0, -1, 1};
    static int[] ys = {-1, 1, 0, 0};
    static int[][] state = new int[9][9];
    static Node begin, end;

    static boolean dfs(Node cur, int remain) {
        int d = cur.dist(end);
        if (d == 0)
            return remain == 0;
        if (d > remain || ((remain ^ d) & 1) != 0)
            return false;
        boolean ok = false;
        state[cur.x][cur.y] = 0;
        for (int k = 0; k < 4; k++) {
            Node nxt = new Node(cur.x + xs[k], cur.y + ys[k]);
            if (state[nxt.x][nxt.y] == 1)
                ok = dfs(nxt, remain - 1);
        }
        state[cur.x][cur.y] = 1;
        return ok;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(new BufferedInputStream(System.in));
        PrintWriter out = new PrintWriter(System.out);
        while (s.hasNext()) {
            int n = s.nextInt();
            int m = s.nextInt();
            int t = s.nextInt();
            if (t == 0)
                break;
            for (int[] row : state)
                Arrays.fill(row, 0);
            for (int i = 1; i <= n; i++) {
                char[] cs = s.next().toCharArray();
                for (int j = 1; j <= m; j++) {
                    state[i][j] = cs[j - 1] == 'X' ? 0 : 1;
                    if (cs[j - 1] == 'S')
                        begin = new Node(i, j);
                    if (cs[j - 1] == 'D')
                        end = new Node(i, j);
                }
            }
            out.println(dfs(begin, t) ? "YES" : "NO");
        }
        out.flush();
    }
}
