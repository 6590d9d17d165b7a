/* The steps for one file. */
#ifndef MARK_FILE_H
#define MARK_FILE_H

#include "observe/compiler.h"
#include "report/marks.h"

typedef struct {
    const char *path;
    const Assignment *assignment; /* or NULL, if it is not known */
    Aliases aliases;
} Job;

/* It works in the current folder, which must be empty. The compiler's warnings take a build of
 * their own, so they are only found on request. */
Marks mark_file(Job job, bool wants_warnings);

#endif
