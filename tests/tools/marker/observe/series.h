/* Decides which games are played with one build. */
#ifndef SERIES_H
#define SERIES_H

#include "games/game.h"

/* Games to each ending, and then the first of them again with each kind of invalid entry. A slow
 * program gets fewer, within about so many seconds of its own.
 *
 * A game that hits a limit is played again with ten times as much. "confirmed" notes where that was
 * in vain, so that a program which loops costs that time only once for each kind of trouble. */
Records play_series(Program *program, Setup *setup, const Plan *plan, double seconds,
                    bool confirmed[KINDS]);

/* What a letter in place of the first move leads to. */
Reply type_letter(const Program *program, const Setup *setup);

#endif
