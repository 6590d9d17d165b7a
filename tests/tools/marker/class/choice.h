/* Picks from a student's files the one to mark for each that is asked for. */
#ifndef CHOICE_H
#define CHOICE_H

#include "class/roster.h"

#define WANTED_MOST 3

typedef struct {
    const Upload *upload; /* NULL if it is missing */
    const char *doubt;    /* why a person should look at this choice, or NULL */
} Choice;

typedef struct {
    Choice of[WANTED_MOST]; /* in the order of the wanted names */
    Strings not_marked;     /* all other files, and the student's notes */
} Choices;

/* A C file with a foreign name, that of another assignment, never stands in. */
Choices choose_files(const Student *student, Strings wanted_names, Strings foreign_names);

/* Does the file's name hold the wanted one's stem, as lab6_Othello.c does? */
bool resembles(const Upload *upload, const char *wanted_name);

#endif
