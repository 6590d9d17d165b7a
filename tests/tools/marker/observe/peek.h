/* Finds a computer's move that the program shows only after the next entry. The same entries give
 * the same game, so a second run can go one entry ahead and look. */
#ifndef PEEK_H
#define PEEK_H

#include "observe/record.h"

typedef struct {
    Entry *at;
    int count;
} Entries;

/* Adds the computer's move to the turn, if it has one that its reply does not show. The entries are
 * all those of the game with that number, and the last is the turn's. */
void peek_at_reply(const Program *program, Setup *setup, int number, Entries entries, Turn *turn);

#endif
