/* The steps for one file. */
#ifndef MARK_FILE_H
#define MARK_FILE_H

#include "report/marks.h"

/* It works in the current folder, which must be empty. The assignment may be NULL, if it is not
 * known. The compiler's warnings take a build of their own, so they are only found on request. */
Marks mark_file(const char *path, const Assignment *assignment, bool wants_warnings);

#endif
