import java.io.BufferedInputStream;
import java.util.Scanner;

public class Main {
    private static char[][] maze = new char[8][8];
    private static int N, M, T;
    private static boolean survive = false;

    public static void main(String[] args) {
        Scanner cin = new Scanner(new BufferedInputStream(System.in));
        while (cin.hasNextInt()) {
            N = cin.nextInt();
            M = cin.nextInt();
            T = cin.nextInt();
            if (N + M + T == 0) break;
            int si = 0, sj = 0, di = 0, dj = 0, wall = 0;
            for (int i = 0; i < N; i++) {
                String line = cin.next();
                for (int j = 0; j < M; j++) {
                    maze[i][j] = line.charAt(j);
                    if (maze[i][j] == 'S') { si = i; sj = j; }
                    if (maze[i][j] == 'D') { di = i; dj = j; }
                    if (maze[i][j] == 'X') wall++;
                }
            }
            // 剪枝
            if (N * M - wall <= T || (si + sj + di + dj + T) % 2 == 1) {
                System.out.println("NO");
                continue;
            }
            search(si, sj, 0);
            System.out.println(survive ? "YES" : "NO");
        }
    }

    private static void search(int i, int j, int second) {
        if (survive || i < 0 || j < 0 || i >= N || j >= M) return;
        if (maze[i][j] == 'X' || second > T) return;
        if (maze[i][j] == 'D') {
            if (second == T) survive = true;
            return;
        }
        maze[i][j] = 'X';
        search(i - 1, j, second + 1);
        search(i + 1, j, second + 1);
        search(i, j - 1, second + 1);
        search(i, j + 1, second + 1);
        maze[i][j] = '.';
    }
}
