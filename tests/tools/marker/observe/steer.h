/* Picks moves that lead to a given ending. */
#ifndef STEER_H
#define STEER_H

#include "observe/record.h"

/* There must be a move to choose from. Games of different styles prefer different moves. */
int steer(const Setup *setup, const Board *board, const Squares *moves, char side, int goal,
          int style, Dice *dice);

/* The ending, but a win with the last square is a goal of its own where the game has that goal. */
int goal_reached(const Setup *setup, const Board *board);

#endif
