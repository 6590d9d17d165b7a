/* Judges what was learned of a program. Each departure from the handout is named here once, and the
 * games are then judged the program's way. */
#ifndef SETUP_H
#define SETUP_H

#include "judge/findings.h"

#define MARKED_THAT_WAY "; the rest is marked that way"

void judge_setup(const Setup *setup, Findings *findings);

/* A range such as "between 0 and 6" should name the last column. One that still ends as it did at
 * the handout's size, after that was edited, is a number where a constant should be. */
void judge_range(const Setup *setup, Records records, Findings *findings);

#endif
