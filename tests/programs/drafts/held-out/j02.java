import java.util.*;

public class Main {
	private static char[][] cells;
	private static int endRow, endCol;

	private static boolean move(int r, int c, int left) {
		if (r < 0 || r >= cells.length || c < 0 || c >= cells[r].length)
			return false;
		if (cells[r][c] == 'X')
			return false;
		int gap = Math.abs(r - endRow) + Math.abs(c - endCol);
		if (gap == 0)
			return left == 0;
		if (gap > left || (left - gap) % 2 == 1)
			return false;
		cells[r][c] = 'X';
		boolean res = move(r + 1, c, left - 1) || move(r - 1, c, left - 1)
				|| move(r, c + 1, left - 1) || move(r, c - 1, left - 1);
		cells[r][c] = '.';
		return res;
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		while (true) {
			int rows = in.nextInt();
			int cols = in.nextInt();
			int time = in.nextInt();
			if (rows + cols + time == 0)
				return;
			cells = new char[rows][];
			int startRow = 0;
			int startCol = 0;
			for (int i = 0; i < rows; i++) {
				String line = in.nextLine();
				cells[i] = line.toCharArray();
				if (line.contains("S")) {
					startRow = i;
					startCol = line.indexOf('S');
				}
				if (line.contains("D")) {
					endRow = i;
					endCol = line.indexOf('D');
				}
			}
			System.out.println(move(startRow, startCol, time) ? "YES" : "NO");
		}
	}
}
