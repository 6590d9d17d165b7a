/* Takes one file through observing and judging, and several side by side. */
#ifndef MARKING_H
#define MARKING_H

#include "games/games.h"

/* ---- marks.c: The marks of one file: a row for each requirement. This is all that the reports
 * get. */

typedef struct {
    const Assignment *assignment; /* NULL if the file could not be marked, which builds explains */
    Row *at;
    int count;
    const char *warnings; /* of the compiler, one to a line, or NULL */
} Marks;

/* With a row for builds alone. The advice is for the grader, and may be NULL. */
Marks with_one_row(Finding finding);
Marks unmarked(const char *why, const char *advice);

const Row *row_in(const Marks *marks, const Requirement *requirement); /* or NULL */
Verdict verdict_of(const Row *row);                                    /* SKIP for NULL */

/* Is any verdict a FAIL or a look? */
bool needs_attention(const Marks *marks);

/* Marks go from one process to another as a file. */
void save_marks(const Marks *marks, const char *path);
Marks load_marks(const char *path);

/* ---- commands.c: The commands with which a student can see a fault. */

/* How one stage is built by hand. */
typedef struct {
    const char *edit; /* a line that changes the constants, or "" */
    const char *compiler, *file;
} Recipe;

const char *for_shell(const char *name);
Recipe recipe_for(const Observations *seen, const Setup *setup, bool is_sanitized);
const char *command_for(Recipe recipe, const Finding *finding);

/* ---- replay.c: Each is for the findings of the stage that came about in that way. */

/* It also shortens the input of a fault that invalid entries cause, and notes rand's numbers. */
void replay_game(const Program *program, Stage *stage, Kind kind);

void replay_setup(Program *program, const Assignment *assignment, Stage *stage);
void replay_call(const Program *program, Stage *stage, Calls wrong);

/* ---- plain.c: Does the command on a page show its fault? */

bool can_try_plainly(const Finding *finding);

/* The program must have come from build_plainly. */
bool shows_plainly(const Finding *finding);

/* ---- stage.c: Builds a submission in one way, observes it, and has the judges go through the
 * records. */

/* What all stages of one file share. */
typedef struct {
    const Observations *seen; /* so far */
    bool wants_page;
    bool is_patient;        /* it has needed the higher limits */
    bool confirmed[PHASES]; /* in which the higher limits did not cure a trouble */
} Submission;

Stage run_at_handout_size(Submission *submission);

/* These two go by what the handout's size has taught. */
Stage run_with_sanitizers(Submission *submission);
Stage run_at_other_size(Submission *submission, const Plan *plan);

/* ---- mark_file.c: The steps for one file. */

typedef struct {
    const char *path;
    const char *name;             /* that the student gave it */
    const Assignment *assignment; /* or NULL, if it is not known */
    Aliases aliases;
} Job;

/* It works in the current folder, which must be empty. The compiler's warnings and the trial of the
 * commands take builds of their own, so they are only made for a page. */
Marks mark_file(Job job, bool wants_page);

/* ---- workers.c: Marks files side by side, each in a process and a scratch folder of its own. */

typedef struct {
    Job *at;
    int count;
    bool wants_page;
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
