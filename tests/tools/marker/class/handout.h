/* Which files a class was to turn in. */
#ifndef HANDOUT_H
#define HANDOUT_H

#include "class/roster.h"
#include "marking/assignment.h"

typedef struct {
    Strings names;   /* the C files come first */
    Strings foreign; /* the other handout's */
} Handout;

/* The C files of both handouts. */
Strings all_file_names(void);

/* The one with this assignment, or if that is NULL the one that more students have a file of.
 * Without any such file, it has no names. */
Handout handout_of(const Assignment *assignment, const Roster *roster);

#endif
