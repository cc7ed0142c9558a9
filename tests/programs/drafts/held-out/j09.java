import java.util.Scanner;

public class Main {
    static char g[][] = new char[8][8];
    static boolean v[][];
    static int a, b, time, dx, dy;
    static boolean out;

    static void dfs(int x, int y, int k) {
        if (out || k >= time)
            return;
        if (g[x][y] == 'D') {
            out = k == time;
            return;
        }
        int rest = time - k - Math.abs(x - dx) - Math.abs(y - dx);
        if (rest < 0 || rest % 2 != 0)
            return;
        v[x][y] = true;
        if (x + 1 < a && g[x + 1][y] != 'X' && !v[x + 1][y])
            dfs(x + 1, y, k + 1);
        if (x - 1 >= 0 && g[x - 1][y] != 'X' && !v[x - 1][y])
            dfs(x - 1, y, k + 1);
        if (y + 1 < b && g[x][y + 1] != 'X' && !v[x][y + 1])
            dfs(x, y + 1, k + 1);
        if (y - 1 >= 0 && g[x][y - 1] != 'X' && !v[x][y - 1])
            dfs(x, y - 1, k + 1);
        v[x][y] = false;
    }

    public static void main(String args[]) {
        Scanner scan = new Scanner(System.in);
        while ((a = scan.nextInt()) != 0) {
            b = scan.nextInt();
            time = scan.nextInt();
            int sx = -1, sy = -1;
            for (int i = 0; i < a; i++)
                g[i] = scan.next().toCharArray();
            for (int i = 0; i < a; i++)
                for (int j = 0; j < b; j++)
                    switch (g[i][j]) {
                        case 'S':
                            sx = i;
                            sy = j;
                            break;
                        case 'D':
                            dx = i;
                            dy = j;
                            break;
                    }
            v = new boolean[a][b];
            out = false;
            dfs(sx, sy, 0);
            if (out)
                System.out.println("YES");
            else
                System.out.println("NO");
        }
    }
}
