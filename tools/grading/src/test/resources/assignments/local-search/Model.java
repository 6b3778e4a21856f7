import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

public class Model {
    private static final Random RANDOM = new Random();

    static int[] find(int n) {
        for (int start = 0; start < 50; start++) {
            int[] queens = RANDOM.ints(n, 0, n).toArray();
            for (int move = 0; move < 10 * n; move++) {
                int[] attacked = IntStream.range(0, n).filter(r -> conflicts(queens, r, queens[r]) > 0).toArray();
                if (attacked.length == 0) return queens;
                int row = attacked[RANDOM.nextInt(attacked.length)];
                int fewest = IntStream.range(0, n).map(c -> conflicts(queens, row, c)).min().getAsInt();
                int[] best = IntStream.range(0, n).filter(c -> conflicts(queens, row, c) == fewest).toArray();
                queens[row] = best[RANDOM.nextInt(best.length)];
            }
        }
        return null;
    }

    static int conflicts(int[] queens, int row, int column) {
        int count = 0;
        for (int r = 0; r < queens.length; r++) {
            if (r != row && (queens[r] == column || Math.abs(queens[r] - column) == Math.abs(r - row))) count++;
        }
        return count;
    }

    public static void main(String[] args) {
        int[] queens = find(Integer.parseInt(args[0]));
        System.out.println(queens == null ? "No solution found" : Arrays.toString(queens));
    }
}
