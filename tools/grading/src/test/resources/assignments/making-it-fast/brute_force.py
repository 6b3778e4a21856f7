class Solution:
    def totalNQueens(self, n):
        return count(n, [])


def count(n, queens):
    if len(queens) == n:
        return int(len({c + r for r, c in enumerate(queens)}) == len({c - r for r, c in enumerate(queens)}) == n)
    total = 0
    for column in range(n):
        if column not in queens:
            total += count(n, queens + [column])
    return total
