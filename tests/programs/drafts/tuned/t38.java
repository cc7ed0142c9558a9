import java.awt.Point;
import java.util.Scanner;

class Main {
	static String[] rows;
	static boolean[][] sunk;
	static Point begin, door;
	static int N, M, T;
	static int[] px = { -1, 0, 1, 0 };
	static int[] py = { 0, 1, 0, -1 };

	// 判断能否走
	static boolean check(int x, int y) {
		return x >= 0 && y >= 0 && x < N && y < M && rows[x].charAt(y) != 'X' && !sunk[x][y];
	}

	static boolean dfs(int x, int y, int rest) {
		int len = Math.abs(door.x - x) + Math.abs(door.y - y);
		if (len == 0)
			return rest == 0;
		if (len > rest || len % 2 != rest % 2)
			return false;
		sunk[x][y] = true;
		for (int i = 0; i < 4; i++) {
			if (check(x + px[i], y + py[i])) {
				return dfs(x + px[i], y + py[i], rest - 1);
			}
		}
		sunk[x][y] = false;
		return false;
	}

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		while (true) {
			N = input.nextInt();
			M = input.nextInt();
			T = input.nextInt();
			if (N + M + T == 0)
				break;
			rows = new String[N];
			sunk = new boolean[N][M];
			for (int i = 0; i < N; i++) {
				rows[i] = input.next();
				if (rows[i].indexOf("S") != -1)
					begin = new Point(i, rows[i].indexOf("S"));
				if (rows[i].indexOf("D") != -1)
					door = new Point(i, rows[i].indexOf("D"));
			}
			if (dfs(begin.x, begin.y, T))
				System.out.println("YES");
			else
				System.out.println("NO");
		}
	}
}
