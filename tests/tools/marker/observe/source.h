/* A submission's text. */
#ifndef SOURCE_H
#define SOURCE_H

#include "base/text.h"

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

/* The source with another number for that constant, if it has it. */
Source with_constant(const Source *source, const char *name, int value);

Functions functions_of(const Source *source);

/* The strings that it may print, each with neighboring literals joined, and with ~ in place of each
 * escape sequence and conversion. */
Strings strings_of(const Source *source);

#endif
