/* Makes findings that a person can check. */
#ifndef EVIDENCE_H
#define EVIDENCE_H

#include "judge/findings.h"

/* One turn of one game. */
typedef struct {
    const Setup *setup;
    const Record *record;
    const Turn *turn;
} Scene;

/* With the game up to that turn. Without a picture, it shows the turn's reply. */
Finding finding_at(Scene scene, Verdict verdict, const char *cause, const char *picture);

/* With all that was typed and shown in a short run. */
Finding finding_in(const Reply *run, Verdict verdict, const char *cause);

/* The last two may be NULL. */
const char *side_by_side(const Setup *setup, const Board *before, const Board *right,
                         const Board *shown);

/* A FAIL, unless the marker cannot be sure that the program's trouble is a fault. */
Verdict verdict_on_trouble(const Reply *reply);

#endif
