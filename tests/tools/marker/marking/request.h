/* The command line. */
#ifndef REQUEST_H
#define REQUEST_H

#include "assignment.h"

#define BAD_USAGE 2 /* the exit status */

typedef struct {
    Strings paths;
    const Assignment *assignment; /* from --as, or NULL */
    bool wants_csv;
    bool is_class;                             /* the one path is a folder */
    const char *keep_folder, *feedback_folder; /* or NULL */
} Request;

/* Ends the program after --help, and over a bad command line. */
Request read_request(int argc, char **argv);

#endif
