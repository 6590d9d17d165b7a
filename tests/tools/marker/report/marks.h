/* The marks of one file: a row for each requirement. This is all that the reports get. */
#ifndef MARKS_H
#define MARKS_H

#include "marking/assignment.h"

typedef struct {
    Verdict verdict;
    const char *evidence;                           /* one line */
    const char *picture, *typed, *screen, *replies; /* as in a Finding, but "" for none */
} Row;

typedef struct {
    const Assignment *assignment; /* NULL if the file could not be marked, which builds explains */
    Row rows[REQUIREMENTS];
    const char *warnings; /* of the compiler, one to a line */
} Marks;

/* For a file that cannot be marked. */
Marks unmarked(const char *why);

Row row_of(Finding finding);
bool has_row(const Marks *marks, Requirement requirement);

/* Is any verdict a FAIL or a look? */
bool needs_attention(const Marks *marks);

/* Marks go from one process to another as a file. */
void save_marks(const Marks *marks, const char *path);
Marks load_marks(const char *path);

#endif
