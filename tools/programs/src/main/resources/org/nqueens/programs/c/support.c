/* Linked into every C and C++ submission. It is valid in both languages. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif

__attribute__((used)) const char *__asan_default_options(void) {
    return "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1";
}

/* A program that is stopped while it waits for more input must have printed all that it has to say. */
__attribute__((constructor)) static void nqueens_flush_lines(void) {
    struct stat input;
    if (fstat(0, &input) == 0 && S_ISFIFO(input.st_mode)) setvbuf(stdout, NULL, _IOLBF, 0);
}

#ifdef main /* a main that returns no int has been renamed */
#undef main
void nqueens_void_main(int count, char **arguments);
int main(int count, char **arguments) {
    nqueens_void_main(count, arguments);
}
#endif

#ifndef _WIN32
#ifndef __GLIBC__ /* whose rand is this already */
int rand(void) { return (int) random(); }
#endif

/* Replaces a seed from the clock, so that the same file gets the same verdict. */
void srand(unsigned seed) {
    static unsigned calls;
    const char *given = getenv("NQUEENS_SEED");
    srandom(given && seed > 100000 ? 1 + 1000 * (unsigned) atoi(given) + calls++ : seed);
}
#endif

#ifdef __cplusplus
}
#endif
