#include <stdio.h>
#include <stdlib.h>
int n, queens[20], count = 1;
void place(int row) {
    for (int r = 0; row == n && r < n; r++) printf(r < n - 1 ? "%d " : "%d\n", queens[r]);
    count += row == n;
    for (int column = 0; row < n && column < n; column++) {
        int safe = 1;
        for (int r = 0; r < row; r++) safe &= queens[r] != column && abs(queens[r] - column) != row - r;
        queens[row] = column;
        if (safe) place(row + 1);
    }
}
void main() {
    scanf("%d", &n);
    place(0);
    printf("Total solutions: %d", count);
    exit(18); /* what a void main may leave behind */
}
