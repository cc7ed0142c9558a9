import java.util.*;

public class Main {
    static class Pos {
        int x, y;
        Pos(int x, int y) { this.x = x; this.y = y; }
    }

    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, 1, 0, -1};
    static boolean[][] free;
    static Pos dog, door;

    static boolean escape(int x, int y, int remain) {
        if (x == door.x && y == door.y)
            return remain == 0;
        int dis = Math.abs(x - door.x) + Math.abs(y - door.y);
        if (dis > remain || (remain - dis) % 2 == 1)
            return false;
        free[x][y] = false;
        for (int k = 0; k < 4; k++) {
            if (free[x + DX[k]][y + DY[k]]) {
                return escape(x + DX[k], y + DY[k], remain - 1);
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            int rows = in.nextInt(), cols = in.nextInt(), time = in.nextInt();
            if (rows == 0 && cols == 0 && time == 0)
                return;
            free = new boolean[rows + 2][cols + 2]; // 四周默认是墙
            int total = 0;
            for (int i = 1; i <= rows; i++) {
                String str = in.next();
                for (int j = 1; j <= cols; j++) {
                    char c = str.charAt(j - 1);
                    free[i][j] = c != 'X';
                    if (c != 'X') total++;
                    if (c == 'S') dog = new Pos(i, j);
                    if (c == 'D') door = new Pos(i, j);
                }
            }
            if (total > time && escape(dog.x, dog.y, time))
                System.out.println("YES");
            else
                System.out.println("NO");
        }
    }
}
