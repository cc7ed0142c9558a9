import java.util.Scanner;

class Main {
    static int n, m, t, endRow, endCol;
    static char[][] maze;
    static boolean[][] visited;
    static int[][] dirs = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } };

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            n = sc.nextInt();
            m = sc.nextInt();
            t = sc.nextInt();
            if (n == 0 && m == 0 && t == 0) {
                break;
            }
            maze = new char[n][];
            visited = new boolean[n][n];
            int row = 0, col = 0;
            for (int i = 0; i < n; i++) {
                String s = sc.next();
                maze[i] = s.toCharArray();
                if (s.contains("S")) {
                    row = i;
                    col = s.indexOf('S');
                }
                if (s.contains("D")) {
                    endRow = i;
                    endCol = s.indexOf('D');
                }
            }
            System.out.println(dfs(row, col, 0) ? "YES" : "NO");
        }
    }

    private static boolean dfs(int row, int col, int step) {
        if (maze[row][col] == 'D') {
            return step == t;
        }
        int extra = t - step - Math.abs(row - endRow) - Math.abs(col - endCol);
        if (extra < 0 || extra % 2 != 0) {
            return false;
        }
        visited[row][col] = true;
        for (int[] d : dirs) {
            int r = row + d[0], c = col + d[1];
            if (r >= 0 && r < n && c >= 0 && c < m && maze[r][c] != 'X' && !visited[r][c] && dfs(r, c, step + 1)) {
                return true;
            }
        }
        visited[row][col] = false;
        return false;
    }
}
