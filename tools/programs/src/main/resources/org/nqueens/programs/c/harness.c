// Wraps a LeetCode-style C source: supplies its headers, calls it for each size given, and sends back each result.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define main nqueens_submitted_main
#line 1 "{{file}}"
{{source}}
#line 1 "harness"
#undef main

int main(int nqueens_count, char **nqueens_sizes) {
    for (int nqueens_i = 1; nqueens_i < nqueens_count; nqueens_i++) {
        int nqueens_size = atoi(nqueens_sizes[nqueens_i]);
        FILE *nqueens_out = fopen(getenv("NQUEENS_REPLIES"), "a");
#if {{listsBoards}}
        int nqueens_boards = 0, *nqueens_rows = NULL;
        char ***nqueens_list = {{call}}(nqueens_size, &nqueens_boards, &nqueens_rows);
        fputs("{\"returned\":[", nqueens_out);
        for (int nqueens_b = 0; nqueens_b < nqueens_boards; nqueens_b++) {
            fputs(nqueens_b ? ",[" : "[", nqueens_out);
            for (int nqueens_r = 0; nqueens_r < nqueens_rows[nqueens_b]; nqueens_r++) {
                fprintf(nqueens_out, "%s\"%s\"", nqueens_r ? "," : "", nqueens_list[nqueens_b][nqueens_r]);
            }
            fputs("]", nqueens_out);
        }
        fputs("]}\n", nqueens_out);
#elif {{isVoid}}
        {{call}}(nqueens_size);
        fputs("{\"returned\":null}\n", nqueens_out);
#else
        long long nqueens_total = {{call}}(nqueens_size);
        fprintf(nqueens_out, "{\"returned\":%lld}\n", nqueens_total);
#endif
        fclose(nqueens_out);
    }
    return 0;
}
