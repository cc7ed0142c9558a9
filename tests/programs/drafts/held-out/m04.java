import java.io.BufferedInputStream;
import java.util.Scanner;

public class Main
{
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static boolean canEscape(boolean[][] open, int r, int c, int er, int ec, int left)
    {
        if (r == er && c == ec)
        {
            return left == 0;
        }
        int distance = Math.abs(r - er) + Math.abs(c - ec);
        if (distance > left || (left - distance) % 2 == 1)
        {
            return false;
        }
        open[r][c] = false;
        for (int k = 0; k < 4; k++)
        {
            if (open[r + DR[k]][c + DC[k]])
            {
                canEscape(open, r + DR[k], c + DC[k], er, ec, left - 1);
            }
        }
        open[r][c] = true;
        return false;
    }

    public static void main(String[] args)
    {
        Scanner cin = new Scanner(new BufferedInputStream(System.in));
        while (cin.hasNext())
        {
            int rows = cin.nextInt();
            int cols = cin.nextInt();
            int time = cin.nextInt();
            if (rows + cols + time == 0)
            {
                return;
            }
            boolean[][] open = new boolean[rows + 2][cols + 2];
            int sr = 0, sc = 0, er = 0, ec = 0;
            for (int i = 1; i <= rows; i++)
            {
                String str = cin.next();
                for (int j = 1; j <= cols; j++)
                {
                    char ch = str.charAt(j - 1);
                    open[i][j] = ch != 'X';
                    if (ch == 'S')
                    {
                        sr = i;
                        sc = j;
                    }
                    if (ch == 'D')
                    {
                        er = i;
                        ec = j;
                    }
                }
            }
            System.out.println(canEscape(open, sr, sc, er, ec, time) ? "YES" : "NO");
        }
    }
}
