/* Builds a submission, and runs it under limits. */
#ifndef RUN_H
#define RUN_H

#include "base/base.h"
#include "shim/signals.h"

#include <sys/types.h>

/* ---- source.c: A submission's text. */

typedef struct {
    const char *text; /* with LF for every line end */
    const char *code; /* the same, with spaces for comments and for the insides of literals */
    size_t length;
    bool is_utf16;
} Source;

typedef struct {
    const char *name;
    int lines; /* between its braces, apart from blank ones and comments */
} Function;

typedef struct {
    Function *at;
    int count;
} Functions;

Source make_source(const char *bytes, size_t length);

/* Where in the code the number of a #define or a constant with this name stands, or NULL. */
const char *find_constant(const Source *source, const char *name);

bool is_macro(const Source *source, const char *name);

/* The source with another number for that constant, if it has it. */
Source with_constant(const Source *source, const char *name, int value);

/* These two take a source that has been through the preprocessor. */
Functions functions_of(const Source *source);

/* The strings that it may print, each with neighboring literals joined, and with ~ in place of each
 * escape sequence and conversion. */
Strings strings_of(const Source *source);

/* ---- compiler.c: Builds a submission, in the current folder, with $CC. */

#define BUILT_PROGRAM "../program" /* as seen from the folder that it runs in */

/* A file of the student's that an export has renamed. */
typedef struct {
    const char *name; /* that the student gave it */
    const char *path;
} Alias;

typedef struct {
    Alias *at;
    int count;
} Aliases;

/* What the compiler makes of the file as it was turned in. An error is NULL where there is none. */
typedef struct {
    const char *ansi_error;     /* with -ansi, as gcc has it */
    const char *pedantic_error; /* with -ansi -pedantic-errors */
    bool needs_math_library;    /* it is ANSI C, but links only with -lm */
    const char *error;          /* that keeps it from being built in any way */
    const char *flags;          /* under which it builds, or NULL */
} Builds;

/* Lets the submission include the files beside it, and those of the aliases. */
void link_own_files(const char *path, Aliases aliases);

/* The text of all the student's own files that the source includes. */
Source included_files(const Source *source);

/* Both texts after the preprocessor, but without the system's headers. */
Source as_compiled(const Source *source, const Source *included);

/* The first place in the student's files that the text names, as "line 12" or "board.h, line 3",
 * or NULL. */
const char *place_in_source(const char *text);

/* The ANSI errors are looked for only if they are wanted. */
Builds try_builds(const Source *source, bool wants_ansi);

/* With the shim, and with more code after the source. Returns the first error, or NULL. */
const char *build_for_play(const char *flags, const Source *source, const char *more_code,
                           bool is_sanitized);

/* As a student would, apart from shim/plain.c. Returns the first error, or NULL. */
const char *build_plainly(const char *flags, const Source *source);

/* A few warnings that point to a bug, each with its line. */
Strings find_warnings(const char *flags, const Source *source);

/* ---- terminal.c: Turns a program's bytes into what a terminal would show. */

/* A character and its colors. A plain one is just its Unicode number, so ' ' and 'X' are glyphs. */
typedef long long Glyph;

#define CODE_OF(glyph) ((int)((glyph)&0x1FFFFF))
#define FILLER 0 /* stands in the second column of a wide character */

typedef struct {
    Glyph *at;
    int count;
} Line;

/* Clearing the screen loses nothing: the new page follows the old. The last line is the one that
 * is still open, which may be empty. */
typedef struct {
    Line *at;
    int count;
} Screen;

/* Ways to look at a screen, which can be combined. */
enum {
    SQUEEZED = 1, /* without its blanks, for boards whose columns do not line up */
    COLORED = 2,  /* with its colors, for tokens that differ in nothing else */
    VIEWS = 4
};

Screen render(const char *bytes, int view);
void free_screen(Screen screen);

/* A blank, beyond either end of the line. */
Glyph glyph_at(Line line, int place);

const char *text_of_line(Line line);
const char *text_of_glyph(Glyph glyph);

/* The whole screen without its colors. */
const char *as_shown(const char *bytes);

/* ---- process.c: Runs one process at a time: in the folder "work", in a group of its own, and
 * under limits. */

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
    double seconds;  /* of processor time, for one answer */
    long output;     /* bytes, for one answer */
    long memory;     /* bytes, or 0 for no limit */
    long data, file; /* the same for its data alone, and for a file that it writes */
} Limits;

/* Of processor time. All other limits on time are multiples of it. */
double seconds_for_a_move(void);

typedef struct {
    pid_t id; /* 0 once it is over */
    int input, output;
    Limits limits;
    double seconds; /* used so far */
    int status;     /* as wait gives it, once it is over */
} Process;

/* Gives each submission the same addresses in every run. Returns false if the system refuses. */
bool fix_addresses(void);

/* A submission gets the same environment in every run. */
Process start_submission(const char *path, Limits limits);

/* Adds its output to the text until it waits for input, ends or is stopped. */
Outcome await_output(Process *process, Text *output);

void stop_process(Process *process);

/* For a signal handler: kills whatever is running. */
void kill_running_processes(void);

/* Runs a shell script. Returns whether it succeeded. */
bool run_script(const char *script, Text *output);

/* ---- program.c: Talks with a built submission, a line at a time. */

typedef struct {
    const char *path;
    bool is_sanitized;
    bool is_patient; /* it gets ten times the usual limits */
    bool is_hurried; /* it gets a fraction of the time, since entries are only guesses */
    bool logs_draws; /* it notes what rand returns */
} Program;

/* What came back for one or more lines. It owns its text. */
typedef struct {
    Outcome outcome;
    const char *trouble;   /* in words, or NULL if it waits or has ended by itself */
    const char *complaint; /* the place that a sanitizer names, or else NULL */
    const char *typed;     /* the lines, each with its line end */
    const char *bytes;     /* as printed; of a long reply only a part */
    const char *text;      /* as a terminal shows them */
    const char *screen;    /* the same, with the typed lines in their places */
    double seconds;        /* of processor time */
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

/* What rand has returned in the last run that noted it, one to a line, or NULL. */
const char *logged_draws(void);

/* Does the program get as far as its main? A sanitizer may not work on this machine. */
bool can_start(const Program *program);

/* For a line that was typed, or NULL, and the bytes that followed. */
Reply make_reply(const char *line, const char *bytes, Outcome outcome);

Reply join_replies(Reply first, Reply second);
bool is_blank_reply(const Reply *reply);

/* Might it have gone on under higher limits? */
bool has_hit_limit(const Reply *reply);

#endif
