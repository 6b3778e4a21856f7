def solveNQueens(n):
    boards = []
    boards.append(["Q"] * n)
