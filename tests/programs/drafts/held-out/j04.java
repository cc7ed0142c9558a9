import java.util.Scanner;

public class Main
{
    static String[][] maze;
    static int N, M, T;
    static int doorI, doorJ;
    static int success;

    public static void walk(int i, int j, int second)
    {
        if (isWall(i, j) || i < 0 || j < 0 || i >= N || j >= M)
        {
            return;
        }
        if (success > 0 || second > T)
        {
            return;
        }
        if (i == doorI && j == doorJ)
        {
            success++;
            return;
        }
        maze[i][j] = "X";
        walk(i - 1, j, second + 1);
        walk(i + 1, j, second + 1);
        walk(i, j - 1, second + 1);
        walk(i, j + 1, second + 1);
        maze[i][j] = ".";
    }

    public static boolean isWall(int i, int j)
    {
        return maze[i][j] == "X";
    }

    public static void main(String[] args)
    {
        Scanner input = new Scanner(System.in);
        System.out.println("Please enter the data:");
        while (input.hasNextInt())
        {
            N = input.nextInt();
            M = input.nextInt();
            T = input.nextInt();
            if (N == 0)
            {
                break;
            }
            maze = new String[N][];
            int dogI = 0;
            int dogJ = 0;
            for (int i = 0; i < N; i++)
            {
                maze[i] = input.next().split("");
                for (int j = 0; j < M; j++)
                {
                    if (maze[i][j].equals("S"))
                    {
                        dogI = i;
                        dogJ = j;
                    }
                    if (maze[i][j].equals("D"))
                    {
                        doorI = i;
                        doorJ = j;
                    }
                }
            }
            success = 0;
            if ((dogI + dogJ + doorI + doorJ + T) % 2 == 0)
            {
                walk(dogI, dogJ, 0);
            }
            System.out.println(success > 0 ? "YES" : "NO");
        }
        input.close();
    }
}
