import java.util.Scanner;

public class Main {
    static int n, m, t, endX, endY;
    static char[][] map;
    static boolean[][] visit;
    static int[][] dir = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

    static boolean dfs(int x, int y, int time) {
        if (x == endX && y == endY) {
            return time == t;
        }
        int rest = t - time - Math.abs(x - endX) - Math.abs(y - endY);
        if (rest < 0 || rest % 2 != 0) { // 奇偶剪枝
            return false;
        }
        for (int[] d : dir) {
            int xx = x + d[0];
            int yy = y + d[1];
            if (xx >= 0 && xx < n && yy >= 0 && yy < m && map[xx][yy] != 'X' && !visit[xx][yy]) {
                visit[xx][yy] = true;
                if (dfs(xx, yy, ++time)) {
                    return true;
                }
                visit[xx][yy] = false;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            n = sc.nextInt();
            m = sc.nextInt();
            t = sc.nextInt();
            if (n == 0) {
                break;
            }
            map = new char[n][];
            visit = new boolean[n][m];
            int startX = 0, startY = 0;
            for (int i = 0; i < n; i++) {
                map[i] = sc.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (map[i][j] == 'S') {
                        startX = i;
                        startY = j;
                    } else if (map[i][j] == 'D') {
                        endX = i;
                        endY = j;
                    }
                }
            }
            visit[startX][startY] = true;
            System.out.println(t < n * m && dfs(startX, startY, 0) ? "YES" : "NO");
        }
    }
}
