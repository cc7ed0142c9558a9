import java.util.Scanner;

public class Main {
    static int n, m, t;
    static int ex, ey;
    static char[][] map;
    static boolean flag;
    static int[][] dir = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            n = sc.nextInt();
            m = sc.nextInt();
            t = sc.nextInt();
            if (n == 0 && m == 0 && t == 0) {
                break;
            }
            map = new char[n][m];
            int sx = 0, sy = 0;
            for (int i = 0; i < n; i++) {
                String line = sc.nextLine();
                for (int j = 0; j < m; j++) {
                    map[i][j] = line.charAt(j);
                    if (map[i][j] == 'S') {
                        sx = i;
                        sy = j;
                    } else if (map[i][j] == 'D') {
                        ex = i;
                        ey = j;
                    }
                }
            }
            flag = false;
            map[sx][sy] = 'X';
            dfs(sx, sy, 0);
            System.out.println(flag ? "YES" : "NO");
        }
    }

    static void dfs(int x, int y, int step) {
        if (x == ex && y == ey) {
            if (step == t) {
                flag = true;
            }
            return;
        }
        int rest = t - step - Math.abs(x - ex) - Math.abs(y - ey);
        if (flag || rest < 0 || rest % 2 != 0) {
            return;
        }
        for (int i = 0; i < 4; i++) {
            int nx = x + dir[i][0];
            int ny = y + dir[i][1];
            if (nx >= 0 && nx < n && ny >= 0 && ny < m && map[nx][ny] != 'X') {
                map[nx][ny] = 'X';
                dfs(nx, ny, step + 1);
                map[nx][ny] = '.';
            }
        }
    }
}
