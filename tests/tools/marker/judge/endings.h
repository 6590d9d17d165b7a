/* Judges when a game ends, and what the program then says. */
#ifndef ENDINGS_H
#define ENDINGS_H

#include "judge/dialogue.h"
#include "judge/evidence.h"

/* A game that has ended when it should, and in words that are not plainly wrong. */
typedef struct {
    Scene scene;
    Ending truth;
    Strings lines; /* the fresh ones, with # for the counts of pieces */
    bool is_plain; /* or else its words are vague */
} Close;

typedef struct {
    Close *at;
    int count;
} Closes;

/* For the last turn of a game that counts: where it is over, or the program has ended it. */
void judge_ending(Scene scene, const Dialogue *dialogue, Findings *findings, Closes *closes);

/* Vague words are judged last, against those of the other endings. */
void judge_vague_endings(Closes closes, Findings *findings);

/* Has the program ended the game in this turn, rightly or not? */
bool has_program_stopped(Scene scene, const Dialogue *dialogue);

#endif
