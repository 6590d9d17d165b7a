/* What the marker has seen of a program. These records are all that the judges get. */
#ifndef RECORD_H
#define RECORD_H

#include "observe/layout.h"
#include "observe/manners.h"

typedef struct Game Game; /* see games/game.h */

#define BOTH '\0' /* as the human's side: two people play */

/* What was learned of one build. Where it departs from the handout, games are played its way. */
typedef struct {
    const Game *game;
    int size, length; /* what N or BOARD_SIZE, and F, are set to */
    Manners manners;
    Layout layout;
    Board start;
    char first, human;    /* who moves first, and who is typed for */
    bool must_flip;       /* it refuses a move that flips nothing, as tournaments do */
    bool has_hidden_rows; /* a column holds more tokens than the board shows */
    bool is_one_sided;    /* no move of the second side has shown, so who plays it is a guess */
    bool hides_start;     /* it draws no board before the first move */
    bool replies_late;    /* the computer's move is shown only after the next entry */
    Reply example;        /* from the start to the first move */
    Reply refusal;        /* from the start to a move that flips nothing */
} Setup;

/* A change from one board to the next. */
typedef struct {
    Board before, after;
    int square;    /* the one that was typed, or else one that was filled, or NO_SQUARE */
    bool is_typed; /* or else the program has made it by itself */
    bool is_shown; /* or else the board shows it only together with the computer's reply */
} Step;

typedef enum { LEGAL, OFF_BOARD, TAKEN, LONE, ENTRY_KINDS } EntryKind;

/* One entry and its reply. */
typedef struct {
    EntryKind kind;
    const char *name; /* of the entry; NULL in the opening, which has none */
    int square;       /* of a legal entry, or NO_SQUARE */
    char mover;
    const char *prompt; /* the last line before the entry */
    Reply reply;
    Reading reading;
    Board before, after; /* as shown */
    struct {
        Step *at;
        int count;
    } steps;
    bool has_restarted;    /* the reply shows a new game */
    bool has_hidden_reply; /* the computer may have moved, but no board that follows tells */
} Turn;

/* One run of the program. The first turn is the opening. */
typedef struct {
    struct {
        Turn *at;
        int count;
    } turns;
    bool has_invalid_entries;
    bool is_steered; /* the marker has chosen what rand returns */
    double seconds;
} Record;

typedef struct {
    Record *at;
    int count;
} Records;

/* Works out from the reply's boards what has happened. The turn must have its entry, its mover, its
 * board before and its reply. */
void follow_turn(const Setup *setup, Turn *turn);

/* The legal entry that names the square. */
Entry entry_for(const Setup *setup, int square);

/* Has the entry changed the board? */
bool is_made(const Turn *turn);

Turn *last_turn(const Record *record);

#endif
