import java.util.Scanner;

// Only asks whether the door can be reached within T steps.
class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int n; (n = in.nextInt()) > 0;) {
            in.nextInt();
            int t = in.nextInt();
            long open = 0, reached = 0, door = 0;
            for (int r = 0; r < n; r++) {
                long bit = 1L << 8 * r;
                for (char cell : in.next().toCharArray()) {
                    if (cell != 'X') open |= bit;
                    if (cell == 'S') reached = bit;
                    if (cell == 'D') door = bit;
                    bit <<= 1;
                }
            }
            while (t-- > 0) reached |= (reached << 1 | reached >> 1 | reached << 8 | reached >> 8) & open;
            System.out.println((reached & door) != 0 ? "YES" : "NO");
        }
    }
}
