class Solution:
    def totalNQueens(self, n):
        total = 0
        for column in range((n + 1) // 2):
            queen = 1 << column
            total += (1 if 2 * column + 1 == n else 2) * count((1 << n) - 1, queen, queen >> 1, queen << 1)
        return total


def count(full, columns, rising, falling):
    if columns == full:
        return 1
    total = 0
    safe = full & ~(columns | rising | falling)
    while safe:
        queen = safe & -safe
        safe -= queen
        total += count(full, columns | queen, (rising | queen) >> 1, (falling | queen) << 1)
    return total
