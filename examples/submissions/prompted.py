def extend(queens, n):
    if len(queens) == n:
        yield queens
    for column in range(n if len(queens) < n else 0):
        if all(column != other and column - other != len(queens) - row for row, other in enumerate(queens)):
            yield from extend(queens + [column], n)


size = int(input("Board size: "))
for number, board in enumerate(extend([], size), 1):
    print(f"Solution {number}:")
    for queen in board:
        print(" ".join("1" if column == queen else "0" for column in range(size)))
