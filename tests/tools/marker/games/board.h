/* A position of either game. A move is the square that it fills, in Connect-4 too. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>

#define MOST 14 /* squares across or down */
#define EMPTY '.'
#define MARKED '?' /* a sign that is no token, such as a hint or a highlight */
#define NO_SQUARE (-1)

typedef struct {
    int rows, columns;
    char at[MOST * MOST]; /* X, O or EMPTY, in reading order */
} Board;

typedef struct {
    int at[MOST * MOST];
    int count;
} Squares;

typedef enum { X_WINS, O_WINS, TIE, NO_ENDING } Ending;

/* Random numbers that depend only on where they start. */
typedef unsigned long Dice;

Board empty_board(int rows, int columns);
int squares_of(const Board *board);
char piece_at(const Board *board, int row, int column); /* 0 beyond the edge */
int count_of(const Board *board, char piece);
int count_pieces(const Board *board);
bool is_same_board(const Board *one, const Board *another);

/* Those that are empty before, and hold a piece after. */
Squares new_squares(const Board *before, const Board *after);

bool has_square(const Squares *squares, int square);
char other(char side);
Ending win_of(char side);
int roll(Dice *dice, int limit); /* from 0 to limit - 1 */

#endif
