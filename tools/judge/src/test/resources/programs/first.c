#include <stdio.h>
#include <stdlib.h>

int queens[20];

int place(int row, int n) {
    if (row == n) return 1;
    for (int c = 0; c < n; c++) {
        int safe = 1;
        for (int r = 0; r < row; r++) safe &= queens[r] != c && abs(queens[r] - c) != row - r;
        queens[row] = c;
        if (safe && place(row + 1, n)) return 1;
    }
    return 0;
}

int main(void) {
    int tests, n;
    scanf("%d", &tests);
    while (tests-- && scanf("%d", &n) == 1) {
        if (!place(0, n)) puts("-1");
        else for (int r = 0; r < n; r++) printf("%d ", queens[r] + 1);
    }
}
