import java.util.Scanner;

public class Main {
    static int n, m, t;
    static char[][] map;
    static boolean[][] visited;
    static boolean flag = false;
    static int[][] dir = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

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
            visited = new boolean[n][m];
            int x = 0, y = 0;
            for (int i = 0; i < n; i++) {
                String s = sc.next();
                for (int j = 0; j < m; j++) {
                    map[i][j] = s.charAt(j);
                    if (map[i][j] == 'S') {
                        x = i;
                        y = j;
                    }
                }
            }
            dfs(x, y, 0);
            if (flag) {
                System.out.println("Yes");
            } else {
                System.out.println("No");
            }
        }
    }

    static void dfs(int x, int y, int count) {
        if (map[x][y] == 'D') {
            if (count == t) {
                flag = true;
            }
            return;
        }
        if (flag || count >= t) {
            return;
        }
        for (int i = 0; i < 4; i++) {
            int nx = x + dir[i][0];
            int ny = y + dir[i][1];
            if (nx >= 0 && nx < n && ny >= 0 && ny < m && map[nx][ny] != 'X' && !visited[nx][ny]) {
                visited[nx][ny] = true;
                dfs(nx, ny, count + 1);
                visited[nx][ny] = false;
            }
        }
    }
}
