import random
import sys

n = int(sys.argv[1])
queens = list(range(n))
while not len({c + r for r, c in enumerate(queens)}) == len({c - r for r, c in enumerate(queens)}) == n:
    random.shuffle(queens)
print(queens)
