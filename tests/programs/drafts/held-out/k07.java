import java.util.Scanner;

public class Main {
    static char mp[][] = new char[9][9];
    static int fx[][] = { { -1, 0 }, { 1, 0 }, { 0, 1 }, { 0, 1 } };
    static int n, m, t, qx, qy, zx, zy, qiang;
    static boolean find;

    static void DFS(int x, int y, int count) {
        if (find)
            return;
        if (x == zx && y == zy && count == t) {
            find = true;
            return;
        }
        // parity pruning
        int k = (t - count) - (Math.abs(zx - x) + Math.abs(zy - y));
        if (k < 0 || k % 2 != 0)
            return;
        for (int i = 0; i < 4; i++) {
            int tx = x + fx[i][0];
            int ty = y + fx[i][1];
            if (tx <= 0 || ty <= 0 || tx > n || ty > m)
                continue;
            if (mp[tx][ty] != 'X') {
                mp[tx][ty] = 'X';
                DFS(tx, ty, count++);
                mp[tx][ty] = '.';
            }
        }
    }

    public static void main(String args[]) {
        Scanner s = new Scanner(System.in);
        while (s.hasNext()) {
            n = s.nextInt();
            m = s.nextInt();
            t = s.nextInt();
            if (n == 0 || m == 0)
                break;
            find = false;
            for (int i = 1; i <= n; i++) {
                char row[] = s.next().toCharArray();
                for (int j = 1; j <= m; j++) {
                    mp[i][j] = row[j - 1];
                    if (mp[i][j] == 'S') {
                        qx = i;
                        qy = j;
                        mp[i][j] = 'X';
                    } else if (mp[i][j] == 'D') {
                        zx = i;
                        zy = j;
                    } else if (mp[i][j] == 'X')
                        qiang++;
                }
            }
            if (n * m - qiang > t)
                DFS(qx, qy, 0);
            if (find)
                System.out.println("YES");
            else
                System.out.println("NO");
        }
    }
}
