/* Short experiments: a fresh run, a few entries, and what came back. */
#ifndef TRIALS_H
#define TRIALS_H

#include "observe/record.h"

#define TRIAL_ENTRIES_MOST 3

typedef struct {
    Program *program;
    bool knows_manners;   /* from the handout's size, so that only the layout is to be learned */
    int effort;           /* so far, in runs */
    double seconds;       /* of processor time that the runs have taken */
    bool is_timed;        /* once its time is up, a trial then ends before it starts */
    bool has_questions;   /* some answer has led to another prompt */
    bool has_retried;     /* with higher limits, in vain */
    bool has_met_silence; /* a whole entry brought no reply, so it may read ahead */
} Lab;

typedef struct {
    Reply opening;
    Reply replies[TRIAL_ENTRIES_MOST];
    int count; /* of the replies; fewer than the entries if the program stopped */
} Trial;

Trial try_entries(Lab *lab, Manners *manners, const Entry entries[], int count);

/* Has a slow program used up the time for guesses? */
bool is_out_of_time(const Lab *lab);

/* The opening and all replies as one. */
Reply whole_trial(const Trial *trial);

#endif
