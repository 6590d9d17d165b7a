/* Marks files side by side, each in a process and a scratch folder of its own. */
#ifndef WORKERS_H
#define WORKERS_H

#include "report/marks.h"

typedef struct {
    const char *path;
    const Assignment *assignment; /* or NULL */
} Job;

typedef struct {
    Job *at;
    int count;
    bool wants_warnings;
} Jobs;

/* From now on the scratch folder is removed, and no process is left, however the marker ends. */
void guard_scratch_folder(void);

/* Starts on the jobs, with as many at once as there are processors. */
void start_jobs(Jobs jobs);

/* Waits for the marks of the next job, in their order. */
Marks next_marks(void);

#endif
