/* Marks files side by side, each in a process and a scratch folder of its own. */
#ifndef WORKERS_H
#define WORKERS_H

#include "marking/mark_file.h"

typedef struct {
    Job *at;
    int count;
    bool wants_warnings;
} Jobs;

/* From now on the scratch folder is removed, and no process is left, however the marker ends. */
void guard_scratch_folder(void);

/* What standard error is to get if the marker is stopped before the next call, or NULL. */
void say_if_stopped(const char *line);

/* Starts on the jobs, with as many at once as there are processors. */
void start_jobs(Jobs jobs);

/* Waits for the marks of the next job, in their order. */
Marks next_marks(void);

#endif
