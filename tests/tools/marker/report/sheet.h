/* All that is known of one student of a class. */
#ifndef SHEET_H
#define SHEET_H

#include "class/choice.h"
#include "report/marks.h"

typedef struct {
    const char *name;             /* that the handout asks for */
    const Assignment *assignment; /* NULL for the report, which is only looked for */
    const Upload *upload;         /* NULL if it is missing */
    Marks marks;                  /* of the report, only the row for builds */
} Part;

typedef struct {
    const char *student;
    Part parts[WANTED_MOST];
    int count;
    Strings not_marked;
} Sheet;

#endif
