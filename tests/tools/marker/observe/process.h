/* Runs one process at a time: in the folder "work", in a group of its own, and under limits. */
#ifndef PROCESS_H
#define PROCESS_H

#include "base/text.h"

#include <sys/types.h>

#define MEGABYTE (1024L * 1024)

typedef enum {
    WAITING, /* for input */
    ENDED,   /* by itself, with any status */
    CRASHED,
    LOOPED,
    FLOODED,
    OUT_OF_MEMORY,
    SILENT,    /* it neither computes nor waits for standard input */
    COMPLAINED /* a sanitizer stopped it */
} Outcome;

typedef struct {
    double seconds; /* of processor time, for one answer */
    long output;    /* bytes, for one answer */
    long memory;    /* bytes, or 0 for no limit */
} Limits;

typedef struct {
    pid_t id; /* 0 once it is over */
    int input, output;
    Limits limits;
    double seconds; /* used so far */
    int status;     /* as wait gives it, once it is over */
} Process;

/* A submission gets the same addresses and environment in every run. */
Process start_submission(const char *path, Limits limits);

/* Adds its output to the text until it waits for input, ends or is stopped. */
Outcome await_output(Process *process, Text *output);

void stop_process(Process *process);

/* For a signal handler: kills whatever is running. */
void kill_running_processes(void);

/* Runs a shell script, which gets the argument as "$1". Returns whether it succeeded. */
bool run_script(const char *script, const char *argument, Text *output);

#endif
