class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        place(new int[n], 0, boards);
        return boards;
    }

    private void place(int[] queens, int row, List<List<String>> boards) {
        int n = queens.length;
        if (row == n) {
            boards.add(Arrays.stream(queens).mapToObj(c -> ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)).toList());
            return;
        }
        for (int column = 0; column < n; column++) {
            boolean safe = true;
            for (int above = 0; above < row && safe; above++) {
                safe = queens[above] != column && Math.abs(queens[above] - column) != row - above;
            }
            if (safe) {
                queens[row] = column;
                place(queens, row + 1, boards);
            }
        }
    }
}
