import java.util.Scanner;

public class Main {
    static int n, m, t;
    static int ok;
    static char[][] c = new char[8][8];
    static int[][] book = new int[8][8];

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            n = input.nextInt();
            m = input.nextInt();
            t = input.nextInt();
            if (n == 0 && m == 0 && t == 0)
                return;
            int x1 = 0, y1 = 0, x2 = 0, y2 = 0, num = 0;
            for (int i = 0; i < n; i++) {
                String str = input.nextLine();
                for (int j = 0; j < m; j++) {
                    c[i][j] = str.charAt(j);
                    if (c[i][j] == 'S') {
                        x1 = i;
                        y1 = j;
                    }
                    if (c[i][j] == 'D') {
                        x2 = i;
                        y2 = j;
                    }
                    if (c[i][j] == 'X')
                        num++;
                }
            }
            ok = 0;
            book[x1][y1] = 1;
            if (n * m - num > t && (Math.abs(x1 - x2) + Math.abs(y1 - y2)) % 2 == t % 2)
                walk(x1, y1, 0);
            if (ok == 1)
                System.out.println("Yes");
            else
                System.out.println("No");
        }
    }

    public static void walk(int x, int y, int s) {
        if (c[x][y] == 'D' && s == t)
            ok = 1;
        if (ok == 1 || c[x][y] == 'D' || s >= t)
            return;
        if (x - 1 >= 0 && c[x - 1][y] != 'X' && book[x - 1][y] == 0) {
            book[x - 1][y] = 1;
            walk(x - 1, y, s + 1);
            book[x - 1][y] = 0;
        }
        if (x + 1 < n && c[x + 1][y] != 'X' && book[x + 1][y] == 0) {
            book[x + 1][y] = 1;
            walk(x + 1, y, s + 1);
            book[x + 1][y] = 0;
        }
        if (y - 1 >= 0 && c[x][y - 1] != 'X' && book[x][y - 1] == 0) {
            book[x][y - 1] = 1;
            walk(x, y - 1, s + 1);
            book[x][y - 1] = 0;
        }
        if (y + 1 < n && c[x][y + 1] != 'X' && book[x][y + 1] == 0) {
            book[x][y + 1] = 1;
            walk(x, y + 1, s + 1);
            book[x][y + 1] = 0;
        }
    }
}
