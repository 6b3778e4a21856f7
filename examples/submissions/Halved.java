// Searches half of the first row and makes the other boards by symmetry. It gives 92 boards at n = 8. Is it right?
class Solution {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(new int[n], 0);
        return boards;
    }

    private void place(int[] queens, int row) {
        int n = queens.length;
        if (row == n) {
            boards.add(draw(queens));
            if (2 * queens[0] + 1 < n) {
                int[] twin = new int[n];
                for (int r = 0; r < n; r++) twin[queens[r]] = r;
                boards.add(draw(twin));
            }
            return;
        }
        for (int c = 0; c < (row == 0 ? (n + 1) / 2 : n); c++) {
            queens[row] = c;
            if (isSafe(queens, row)) place(queens, row + 1);
        }
    }

    private boolean isSafe(int[] queens, int row) {
        for (int r = 0; r < row; r++) {
            if (queens[r] == queens[row] || Math.abs(queens[r] - queens[row]) == row - r) return false;
        }
        return true;
    }

    private List<String> draw(int[] queens) {
        return Arrays.stream(queens).mapToObj(c -> ".".repeat(c) + "Q" + ".".repeat(queens.length - 1 - c)).toList();
    }
}
