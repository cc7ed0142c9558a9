import java.io.*;
import java.util.*;

class Main
{
    static char[][] board;
    static boolean[][] trod;
    static int goalR, goalC;

    static boolean canReach(int r, int c, int remain)
    {
        if (r < 0 || c < 0 || r >= board.length || c >= board[0].length) return false;
        if (board[r][c] == 'D' && remain == 0) return true;
        if (board[r][c] == 'X' || trod[r][c]) return false;
        int least = Math.abs(goalR - r) + Math.abs(goalC - c);
        if (least > remain || (remain - least) % 2 != 0) return false;
        trod[r][c] = true;
        boolean any = canReach(r + 1, c, remain - 1) || canReach(r - 1, c, remain - 1)
                || canReach(r, c + 1, remain - 1) || canReach(r, c - 1, remain - 1);
        trod[r][c] = false;
        return any;
    }

    public static void main(String[] args) throws IOException
    {
        Scanner in = new Scanner(new BufferedInputStream(System.in));
        StringBuilder out = new StringBuilder();
        while (in.hasNextInt())
        {
            int N = in.nextInt(), M = in.nextInt(), T = in.nextInt();
            if (N == 0) break;
            board = new char[N][];
            trod = new boolean[N][M];
            int sr = 0, sc = 0, usable = 0;
            for (int i = 0; i < N; i++)
            {
                String s = in.next();
                board[i] = s.toCharArray();
                if (s.indexOf('S') >= 0) { sr = i; sc = s.indexOf('S'); }
                if (s.indexOf('D') >= 0) { goalR = i; goalC = s.indexOf('D'); }
                for (char ch : board[i]) if (ch != 'X') usable++;
            }
            out.append(usable > T && canReach(sr, sc, T) ? "YES\n" : "NO\n");
        }
        System.out.print(out);
    }
}
