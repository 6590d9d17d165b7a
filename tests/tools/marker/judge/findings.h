/* What the judges find: faults with their evidence, and counts of what held. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "observe/record.h"

typedef enum {
    BUILDS,
    HEADER,
    FOUND_WINNER,
    START,
    MOVES,
    FLIPS,
    GUARDS,
    COMPUTER,
    GREEDY,
    RESULT,
    SIZES,
    FUNCTIONS,
    SPELLING,
    REQUIREMENTS
} Requirement;

typedef enum { SKIP, OK, LOOK, FAIL } Verdict;

/* The kinds of fault, by requirement, and within one in the order in which they are told. A program
 * has each kind once or not at all, however often it shows. */
/* clang-format off */
typedef enum {
    CANNOT_BE_CALLED, WRONG_RETURN,
    START_TROUBLE, START_PIECES, START_PLACE, FIRST_MOVER, START_UNSHOWN,
    OTHER_ASSIGNMENT, READS_AHEAD, SHAPE, UPSIDE_DOWN, ROW_FIRST, LABELS, MOVE_TROUBLE, MISPLACED,
    WRONG_SIDE, WRONG_PROMPT, NO_LAST_BOARD, FIXED_RANGE, WRONG_RANGE, OTHER_NOTATION, OTHER_TOKENS,
    LATE_REPLY, CANNOT_FOLLOW,
    WRONG_FLIPS,
    LEGAL_REFUSED, OFF_BOARD_TAKEN, OCCUPIED_TAKEN, LONE_TAKEN,
    NO_COMPUTER, COMPUTER_TROUBLE, COMPUTER_COUNT, COMPUTER_ILLEGAL, NOT_RANDOM,
    NOT_GREEDY,
    END_TROUBLE, ENDS_EARLY, WIN_UNNOTICED, FULL_UNNOTICED, WRONG_RESULT, WRONG_SCORE, UNTOLD,
    KINDS
} Kind;
/* clang-format on */

typedef struct {
    Verdict verdict;     /* SKIP where nothing was found */
    const char *cause;   /* what should have happened, and what did */
    const char *moves;   /* the last ones before it, as "typed: 3, 4", or NULL */
    const char *picture; /* boards or a screen, or NULL */
    const char *typed;   /* all the input, or NULL */
    const char *screen;  /* all the output with the input in it, or NULL */
    const char *replies; /* the computer's moves, where another run would bring others, or NULL */
} Finding;

/* What was tried and held, which is what an ok rests on. */
typedef struct {
    int games; /* followed to their end */
    int moves, flipping_moves, computer_moves, greedy_choices, scores;
    int refusals[ENTRY_KINDS];
    int endings[NO_ENDING], told[NO_ENDING];
    int picks; /* of the computer's, that were tested for chance */
    int calls; /* of found_winner */
} Tally;

typedef struct {
    Finding of[KINDS];
    Tally tally;
} Findings;

Requirement requirement_of(Kind kind);

/* Keeps the graver of two findings of a kind, and of equals the one that takes less typing. */
void note(Findings *findings, Kind kind, Finding finding);

#endif
