/* Runs a learner's C or C++ on request. The protocol is described in runner/session.rs.
 * Their code is a library, so none of its names can replace a function that is used here, and loading
 * it again gives fresh state where there is no fork.
 * Usage: PROGRAM MARKER LIBRARY fork|reload. With no arguments, it only shows that it can start. */
#define _GNU_SOURCE
#define _WIN32_WINNT 0x0601
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

#ifdef DROPWALK_SANITIZED
int __asan_address_is_poisoned(void const volatile *address);
#define SANITIZED 1
#define readable(address) (!__asan_address_is_poisoned(address))
#else
#define SANITIZED 0
#define readable(address) 1
#endif

static void unavailable(const char *what);
static void report_stdin(void);

#ifdef _WIN32
#include "on_windows.h"
#else
#include "on_unix.h"
#endif

enum { LONGEST_LIST = 100000, LONGEST_ITEM = 21 };
/* Reloading frees nothing that the solution has leaked, so the process is replaced after so much. */
enum { MOST_LEAKED_MEGABYTES = 48, MOST_RELOADS = 500 };

static const char *marker, *library_path;
static FILE *requests, *replies;
static char request[1 << 16], *cursor;
static long expected_length;
static char list[LONGEST_LIST * LONGEST_ITEM + 2], *list_end;
static long listed;
static void (*enter)(const struct dropwalk_host *);

static void reply(const char *kind, const char *format, const char *payload) {
    fflush(stdout);
    fflush(stderr);
    fprintf(replies, "\001%s %s ", marker, kind);
    fprintf(replies, format, payload);
    fputc('\n', replies);
    fflush(replies);
}

static void reply_number(const char *kind, const char *format, double number) {
    char text[40];
    sprintf(text, format, number);
    reply(kind, "%s", text);
}

static void unavailable(const char *what) {
    reply("unavailable", "[\"system\",\"%s\"]", what);
    _Exit(1);
}

/* Standard input is a file, whose position shows a read. */
static int has_read_stdin(void) { return lseek(0, 0, SEEK_CUR) > 0; }

static void report_stdin(void) {
    if (has_read_stdin()) reply("stdin", "%s", "null");
}

static int next(void) { return (int)strtol(cursor, &cursor, 10); }

/* Each list is an allocation of its exact size, so that the sanitizer sees an overrun. */
static int *read_row(int length) {
    int *row = malloc(sizeof *row * (size_t)length);
    for (int index = 0; row && index < length; index++) row[index] = next();
    return row;
}

static int **read_matrix(int rows, int width) {
    int **matrix = malloc(sizeof *matrix * (size_t)rows);
    for (int index = 0; matrix && index < rows; index++) matrix[index] = read_row(width);
    return matrix;
}

static void give_number(double value, int is_float) {
    reply_number("value", is_float ? "%#.17g" : "%.0f", value > -1e18 && value < 1e18 ? value : 1e18);
}

/* Not by printf, which the sanitizer makes slower than most solutions. */
static void give_item(long long value) {
    char digits[LONGEST_ITEM];
    int count = 0;
    if (listed++ >= LONGEST_LIST) return;
    if (listed > 1) *list_end++ = ',';
    if (value < 0) *list_end++ = '-';
    do digits[count++] = (char)('0' + abs((int)(value % 10)));
    while (value /= 10);
    while (count) *list_end++ = digits[--count];
}

static void end_list(void) {
    if (listed > LONGEST_LIST) reply_number("length", "%.0f", (double)listed);
    *list_end = '\0';
    reply("value", "[%s]", list);
}

/* C returns no length, so as many values are read as the right answer has, if they exist. */
static void give_array(const int *values) {
    if (!values) {
        reply("opaque", "%s", "\"NULL\"");
        return;
    }
    for (long index = 0; index < expected_length && readable(values + index); index++) {
        give_item(values[index]);
        if (values[0] == -1) break;
    }
    end_list();
}

/* This runs the global constructors. */
static void *load(void) {
    void *library = open_library(library_path);
    if (!library) {
        fprintf(stderr, "\nERROR: cannot load: %s\n", library_error());
        _Exit(1);
    }
    *(void **)&enter = find_symbol(library, "dropwalk_enter");
    return library;
}

static void call(void) {
    static const struct dropwalk_host host = {next, read_row, read_matrix, give_number, give_item, end_list, give_array};
    reply("loaded", "%s", "null");
    cursor = request;
    list_end = list;
    listed = 0;
    expected_length = next();
    enter(&host);
}

static void serve_by_reloading(void) {
    long most_megabytes = peak_megabytes() + MOST_LEAKED_MEGABYTES;
    atexit(report_stdin);
    for (int loads = 1; fgets(request, sizeof request, requests); loads++) {
        srand(1);
        void *library = load();
        call();
        int is_worn = loads == MOST_RELOADS || peak_megabytes() > most_megabytes || has_read_stdin();
        if (is_worn || !close_library(library, library_path)) break;
        reply("done", "%s", "0");
    }
    report_stdin();
}

#ifndef _WIN32
static void serve_by_forking(void) {
    while (fgets(request, sizeof request, requests)) {
        if (!enter) load();
        lseek(0, 0, SEEK_SET);
        int status = run_in_child(call);
        report_stdin();
        reply_number("done", "%.0f", status);
    }
}
#endif

int main(int count, char **options) {
    if (count < 4) return 0;
    marker = options[1];
    library_path = options[2];
    prepare_output();
    requests = fdopen(dup(0), "r");
    replies = fdopen(dup(1), "wb");
    FILE *watched = fopen("dropwalk_input", "r");
    if (!requests || !replies || !watched) return 1;
    dup2(fileno(watched), 0);
    reply("ready", "%s", "null");
    void (*serve)(void) = serve_by_reloading;
#ifndef _WIN32
    if (strcmp(options[3], "fork") == 0) serve = serve_by_forking;
#endif
    run_guarded(serve);
    _Exit(0);
}
