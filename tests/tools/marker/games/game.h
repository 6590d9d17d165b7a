/* All that differs between Connect-4 and Othello. Each fills in this table in its own folder, and
 * no other file asks which game it has. */
#ifndef GAME_H
#define GAME_H

#include "judge/findings.h"
#include "observe/trials.h"

/* What a game is steered to. The first three are the endings. */
enum { LAST_SQUARE_WINS = TIE + 1, GOALS_MOST };

/* One size, and how many games are played at it: at least, at most while something is still
 * missing, and with each kind of invalid entry. */
typedef struct {
    int size, length, least, most, guarded;
} Plan;

#define PLANS 4

struct Game {
    const char *name;

    /* The rules of the handout. play returns how many pieces the move flips. */
    bool (*is_legal)(const Board *board, int square);
    int (*play)(Board *board, int square, char side);
    Ending (*ending)(const Setup *setup, const Board *board);
    bool has_flips;  /* and so a score */
    bool has_hints;  /* a mark on an empty square is likely one, and no new token */
    bool has_chance; /* in the computer's moves */

    /* Playing. An invalid entry of a kind is picked if the board allows one. */
    Plan plans[PLANS]; /* the handout's size comes first */
    int goals;         /* how many of them the game has */
    int endgame;       /* with so few empty squares, ways to the end are tried out */
    int (*rate_move)(const Setup *setup, const Board *board, int square, char side, int goal,
                     int style);
    bool (*pick_invalid)(const Setup *setup, const Board *board, EntryKind kind, Dice *dice,
                         Entry *entry);
    const char *entry_kinds[ENTRY_KINDS]; /* in words; NULL for a kind that it lacks */
    bool (*wants_more_games)(const Setup *setup, Records records); /* may be NULL */

    /* Fills in the layout, the notation, the start and the first side, for the given answers. */
    bool (*learn)(Lab *lab, Setup *setup);

    /* Tries the departures that show only in play, once the rest is known. */
    void (*learn_rules)(Lab *lab, Setup *setup);

    /* Judging, beyond what both games share. */
    void (*judge_setup)(const Setup *setup, Findings *findings);
    void (*judge_computer)(const Setup *setup, Records records, Findings *findings);
    const char *guards_that_hold;
    const char *usual_names[2]; /* of the sides X and O, as words between spaces */
};

extern const Game CONNECT4, OTHELLO;

Board after_move(const Setup *setup, const Board *before, int square, char side);
Ending ending_of(const Setup *setup, const Board *board);
int flips_of(const Setup *setup, const Board *board, int square, char side);

/* By the handout. */
Squares legal_moves(const Setup *setup, const Board *board);

/* By the program's own rules, as far as they were learned. */
Squares accepted_moves(const Setup *setup, const Board *board, char side);

/* The same side again if the other must pass. */
char side_after(const Setup *setup, const Board *board, char side);

const char *name_of_square(const Setup *setup, int square);

#endif
