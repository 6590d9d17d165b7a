/* Judges the boards of each turn: the typed move, its flips, and the computer's reply. */
#ifndef TURNS_H
#define TURNS_H

#include "judge/dialogue.h"
#include "judge/evidence.h"

/* Who was at work when the program had to be stopped in this turn? */
Kind kind_of_trouble(const Setup *setup, const Turn *turn);

/* For the opening, or a legal entry in a game that was not over. */
void judge_turn(Scene scene, const Dialogue *dialogue, Findings *findings);

#endif
