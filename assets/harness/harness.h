/* What an edited C or C++ source uses of harness.c. */
#ifdef __cplusplus
extern "C" {
#endif
extern int tempter_at[];
extern long long tempter_work_left, tempter_nodes;
__attribute__((noreturn)) void tempter_stop(void);
#ifdef __cplusplus
}
#endif
