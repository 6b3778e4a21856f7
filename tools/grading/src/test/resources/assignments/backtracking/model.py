class Solution:
    def solveNQueens(self, n):
        boards = []
        place(n, [], boards)
        return boards


def place(n, queens, boards):
    row = len(queens)
    if row == n:
        boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in queens])
        return
    for column in range(n):
        if all(c != column and abs(c - column) != row - r for r, c in enumerate(queens)):
            place(n, queens + [column], boards)
