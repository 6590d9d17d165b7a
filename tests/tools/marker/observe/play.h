/* Plays one game with a program, and records it. It goes on from whatever board is shown. */
#ifndef PLAY_H
#define PLAY_H

#include "observe/record.h"

#define ANY_COLUMN (-1)

/* The same script gives the same legal moves, with invalid entries between them or without. */
typedef struct {
    int number;
    int goal;
    EntryKind invalid; /* the kind that is typed before each move, or LEGAL for none */
    int column;        /* to fill, or ANY_COLUMN */
    double seconds;    /* once the program has used so many, the game is left */
} Script;

Record play_game(const Program *program, Setup *setup, Script script);

/* Whose move is it after the turn? */
char mover_after(const Setup *setup, const Turn *turn);

#endif
