public class Outer { private Outer() {} Pair<Integer, String> pair = new Pair<>(1, ""); class Solution {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(new int[n], 0, new boolean[n], new boolean[2 * n - 1], new boolean[2 * n - 1]);
        return boards;
    }

    private void place(int[] queens, int row, boolean[] file, boolean[] up, boolean[] down) {
        int n = queens.length;
        if (row == n) {
            boards.add(Arrays.stream(queens).mapToObj(c -> ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)).toList());
            return;
        }
        for (int c = 0; c < n; c++) {
            if (file[c] || up[row + c] || down[row - c + n - 1]) continue;
            queens[row] = c;
            file[c] = up[row + c] = down[row - c + n - 1] = true;
            place(queens, row + 1, file, up, down);
            file[c] = up[row + c] = down[row - c + n - 1] = false;
        }
    }
}
}
