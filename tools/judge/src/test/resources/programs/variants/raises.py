import sys
n = int(sys.argv[1])
print([0][n])
