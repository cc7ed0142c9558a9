import java.io.*;
import java.util.*;

class Main
{
	int[][] mp;
	int tx, ty, T;
	boolean ok;
	final int[] DX = {1, 0, -1, 0}, DY = {0, 1, 0, -1};

	void sou(int x, int y, int k)
	{
		if (x == tx && y == ty)
		{
			if (k == T) ok = true;
			return;
		}
		int z = T - k - Math.abs(tx - x) - Math.abs(ty - y);
		if (z < 0 || (z & 1) == 1) return; // 奇偶剪枝
		for (int i = 0; i < 4 && !ok; i++)
		{
			int a = x + DX[i], b = y + DY[i];
			if (mp[a][b] == 0) continue;
			mp[a][b] = 0;
			sou(a, b, k + 1);
			mp[a][b] = 1;
		}
	}

	void run()
	{
		Scanner cin = new Scanner(new BufferedInputStream(System.in));
		while (cin.hasNextInt())
		{
			int n = cin.nextInt(), m = cin.nextInt(), x = 0, y = 0;
			T = cin.nextInt();
			if (n == 0) return;
			mp = new int[n + 2][m + 2];
			for (int i = 1; i <= n; i++)
			{
				String s = cin.next();
				for (int j = 1; j <= m; j++)
				{
					char c = s.charAt(j - 1);
					if (c != 'X') mp[i][j] = 1;
					if (c == 'S') { x = i; y = j; }
					if (c == 'D') { tx = i; ty = j; }
				}
			}
			ok = false;
			sou(x, y, 0);
			System.out.println(ok ? "YES" : "NO");
		}
	}

	public static void main(String[] args)
	{
		new Main().run();
	}
}
