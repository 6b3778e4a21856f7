import random
import sys


def find(n):
    for _ in range(50):
        queens = [random.randrange(n) for _ in range(n)]
        for _ in range(10 * n):
            attacked = [row for row in range(n) if conflicts(queens, row, queens[row])]
            if not attacked:
                return queens
            row = random.choice(attacked)
            queens[row] = min(range(n), key=lambda column: conflicts(queens, row, column) + random.random())
    return None


def conflicts(queens, row, column):
    return sum(r != row and (c == column or abs(c - column) == abs(r - row)) for r, c in enumerate(queens))


print(find(int(sys.argv[1])) or "No solution found")
