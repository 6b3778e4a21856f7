class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        permute(new int[n], 0, new boolean[n], boards);
        return boards;
    }

    private void permute(int[] queens, int row, boolean[] used, List<List<String>> boards) {
        int n = queens.length;
        if (row == n && isSolution(queens)) {
            boards.add(Arrays.stream(queens).mapToObj(c -> ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)).toList());
        }
        for (int column = 0; column < n; column++) {
            if (!used[column]) {
                used[column] = true;
                queens[row] = column;
                permute(queens, row + 1, used, boards);
                used[column] = false;
            }
        }
    }

    private boolean isSolution(int[] queens) {
        for (int a = 0; a < queens.length; a++) {
            for (int b = 0; b < a; b++) {
                if (Math.abs(queens[a] - queens[b]) == a - b) return false;
            }
        }
        return true;
    }
}
