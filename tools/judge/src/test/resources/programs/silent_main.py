n = int(input())
columns = []


def place(row):
    if row == n:
        print(columns)
    for column in range(1, n):  # never tries column 0, so it finds nothing
        if all(c != column and abs(c - column) != row - r for r, c in enumerate(columns)):
            columns.append(column)
            place(row + 1)
            columns.pop()


place(0)
