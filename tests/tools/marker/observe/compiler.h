/* Builds a submission, in the current folder, with $CC. */
#ifndef COMPILER_H
#define COMPILER_H

#include "observe/source.h"

#define BUILT_PROGRAM "../program" /* as seen from the folder that it runs in */

typedef struct {
    const char *folder; /* the submission's own, for its headers */
    const char *flags;  /* under which it builds, or NULL */
} Compiler;

/* What the compiler makes of the file as it was turned in. An error is NULL where there is none. */
typedef struct {
    const char *ansi_error;     /* with -ansi, as gcc has it */
    const char *pedantic_error; /* with -ansi -pedantic-errors */
    bool needs_math_library;    /* it is ANSI C, but links only with -lm */
    const char *error;          /* that keeps it from being built in any way */
    const char *flags;          /* that it needs */
} Builds;

Compiler make_compiler(const char *path);

/* Also sets the compiler's flags. The ANSI errors are looked for only if they are wanted. */
Builds try_builds(Compiler *compiler, const Source *source, bool wants_ansi);

/* With the shim, and with more code after the source. Returns the first error, or NULL. */
const char *build_for_play(const Compiler *compiler, const Source *source, const char *more_code,
                           bool is_sanitized);

/* A few warnings that point to a bug, each with its line. */
Strings find_warnings(const Compiler *compiler, const Source *source);

#endif
