def solveNQueens(n):
    boards, rows = [], []

    def place(row):
        if row == n:
            boards.append(rows)
        for column in range(n if row < n else 0):
            if all(abs(above.index("Q") - column) not in (0, row - r) for r, above in enumerate(rows)):
                rows.append("." * column + "Q" + "." * (n - 1 - column))
                place(row + 1)
                rows.pop()

    place(0)
    return boards
