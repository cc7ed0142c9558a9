import java.util.*;

public class Main {
    static int N, M, T;
    static char[][] maze = new char[10][10];
    static boolean[][] vis;
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    static boolean dfs(int x, int y, int time) {
        if (maze[x][y] == 'D') {
            return time <= T;
        }
        if (time >= T)
            return false;
        for (int k = 0; k < 4; k++) {
            int xx = x + dx[k];
            int yy = y + dy[k];
            if (xx < 1 || xx > N || yy < 1 || yy > M)
                continue;
            if (vis[xx][yy] || maze[xx][yy] == 'X')
                continue;
            vis[xx][yy] = true;
            if (dfs(xx, yy, time + 1))
                return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            N = in.nextInt();
            M = in.nextInt();
            T = in.nextInt();
            if (N == 0)
                break;
            int a = 0, b = 0, c = 0, d = 0, free = 0;
            for (int i = 1; i <= N; i++) {
                String s = in.next();
                for (int j = 1; j <= M; j++) {
                    maze[i][j] = s.charAt(j - 1);
                    if (maze[i][j] != 'X')
                        free++;
                    if (maze[i][j] == 'S') {
                        a = i;
                        b = j;
                    }
                    if (maze[i][j] == 'D') {
                        c = i;
                        d = j;
                    }
                }
            }
            vis = new boolean[10][10];
            if (free > T && (a + b + c + d + T) % 2 == 0 && dfs(a, b, 0))
                System.out.println("YES");
            else
                System.out.println("NO");
        }
    }
}
