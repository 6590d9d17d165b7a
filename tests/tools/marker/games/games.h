/* The two games and the three assignments, as tables. */
#ifndef GAMES_H
#define GAMES_H

#include "judge/judge.h"

/* ---- assignments.c: The three files that the handouts ask for. */

extern const Game CONNECT4, OTHELLO;
extern const Assignment ASSIGNMENTS[ASSIGNMENT_COUNT];

/* The one with just this name, or NULL. */
const Assignment *assignment_called(const char *name);

/* The last one that the file's own name holds, as in othello_computer.c, or NULL. */
const Assignment *assignment_in(const char *path);

/* ---- connect4/: The parts of Connect-4's table in games/game.h, and its found_winner. */

/* rules.c */
bool has_line(const Board *board, int length, char token);
bool completes_line(const Board *board, int length, int square, char token); /* if put there */
int landing_square(const Board *board, int column); /* NO_SQUARE in a full column */

/* learn.c */
bool learn_connect4(Lab *lab, Setup *setup);
void learn_height(Lab *lab, Setup *setup);

/* chance.c */
bool wants_more_picks(const Setup *setup, Records records);
void judge_chance(const Setup *setup, Records records, Findings *findings);

/* found_winner.c */
typedef struct {
    Board board;
    char token;
    Reply reply;
} Call;

typedef struct {
    Call *at;
    int count;
} Calls;

/* What is added to the source, so that the shim can call found_winner. */
const char *code_for_calls(int size);

/* On every line of F, on near misses and on random boards. */
Calls planned_calls(int size, int length);

/* Fills in the replies. It stops at the first trouble, and returns the calls up to there. */
Calls call_found_winner(const Program *program, const Setup *setup, Calls calls);

/* Returns the first call that went wrong, or none. */
Calls judge_calls(const Setup *setup, Calls calls, Findings *findings);
void judge_uncallable(const char *error, Findings *findings);

/* ---- othello/: The parts of Othello's table in games/game.h. */

#define DIRECTIONS 8

/* rules.c */
int flips_toward(const Board *board, int square, char side, int direction);
int square_toward(const Board *board, int square, int direction, int steps);

/* learn.c */
bool learn_othello(Lab *lab, Setup *setup);
void learn_must_flip(Lab *lab, Setup *setup);

/* judge.c */
void judge_opening(const Setup *setup, Findings *findings);
void judge_greed(const Setup *setup, Records records, Findings *findings);

#endif
