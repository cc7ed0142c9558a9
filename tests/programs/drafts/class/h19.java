import java.util.Scanner;

class Main {
	static int n, m, t;
	static int startX, startY, endX, endY;
	static char[][] map = new char[10][10];
	static int[][] dirs = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		while (sc.hasNext()) {
			n = sc.nextInt();
			m = sc.nextInt();
			t = sc.nextInt();
			if (n == 0 && m == 0 && t == 0) {
				break;
			}
			int count = 0;
			for (int y = 0; y < n; y++) {
				String line = sc.next();
				for (int x = 0; x < m; x++) {
					map[y][x] = line.charAt(x);
					if (map[y][x] == 'S') {
						startX = x;
						startY = y;
					} else if (map[y][x] == 'D') {
						endX = x;
						endY = y;
					} else if (map[y][x] == 'X') {
						count++;
					}
				}
			}
			if (n * m - count > t && dfs(startX, startY, 0)) {
				System.out.println("YES");
			} else {
				System.out.println("NO");
			}
		}
	}

	private static boolean dfs(int row, int col, int time) {
		if (row == endY && col == endX) {
			return time == t;
		}
		// 奇偶剪枝
		int k = t - time - Math.abs(row - endY) - Math.abs(col - endX);
		if (k < 0 || k % 2 == 1) {
			return false;
		}
		map[row][col] = 'X';
		for (int i = 0; i < 4; i++) {
			int r = row + dirs[i][0];
			int c = col + dirs[i][1];
			if (r >= 0 && r < n && c >= 0 && c < m && map[r][c] != 'X' && dfs(r, c, time + 1)) {
				return true;
			}
		}
		map[row][col] = '.';
		return false;
	}
}
