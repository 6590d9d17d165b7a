/* The three files that the handouts ask for, and their requirements. */
#ifndef ASSIGNMENT_H
#define ASSIGNMENT_H

#include "games/game.h"

typedef struct {
    const char *name; /* of the file, without .c */
    const Game *game;
    bool has_computer;
    const char *size_name, *length_name; /* of its constants; the second may be NULL */
    const char *first_line;              /* that it must start with, before a name, or NULL */
    bool must_be_ansi;
    const char *asks[REQUIREMENTS]; /* in plain words; NULL for a requirement that it lacks */
} Assignment;

enum { PROJ5_C, OTHELLO_C, COMPUTER_C, ASSIGNMENT_COUNT };

extern const Assignment ASSIGNMENTS[ASSIGNMENT_COUNT];
extern const char *const REQUIREMENT_NAMES[REQUIREMENTS];
extern const char *const VERDICT_NAMES[];

/* The one with just this name, or NULL. */
const Assignment *assignment_called(const char *name);

/* The last one that the file's own name holds, as in othello_computer.c, or NULL. */
const Assignment *assignment_in(const char *path);

#endif
