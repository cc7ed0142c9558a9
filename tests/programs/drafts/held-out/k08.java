import java.util.Scanner;

public class Main {
    int n, m, time;
    char[][] board;
    int[] offX = {0, 0, 1, -1};
    int[] offY = {1, -1, 0, 0};

    boolean solve(int x, int y, int depth) {
        if (depth == time) {
            return false;
        }
        for (int d = 0; d < 4; d++) {
            int newX = x + offX[d];
            int newY = y + offY[d];
            if (newX < 0 || newX >= n || newY < 0 || newY >= m) {
                continue;
            }
            if (board[newX][newY] == 'D' && depth + 1 == time) {
                return true;
            }
            if (board[newX][newY] == '.' || board[newX][newY] == 'D') {
                board[newX][newY] = '#';
                if (solve(newX, newY, depth + 1)) {
                    return true;
                }
                board[newX][newY] = '.';
            }
        }
        return false;
    }

    void run() {
        Scanner reader = new Scanner(System.in);
        while (reader.hasNext()) {
            n = reader.nextInt();
            m = reader.nextInt();
            time = reader.nextInt();
            if (n == 0 && m == 0 && time == 0) {
                break;
            }
            board = new char[n][];
            String all = "";
            for (int i = 0; i < n; i++) {
                String row = reader.next();
                board[i] = row.toCharArray();
                all += row;
            }
            int start = all.indexOf('S');
            int end = all.indexOf('D');
            int open = all.replace("X", "").length();
            int distance = Math.abs(start / m - end / m) + Math.abs(start % m - end % m);
            if (open <= time || distance > time || (time - distance) % 2 == 1) {
                System.out.println("NO");
            }
            boolean result = solve(start / m, start % m, 0);
            System.out.println(result ? "YES" : "NO");
        }
    }

    public static void main(String[] args) {
        new Main().run();
    }
}
