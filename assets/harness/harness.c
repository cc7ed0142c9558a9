/* Runs a program many times from one process. It is linked with the program, and starts before it.
 *
 * Standard input is a list of jobs. Each is a line with the most work allowed and two lengths, then
 * that many bytes of selection, and that many of input. The selection is pairs of a site and the
 * edit that is to be active there, with a space after each number.
 * After a job's own output comes a line with its ending, its work and its nodes.
 */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <sys/mman.h>
#include <sys/wait.h>
#endif

enum { MAX_SITES = 1 << 16, OVER_THE_LIMIT = 124 };

/* A first value keeps these away from the program's own arrays, which an edit may overrun. */
int tempter_at[MAX_SITES + 1] = {[MAX_SITES] = 1};
long long tempter_work_left = 1, tempter_nodes = 1;

static FILE *reports;
static long long most_work;
static char *selection, *input;

/* Where there is a fork, the parent shares this, so that it learns the work however a job ends. */
typedef struct {
    long long work, nodes;
} Counts;
static Counts unshared, *done = &unshared;

static void note_work(void) {
    done->work = most_work - tempter_work_left;
    done->nodes = tempter_nodes;
}

void tempter_stop(void);

/* With -fsanitize-coverage=trace-pc, the compiler calls this in each basic block of the program. */
void __sanitizer_cov_trace_pc(void) {
    if (--tempter_work_left == -1) tempter_stop();
    note_work();
}

static void report(const char *ending, long long work) {
    /* Old Windows libraries cannot print a long long. */
    fprintf(reports, "\n\036tempter %s %.0f %.0f\n", ending, (double)work, (double)done->nodes);
    fflush(reports);
}

/* Makes the job at `next` the one that is due, and returns where the one after it starts. */
static char *take_job(char *next) {
    static char *written;
    static size_t written_bytes;
    most_work = tempter_work_left = (long long)strtod(next, &next);
    size_t selection_bytes = strtoul(next, &next, 10), input_bytes = strtoul(next, &next, 10);
    selection = ++next;
    input = selection + selection_bytes;
    /* Jobs mostly share their input, and writing a file takes longer than a job does. */
    if (!written || written_bytes != input_bytes || memcmp(written, input, input_bytes)) {
        FILE *file = fopen("tempter-input", "wb");
        if (!file || fwrite(input, 1, input_bytes, file) != input_bytes || fclose(file)) abort();
        written = input;
        written_bytes = input_bytes;
    }
    return input + input_bytes;
}

/* Gives this process the edits and the input of the job that is due. */
static void start_job(void) {
    tempter_nodes = 0;
    for (char *next = selection; next < input; next++) {
        long site = strtol(next, &next, 10);
        tempter_at[site] = (int)strtol(next, &next, 10);
    }
    if (!freopen("tempter-input", "r", stdin)) abort();
}

static char *read_jobs(char **end) {
    FILE *jobs = fdopen(dup(STDIN_FILENO), "rb");
    fseek(jobs, 0, SEEK_END);
    size_t bytes = (size_t)ftell(jobs);
    rewind(jobs);
    char *all = (char *)calloc(bytes + 1, 1);
    *end = all + fread(all, 1, bytes, jobs);
    fclose(jobs);
    reports = fdopen(dup(STDOUT_FILENO), "w");
    return all;
}

#ifdef _WIN32
/* There is no fork, so it does only the first job, and ends as that does. */
static void report_exit(void) {
    fflush(stdout);
    note_work();
    report("exit", done->work);
}

void tempter_stop(void) {
    fflush(stdout);
    report("slow", most_work);
    _exit(0);
}

__attribute__((constructor(101))) static void run_jobs(void) {
    char *end;
    _setmode(STDIN_FILENO, _O_BINARY);
    take_job(read_jobs(&end));
    start_job();
    atexit(report_exit);
}
#else
void tempter_stop(void) {
    fflush(stdout);
    done->work = -1;
    _exit(OVER_THE_LIMIT);
}

/* Each child returns from here, and goes on to the program's main. */
__attribute__((constructor(101))) static void run_jobs(void) {
    char *end, *next = read_jobs(&end);
    done = (Counts *)mmap(NULL, sizeof *done, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    while (next < end) {
        done->work = done->nodes = 0;
        next = take_job(next);
        pid_t child = fork();
        if (child == 0) {
            start_job();
            atexit(note_work);
            return;
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) abort();
        report(done->work < 0 ? "slow" : status ? "crash" : "ok", done->work < 0 ? most_work : done->work);
    }
    _exit(0);
}
#endif
