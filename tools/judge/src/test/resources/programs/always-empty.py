def n_queens(n):
    return []
