/* Builds a submission, in the current folder, with $CC. */
#ifndef COMPILER_H
#define COMPILER_H

#include "observe/source.h"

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

/* The first place in the student's files that the text names, as "line 12" or "board.h, line 3",
 * or NULL. */
const char *place_in_source(const char *text);

/* The ANSI errors are looked for only if they are wanted. */
Builds try_builds(const Source *source, bool wants_ansi);

/* With the shim, and with more code after the source. Returns the first error, or NULL. */
const char *build_for_play(const char *flags, const Source *source, const char *more_code,
                           bool is_sanitized);

/* A few warnings that point to a bug, each with its line. */
Strings find_warnings(const char *flags, const Source *source);

#endif
