class Solution {
    public int totalNQueens(int n) {
        int total = 0;
        for (int column = 0; column < (n + 1) / 2; column++) {
            int queen = 1 << column;
            total += (2 * column + 1 == n ? 1 : 2) * count((1 << n) - 1, queen, queen >> 1, queen << 1);
        }
        return total;
    }

    private int count(int all, int columns, int rising, int falling) {
        if (columns == all) return 1;
        int total = 0;
        for (int safe = all & ~(columns | rising | falling); safe != 0; safe &= safe - 1) {
            int queen = safe & -safe;
            total += count(all, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
        }
        return total;
    }
}
