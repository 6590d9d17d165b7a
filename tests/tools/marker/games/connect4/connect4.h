/* The parts of Connect-4's table in games/game.h, and its found_winner. */
#ifndef CONNECT4_H
#define CONNECT4_H

#include "games/game.h"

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

/* On every line of F, on near misses and on random boards. It stops at the first trouble. */
Calls call_found_winner(const Program *program, const Setup *setup);
void judge_calls(const Setup *setup, Calls calls, Findings *findings);

#endif
