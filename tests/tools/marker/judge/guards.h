/* Judges what invalid entries lead to. */
#ifndef GUARDS_H
#define GUARDS_H

#include "judge/evidence.h"

/* Returns whether the entry was refused, so that the rest of the game can be judged. */
bool judge_invalid_entry(Scene scene, Findings *findings);

/* An invalid entry may cost the turn, or do harm that shows later. So a fault of a game with such
 * entries is the guard's if no game without them has its kind. */
void merge_guarded_game(const Record *record, const Findings *guarded, const Findings *plain,
                        Findings *findings);

#endif
