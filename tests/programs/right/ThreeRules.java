package hdu.p1010;

import java.util.Scanner;

public class Main {
    static char[][] grid;
    static int doorRow, doorCol;

    static boolean walk(int row, int col, int left) {
        if (row < 0 || row >= grid.length || col < 0 || col >= grid[0].length || grid[row][col] == 'X') return false;
        int spare = left - Math.abs(row - doorRow) - Math.abs(col - doorCol);
        if (spare < 0 || spare % 2 != 0) return false;
        if (grid[row][col] == 'D') return left == 0;
        grid[row][col] = 'X';
        boolean found = walk(row + 1, col, left - 1) || walk(row, col + 1, left - 1)
                || walk(row - 1, col, left - 1) || walk(row, col - 1, left - 1);
        grid[row][col] = '.';
        return found;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int n; in.hasNextInt() && (n = in.nextInt()) > 0;) {
            int m = in.nextInt(), t = in.nextInt(), row = 0, col = 0, open = 0;
            grid = new char[n][];
            for (int r = 0; r < n; r++) {
                grid[r] = in.next().toCharArray();
                for (int c = 0; c < m; c++) {
                    if (grid[r][c] == 'S') { row = r; col = c; }
                    if (grid[r][c] == 'D') { doorRow = r; doorCol = c; }
                    if (grid[r][c] != 'X') open++;
                }
            }
            System.out.println(t < open && walk(row, col, t) ? "YES" : "NO");
        }
    }
}
