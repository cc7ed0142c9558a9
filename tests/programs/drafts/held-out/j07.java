import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {

	static char[][] arr = new char[10][10];
	static int[][] book;
	static int n, m, t, x1, y1, x2, y2;

	public static void main(String[] args) throws Exception {
		BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
		String[] parts = reader.readLine().trim().split(" ");
		n = Integer.parseInt(parts[0]);
		m = Integer.parseInt(parts[1]);
		t = Integer.parseInt(parts[2]);
		book = new int[n][m];
		for (int i = 0; i < n; i++) {
			arr[i] = reader.readLine().toCharArray();
			for (int j = 0; j < n; j++) {
				if (arr[i][j] == 'S') {
					x1 = i;
					y1 = j;
				} else if (arr[i][j] == 'D') {
					x2 = i;
					y2 = j;
				}
			}
		}
		if ((x1 + y1 + x2 + y2 + t) % 2 == 0 && fun(x1, y1, 0)) {
			System.out.println("YES");
		} else {
			System.out.println("NO");
		}
	}

	static boolean fun(int x, int y, int sum) {
		if (x < 0 || y < 0 || x == n || y == m || sum > t) {
			return false;
		}
		if (arr[x][y] == 'X' || book[x][y] == 1) {
			return false;
		}
		if (x == x2 && y == y2) {
			return sum == t;
		}
		book[x][y] = 1;
		for (int k = -1; k <= 1; k += 2) {
			if (fun(x + k, y, sum + 1) || fun(x, y + k, sum + 1)) {
				return true;
			}
		}
		return false;
	}
}
