/* Talks with a built submission, a line at a time. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "observe/process.h"

typedef struct {
    const char *path;
    bool is_sanitized;
    bool is_patient; /* it gets ten times the usual limits */
    bool is_hurried; /* it gets a fraction of the time, since entries are only guesses */
} Program;

/* What came back for one or more lines. It owns its text. */
typedef struct {
    Outcome outcome;
    const char *trouble; /* in words, or NULL if it waits or has ended by itself */
    const char *typed;   /* the lines, each with its line end */
    const char *bytes;   /* as printed; of a long reply only a part */
    const char *text;    /* as a terminal shows them */
    const char *screen;  /* the same, with the typed lines in their places */
    double seconds;      /* of processor time */
} Reply;

typedef struct {
    const Program *program;
    Process process;
} Run;

/* The game's number decides what chance and the clock give. */
Reply start_run(Run *run, const Program *program, int number);

/* The program must be waiting. The wish is what rand is to return next, or NO_WISH. */
Reply send_line(Run *run, const char *line, int wish);

/* Makes the read that the program waits in fail, so that a scanf returns with what it has. */
Reply interrupt_read(Run *run, int wish);

void stop_run(Run *run);

/* Does the program get as far as its main? A sanitizer may not work on this machine. */
bool can_start(const Program *program);

/* For a line that was typed, or NULL, and the bytes that followed. */
Reply make_reply(const char *line, const char *bytes, Outcome outcome);

Reply join_replies(Reply first, Reply second);
bool is_blank_reply(const Reply *reply);

/* Might it have gone on under higher limits? */
bool has_hit_limit(const Reply *reply);

#endif
