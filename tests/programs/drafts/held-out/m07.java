import java.util.Scanner;

public class Main {

	static int n;
	static int m;
	static int t;
	static int dx;
	static int dy;
	static char c[][] = new char[10][10];
	static int f[][] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
	static boolean v[][];
	static boolean isOk;

	static void dfs(int x, int y, int k) {
		if (isOk || k > t) {
			return;
		}
		if (x == dx && y == dy) {
			isOk = k == t;
			return;
		}
		for (int i = 0; i < 4; i++) {
			x = x + f[i][0];
			y = y + f[i][1];
			if (x >= 0 && y >= 0 && x < n && y < m && !v[x][y] && c[x][y] != 'X') {
				v[x][y] = true;
				dfs(x, y, k + 1);
				v[x][y] = false;
			}
		}
	}

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		while (s.hasNext()) {
			n = s.nextInt();
			m = s.nextInt();
			t = s.nextInt();
			if (n == 0 && m == 0 && t == 0) {
				break;
			}
			int x = 0;
			int y = 0;
			for (int i = 0; i < n; i++) {
				String str = s.next();
				for (int j = 0; j < n; j++) {
					c[i][j] = str.charAt(j);
					if (c[i][j] == 'S') {
						x = i;
						y = j;
					} else if (c[i][j] == 'D') {
						dx = i;
						dy = j;
					}
				}
			}
			v = new boolean[n][m];
			isOk = false;
			if ((Math.abs(x - dx) + Math.abs(y - dy)) % 2 == t % 2) {
				dfs(x, y, 0);
			}
			if (isOk) {
				System.out.println("YES");
			} else {
				System.out.println("NO");
			}
		}
	}
}
