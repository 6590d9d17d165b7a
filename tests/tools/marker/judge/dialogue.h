/* What a program says while a game is running, and what it calls the sides. Against that, the words
 * that end a game stand out. */
#ifndef DIALOGUE_H
#define DIALOGUE_H

#include "judge/words.h"
#include "observe/record.h"

typedef struct {
    Strings lines;   /* the patterns of all that came before a move that was made */
    Strings prompts; /* and of the last lines among them */
    Cast sure;       /* by the tokens and the prompts */
    Cast likely;     /* with the usual names too, which can confirm a result but not refute it */
} Dialogue;

Dialogue study_dialogue(const Setup *setup, Records records);

/* The lines of the reply that no running game has shown. */
Strings fresh_lines(const Dialogue *dialogue, const Turn *turn);

bool asks_for_move(const Dialogue *dialogue, const Reply *reply);
bool tells_result(const Dialogue *dialogue, const Turn *turn);

#endif
