class Solution {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(new int[n], 0);
        return boards;
    }

    private void place(int[] queens, int row) {
        int n = queens.length;
        if (row == n) {
            boards.add(Arrays.stream(queens).mapToObj(c -> ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)).toList());
            return;
        }
        for (int c = 0; c < n; c++) {
            if (isSafe(queens, row, c)) {
                queens[row] = c;
                place(queens, row + 1);
            }
        }
    }

    private boolean isSafe(int[] queens, int row, int c) {
        for (int above = 0; above < row; above++) {
            if (queens[above] == c || c - queens[above] == row - above) return false;
        }
        return true;
    }
}
