import java.io.BufferedInputStream;
import java.util.Scanner;

public class Main {
    private static char[][] grid;
    private static int rows, cols, limit;
    private static int startX, startY, doorX, doorY;
    private static boolean escaped;

    private static void search(int x, int y, int used) {
        if (escaped || x < 0 || y < 0 || x >= rows || y >= cols) {
            return;
        }
        if (grid[x][y] == 'X' || used > limit) {
            return;
        }
        if (x == doorX && y == doorY) {
            escaped = used == limit;
            return;
        }
        grid[x][y] = 'X';
        search(x + 1, y, used + 1);
        search(x - 1, y, used + 1);
        search(x, y + 1, used + 1);
        search(x, y - 1, used + 1);
        grid[x][y] = '.';
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(new BufferedInputStream(System.in));
        while (cin.hasNextInt()) {
            rows = cin.nextInt();
            cols = cin.nextInt();
            limit = cin.nextInt();
            if (rows + cols + limit == 0) {
                break;
            }
            grid = new char[rows][];
            int road = 0;
            for (int i = 0; i < rows; i++) {
                grid[i] = cin.next().toCharArray();
                for (int j = 0; j < cols; j++) {
                    switch (grid[i][j]) {
                        case 'S':
                            startX = i;
                            startY = j;
                            break;
                        case 'D':
                            doorX = i;
                            doorY = j;
                            break;
                        case '.':
                            road++;
                            break;
                    }
                }
            }
            escaped = false;
            if (road + 1 >= limit) {
                search(startX, startY, 0);
            }
            if (escaped) {
                System.out.println("YES");
            } else {
                System.out.println("NO");
            }
        }
    }
}
