/* Takes the judges through all games of one build. */
#ifndef GAMES_H
#define GAMES_H

#include "judge/findings.h"

void judge_games(const Setup *setup, Records records, Findings *findings);

#endif
