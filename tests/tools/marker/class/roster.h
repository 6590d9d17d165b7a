/* Finds the students in a folder, and the files of each. It knows nothing of what they should hold.
 */
#ifndef ROSTER_H
#define ROSTER_H

#include "base/text.h"

typedef struct {
    const char *path;    /* to open it by */
    const char *place;   /* its path as the student knows it, without what the export has added */
    const char *attempt; /* a later one has a higher number or date, or "" */
} Upload;

typedef struct {
    const char *name; /* no other student has it, in any case */
    const char *key;  /* the same for all entries of one student */
    const char *id;   /* the export's number for the student, or "" */
    struct {
        Upload *at;
        int count;
    } uploads;
    Strings notes; /* on what could not be looked at */
} Student;

typedef struct {
    Student *at; /* in the order of their names */
    int count;
    Strings notes; /* on what belongs to no student */
} Roster;

/* A file with a wanted name directly in the folder makes it a student's own. The folders to leave
 * out are the marker's, for its output. */
Roster find_students(const char *folder, Strings wanted_names, Strings left_out);

bool is_c_file(const char *name);

/* The name, and why the file is not marked if that is plain from it. */
const char *unmarked_name(const char *name);

#endif
