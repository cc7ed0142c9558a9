import java.util.*;

class Main {
    static class P {
        int x, y;
        P(int x, int y) { this.x = x; this.y = y; }
    }

    static int a, b, time;
    static boolean isOut = false;
    static char[][] migong;
    static boolean[][] zouguo;
    static P rukou, chukou;
    static int[] xx = {1, -1, 0, 0};
    static int[] yy = {0, 0, 1, -1};

    static void go(int x, int y, int bu) {
        if (isOut) return;
        if (migong[x][y] == 'D') {
            if (bu == time) isOut = true;
            return;
        }
        int sheng = time - bu - Math.abs(x - chukou.x) - Math.abs(y - chukou.y);
        if (sheng < 0 || (sheng & 1) == 1) return;
        for (int i = 0; i < 3; i++) {
            int x1 = x + xx[i], y1 = y + yy[i];
            if (x1 < 0 || x1 > a - 1 || y1 < 0 || y1 > b - 1) continue;
            if (migong[x1][y1] == 'X' || zouguo[x1][y1]) continue;
            zouguo[x1][y1] = true;
            go(x1, y1, bu++);
            zouguo[x1][y1] = false;
        }
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        while (true) {
            a = cin.nextInt();
            b = cin.nextInt();
            time = cin.nextInt();
            if (a + b + time == 0) break;
            migong = new char[a][b];
            zouguo = new boolean[a][b];
            int dian = 0;
            for (int i = 0; i < a; i++) {
                migong[i] = cin.next().toCharArray();
                for (int j = 0; j < b; j++) {
                    if (migong[i][j] == 'S') rukou = new P(i, j);
                    if (migong[i][j] == 'D') chukou = new P(i, j);
                    if (migong[i][j] == '.') dian++;
                }
            }
            zouguo[rukou.x][rukou.y] = true;
            if (dian >= time - 1) go(rukou.x, rukou.y, 0);
            System.out.println(isOut ? "YES" : "NO");
        }
    }
}
