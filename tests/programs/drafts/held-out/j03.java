import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int[] DY = {-1, 0, 1, 0};
    static final int[] DX = {0, 1, 0, -1};

    int height;
    int width;
    int target;
    String[] lines;
    boolean[][] used;

    boolean explore(int y, int x, int depth) {
        if (lines[y].charAt(x) == 'D') {
            return depth == target;
        }
        if (depth == target) {
            return false;
        }
        used[y][x] = true;
        for (int d = 0; d < DY.length; d++) {
            int ny = y + DY[d];
            int nx = x + DX[d];
            if (ny < 0 || nx < 0 || ny >= height || nx >= width) {
                continue;
            }
            if (!used[ny][nx] && lines[ny].charAt(nx) != 'X' && explore(ny, nx, depth + 1)) {
                return true;
            }
        }
        used[y][x] = false;
        return false;
    }

    int locate(char what) {
        return String.join("", lines).indexOf(what);
    }

    void run() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String header;
        while ((header = br.readLine()) != null) {
            StringTokenizer st = new StringTokenizer(header);
            height = Integer.parseInt(st.nextToken());
            width = Integer.parseInt(st.nextToken());
            target = Integer.parseInt(st.nextToken());
            if (height == 0) {
                break;
            }
            lines = new String[height];
            used = new boolean[width][height];
            for (int i = 0; i < height; i++) {
                lines[i] = br.readLine().trim();
            }
            int s = locate('S');
            int e = locate('D');
            boolean even = (s / width + s % width + e / width + e % width + target) % 2 == 0;
            System.out.println(even && explore(s / width, s % width, 0) ? "YES" : "NO");
        }
    }

    public static void main(String[] args) throws IOException {
        new Main().run();
    }
}
