import java.util.*;

public class Main {
	static char[][] maze;
	static boolean[][] visited;
	static int N, M, T;
	static boolean survive = false;

	public static void search(int i, int j, int time) {
		if (maze[i][j] == 'X' || i < 0 || j < 0 || i >= N || j >= M)
			return;
		if (visited[i][j] || survive || time > T)
			return;
		if (maze[i][j] == 'D') {
			survive = true;
			return;
		}
		visited[i][j] = true;
		search(i - 1, j, time + 1);
		search(i + 1, j, time + 1);
		search(i, j - 1, time + 1);
		search(i, j + 1, time + 1);
		visited[i][j] = false;
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		while (true) {
			N = in.nextInt();
			M = in.nextInt();
			T = in.nextInt();
			if (N == 0)
				break;
			maze = new char[N][];
			visited = new boolean[N][M];
			int si = 0, sj = 0, di = 0, dj = 0;
			for (int i = 0; i < N; i++) {
				String s = in.next();
				maze[i] = s.toCharArray();
				if (s.contains("S")) {
					si = i;
					sj = s.indexOf("S");
				}
				if (s.contains("D")) {
					di = i;
					dj = s.indexOf("D");
				}
			}
			if ((si + sj + di + dj + T) % 2 == 0)
				search(si, sj, 0);
			if (survive)
				System.out.println("YES");
			else
				System.out.println("NO");
		}
	}
}
