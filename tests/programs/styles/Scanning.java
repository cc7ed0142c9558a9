import java.util.Scanner;

// Static fields and a Scanner.
class Main {
    static char[][] cells;
    static boolean[][] used = new boolean[8][8];
    static int n, m, t, doorRow, doorCol;

    static boolean search(int r, int c, int left) {
        if (r < 0 || c < 0 || r >= n || c >= m) return false;
        if (cells[r][c] == 'X' || used[r][c]) return false;
        int spare = left - Math.abs(r - doorRow) - Math.abs(c - doorCol);
        if (spare < 0 || spare % 2 != 0) return false;
        if (cells[r][c] == 'D') return left == 0;
        used[r][c] = true;
        boolean out = search(r + 1, c, left - 1) || search(r - 1, c, left - 1)
            || search(r, c + 1, left - 1) || search(r, c - 1, left - 1);
        used[r][c] = false;
        return out;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            n = in.nextInt();
            m = in.nextInt();
            t = in.nextInt();
            if (n == 0) break;
            cells = new char[n][];
            int row = 0, col = 0;
            for (int r = 0; r < n; r++) {
                cells[r] = in.next().toCharArray();
                for (int c = 0; c < m; c++) {
                    if (cells[r][c] == 'S') { row = r; col = c; }
                    if (cells[r][c] == 'D') { doorRow = r; doorCol = c; }
                }
            }
            System.out.println(search(row, col, t) ? "YES" : "NO");
        }
    }
}
