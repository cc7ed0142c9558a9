import java.util.Scanner;

public class Main {
    static class Point {
        int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static final int[][] STEP = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    static String[] lines;
    static boolean[][] visited;
    static Point dog, door;
    static int height, width, seconds;

    static boolean canEnter(int r, int c) {
        if (r < 0 || r >= height || c < 0 || c >= width) {
            return false;
        }
        return !visited[r][c] && lines[r].charAt(c) != 'X';
    }

    static boolean escape(int r, int c, int now) {
        if (r == door.r && c == door.c) {
            return now == seconds;
        }
        int rest = seconds - now - Math.abs(r - door.r) - Math.abs(c - door.c);
        if (rest < 0 || rest % 2 != 0) {
            return false;
        }
        visited[r][c] = true;
        for (int[] d : STEP) {
            if (canEnter(r + d[0], c + d[1]) && escape(r + d[0], c + d[1], now + 1)) {
                return true;
            }
        }
        visited[r][c] = false;
        return false;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        while ((height = scanner.nextInt()) != 0) {
            width = scanner.nextInt();
            seconds = scanner.nextInt();
            lines = new String[height];
            visited = new boolean[height][width];
            int blocks = 0;
            for (int r = 0; r < height; r++) {
                lines[r] = scanner.next();
                for (int c = 0; c < width; c++) {
                    char ch = lines[r].charAt(c);
                    if (ch == 'S') {
                        dog = new Point(r, c);
                    } else if (ch == 'D') {
                        door = new Point(r, c);
                    } else if (ch == '.') {
                        blocks++;
                    }
                }
            }
            if (blocks < seconds) {
                System.out.println("NO");
            } else {
                System.out.println(escape(dog.r, dog.c, 0) ? "YES" : "NO");
            }
        }
        scanner.close();
    }
}
