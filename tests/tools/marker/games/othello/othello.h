/* The parts of Othello's table in games/game.h. */
#ifndef OTHELLO_H
#define OTHELLO_H

#include "games/game.h"

#define DIRECTIONS 8

/* rules.c */
int flips_toward(const Board *board, int square, char side, int direction);
int square_toward(const Board *board, int square, int direction, int steps);

/* learn.c */
bool learn_othello(Lab *lab, Setup *setup);
void learn_must_flip(Lab *lab, Setup *setup);

/* judge.c */
void judge_start(const Setup *setup, Findings *findings);
void judge_greed(const Setup *setup, Records records, Findings *findings);

#endif
