/* Runs a learner's C or C++ on request. The protocol is described in runner/worker.rs.
 * It is compiled apart from their file, which therefore sees none of these headers.
 * Usage: PROGRAM MARKER */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <io.h>
#define copy_descriptor _dup
#else
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
/* Not dup: a learner's global of that name would replace it. */
#define copy_descriptor(descriptor) fcntl(descriptor, F_DUPFD, 3)
#endif

#ifdef DROPWALK_SANITIZED
int __asan_address_is_poisoned(void const volatile *address);
#define readable(address) (!__asan_address_is_poisoned(address))
#else
#define readable(address) 1
#endif

enum { LONGEST_LIST = 50000 };

void dropwalk_call(void);

static const char *marker;
static FILE *replies;
static char request[1 << 16], *cursor;
static long expected_length;
static long listed;

static void begin(const char *kind) {
    fflush(NULL);
    fprintf(replies, "\001%s %s ", marker, kind);
}

static void reply(const char *kind, const char *payload) {
    begin(kind);
    fprintf(replies, "%s\n", payload);
    fflush(replies);
}

int dropwalk_next(void) { return (int)strtol(cursor, &cursor, 10); }

/* Each list is an allocation of its exact size, so that the sanitizer sees an overrun. */
int *dropwalk_row(int length) {
    int *row = malloc(sizeof *row * (size_t)length);
    for (int index = 0; row && index < length; index++) row[index] = dropwalk_next();
    return row;
}

int **dropwalk_matrix(int rows, int width) {
    int **matrix = malloc(sizeof *matrix * (size_t)rows);
    for (int index = 0; matrix && index < rows; index++) matrix[index] = dropwalk_row(width);
    return matrix;
}

void dropwalk_number(double value, int is_float) {
    char text[40];
    if (!(value > -1e18 && value < 1e18)) value = 1e18;
    snprintf(text, sizeof text, is_float ? "%#.17g" : "%.0f", value);
    reply("value", text);
}

void dropwalk_item(long long value) {
    if (listed == 0) begin("value");
    if (listed < LONGEST_LIST) fprintf(replies, "%c%lld", listed == 0 ? '[' : ',', value);
    listed++;
}

void dropwalk_end_list(void) {
    if (listed == 0) {
        reply("value", "[]");
        return;
    }
    fputs("]\n", replies);
    fflush(replies);
}

/* C returns no length, so as many values are read as the right answer has, if they exist. */
void dropwalk_array(const int *values) {
    if (!values) {
        reply("opaque", "\"NULL\"");
        return;
    }
    for (long index = 0; index < expected_length && readable(values + index); index++) {
        dropwalk_item(values[index]);
        if (values[0] == -1) break;
    }
    dropwalk_end_list();
}

static void run(void) {
    reply("loaded", "null");
    cursor = request;
    expected_length = dropwalk_next();
    dropwalk_call();
}

#ifndef _WIN32
/* Returns the status as the protocol has it. The watched file's position shows a read. */
static int run_in_child(void) {
    /* Looked up, for the same reason that dup is avoided. */
    pid_t (*split)(void);
    *(void **)&split = dlsym(RTLD_NEXT, "fork");
    lseek(0, 0, SEEK_SET);
    fflush(NULL);
    pid_t child = split ? split() : -1;
    if (child == 0) {
        run();
        _Exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        reply("unavailable", "[\"fork\",\"cannot start a process\"]");
    }
    if (lseek(0, 0, SEEK_CUR) > 0) reply("stdin", "null");
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}
#endif

int main(int count, char **options) {
    FILE *requests = fdopen(copy_descriptor(0), "r");
    FILE *watched = fopen("dropwalk_input", "r");
    replies = fdopen(copy_descriptor(1), "wb");
    if (count < 2 || !requests || !watched || !replies) return 1;
    marker = options[1];
    dup2(fileno(watched), 0);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    reply("ready", "null");
    while (fgets(request, sizeof request, requests)) {
#ifdef _WIN32
        run();
        _Exit(0);
#else
        char status[16];
        snprintf(status, sizeof status, "%d", run_in_child());
        reply("done", status);
#endif
    }
    _Exit(0);
}
