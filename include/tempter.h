/* The function that tempter tests. Define it in a C or C++ file that has no main.
 *
 * tempter supplies this header when it builds such a file, so you need a copy only for your own
 * builds. Each process makes one call at a time, so global variables are safe.
 */
#ifndef TEMPTER_H
#define TEMPTER_H

#ifdef __cplusplus
extern "C" {
#endif

/* Returns nonzero if a walk can go from S to D in exactly `steps` steps, entering no cell twice.
 *
 * `grid` holds `rows` strings, each of `cols` characters from "SDX.". Sides are from 2 to 7, and
 * `steps` is from 1 to 49. The grid must not be changed, and lasts only until the call returns.
 */
int tempter_solve(int rows, int cols, int steps, const char *const *grid);

#ifdef __cplusplus
}
#endif

#endif
