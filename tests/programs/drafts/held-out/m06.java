import java.io.*;
import java.util.*;

public class Main {
    int height, width, target;
    int doorRow, doorCol;
    String[] rows;
    boolean[][] broken;

    boolean step(int r, int c, int sec) {
        if (r < 0 || r >= height || c < 0 || c >= width) {
            return false;
        }
        if (broken[r][c] || rows[r].charAt(c) == 'X') {
            return false;
        }
        if (r == doorRow && c == doorCol) {
            return sec == target;
        }
        int extra = target - sec - Math.abs(r - doorRow) - Math.abs(c - doorCol);
        if (extra < 0 || (extra & 1) == 1) {
            return false;
        }
        broken[r][c] = true;
        boolean ok = step(r, c + 1, sec + 1) || step(r + 1, c, sec + 1)
                || step(r, c - 1, sec + 1) || step(r - 1, c, sec + 1);
        return ok;
    }

    void run() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String line;
        while ((line = br.readLine()) != null) {
            StringTokenizer st = new StringTokenizer(line);
            if (!st.hasMoreTokens()) {
                continue;
            }
            height = Integer.parseInt(st.nextToken());
            width = Integer.parseInt(st.nextToken());
            target = Integer.parseInt(st.nextToken());
            if (height == 0) {
                break;
            }
            rows = new String[height];
            broken = new boolean[height][width];
            int r0 = 0;
            int c0 = 0;
            for (int i = 0; i < height; i++) {
                rows[i] = br.readLine().trim();
                if (rows[i].indexOf('S') >= 0) {
                    r0 = i;
                    c0 = rows[i].indexOf('S');
                }
                if (rows[i].indexOf('D') >= 0) {
                    doorRow = i;
                    doorCol = rows[i].indexOf('D');
                }
            }
            System.out.println(step(r0, c0, 0) ? "YES" : "NO");
        }
    }

    public static void main(String[] args) throws IOException {
        new Main().run();
    }
}
