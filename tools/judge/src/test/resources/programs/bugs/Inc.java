import java.util.*;

public class Inc {
    static List<int[]> all = new ArrayList<>();
    static boolean safe(int[] q, int row, int c) {
        for (int r = 0; r < row; r++)
            if (q[r] == c || Math.abs(q[r] - c) == row - r) return false;
        return true;
    }
    static void place(int[] q, int row) {
        if (row == q.length) {
            all.add(q.clone());
            return;
        }
        for (int c = 0; c < q.length; c++) {
            if (safe(q, row, c)) {
                q[row] = c;
                place(q, ++row);
            }
        }
    }
    public static void main(String[] args) {
        place(new int[Integer.parseInt(args[0])], 0);
        for (int[] s : all) System.out.println(Arrays.toString(s));
        System.out.println(all.size() + " solutions");
    }
}
