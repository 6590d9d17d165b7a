/* Builds a submission in one way, observes it, and has the judges go through the records. */
#ifndef STAGE_H
#define STAGE_H

#include "assignment.h"
#include "observe/compiler.h"

/* What all stages of one file share. */
typedef struct {
    const Assignment *assignment;
    Source source;
    const char *flags;     /* under which it builds */
    bool is_patient;       /* it has needed the higher limits */
    bool confirmed[KINDS]; /* kinds of trouble that the higher limits did not cure */
} Submission;

typedef struct {
    Setup setup;
    Findings findings;
    bool is_followed;        /* its layout was learned, and games were played */
    const char *obstacle;    /* why this stage could not be run at all, or NULL */
    const char *with_letter; /* the trouble that a letter in place of a move leads to, or NULL */
    const Assignment *plays; /* another game's assignment, if the file turns out to be that */
} Stage;

Stage run_at_handout_size(Submission *submission);

/* These two go by what the handout's size has taught. */
Stage run_with_sanitizers(Submission *submission, const Stage *first);
Stage run_at_other_size(Submission *submission, const Stage *first, const Plan *plan);

#endif
