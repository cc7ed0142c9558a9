import java.util.Scanner;

public class Main {
    private static int[][] cell;
    private static int total;
    private static int goalX, goalY;

    private static boolean dfs(int x, int y, int passed) {
        if (x == goalX && y == goalY)
            return passed == total;
        int spare = total - passed - Math.abs(goalX - x) - Math.abs(goalY - y);
        if (spare <= 0 || spare % 2 != 0)
            return false;
        cell[x][y] = 0;
        if (cell[x - 1][y] == 1 && dfs(x - 1, y, passed + 1))
            return true;
        if (cell[x + 1][y] == 1 && dfs(x + 1, y, passed + 1))
            return true;
        if (cell[x][y - 1] == 1 && dfs(x, y - 1, passed + 1))
            return true;
        if (cell[x][y + 1] == 1 && dfs(x, y + 1, passed + 1))
            return true;
        cell[x][y] = 1;
        return false;
    }

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        while (reader.hasNext()) {
            int n = reader.nextInt();
            int m = reader.nextInt();
            total = reader.nextInt();
            if (n == 0)
                break;
            if (total >= n * m) {
                System.out.println("NO");
                continue;
            }
            cell = new int[9][9];
            int x = 0, y = 0;
            for (int i = 0; i < n; i++) {
                char[] cs = reader.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (cs[j] != 'X')
                        cell[i + 1][j + 1] = 1;
                    if (cs[j] == 'S') {
                        x = i + 1;
                        y = j + 1;
                    }
                    if (cs[j] == 'D') {
                        goalX = i + 1;
                        goalY = j + 1;
                    }
                }
            }
            if (dfs(x, y, 0))
                System.out.println("YES");
            else
                System.out.println("NO");
        }
        reader.close();
    }
}
