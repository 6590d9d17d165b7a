/* Learns how to play with a program, plays, and records what it sees. Nothing here judges.
 *
 * It learns by experiment. In Connect-4, the token is whatever moves when the first column typed is
 * changed. In Othello, the four pieces show the layout, and each way to name a square is tried
 * until two moves land. It steers its games to each ending. In half of the Connect-4 games it also
 * chooses what rand returns, to reach a tie; only the others count as the computer's chance. */
#ifndef OBSERVE_H
#define OBSERVE_H

#include "run/run.h"

#include <stdbool.h>

/* ---- board.c: A position of either game. A move is the square that it fills, in Connect-4 too. */

#define MOST 14 /* squares across or down */
#define EMPTY '.'
#define MARKED '?' /* a sign that is no token, such as a hint or a highlight */
#define NO_SQUARE (-1)

typedef struct {
    int rows, columns;
    char at[MOST * MOST]; /* X, O or EMPTY, in reading order */
} Board;

typedef struct {
    int at[MOST * MOST];
    int count;
} Squares;

typedef enum { X_WINS, O_WINS, TIE, NO_ENDING } Ending;

/* Random numbers that depend only on where they start. */
typedef unsigned long Dice;

Board empty_board(int rows, int columns);
int squares_of(const Board *board);
char piece_at(const Board *board, int row, int column); /* 0 beyond the edge */
int count_of(const Board *board, char piece);
int count_pieces(const Board *board);
bool is_same_board(const Board *one, const Board *another);

/* Those that are empty before, and hold a piece after. */
Squares new_squares(const Board *before, const Board *after);

int count_new_pieces(const Board *before, const Board *after, char side);
bool has_square(const Squares *squares, int square);
char other(char side);
Ending win_of(char side);
int roll(Dice *dice, int limit); /* from 0 to limit - 1 */

/* ---- manners.c: How a program wants to be typed at: its opening questions, and how it names a
 * square. */

#define FIRST_NAME "Ann" /* for a program that asks for the players' names */
#define SECOND_NAME "Bob"
#define NO_ROW '\0' /* as the first row of a notation: a move names only its column */

typedef struct {
    char first_column, first_row; /* what it calls them: 0, 1, a or A */
    bool is_row_first;
    const char *between; /* the two: a space, a line end, another sign or nothing */
} Notation;

typedef struct {
    Strings answers;       /* to its opening questions */
    const char *unoffered; /* one of those that its menu did not offer, or NULL */
    Notation notation;
    bool reads_ahead;       /* it answers an entry only once the next line has begun */
    Strings second_prompts; /* the patterns of those that ask for the other half of a move */
} Manners;

typedef struct {
    int column, row; /* from 0; they may be off the board */
    int wish;        /* a column for a computer that draws with rand() % N, or NO_WISH */
    bool is_invalid; /* so its first half may be refused alone */
} Entry;

/* The name of a row or a column, where the first is called so. */
const char *label_of(char first, int index);

/* Are columns or rows labeled with letters in this text? Returns the first, a or A, or else 0. */
char first_letter_label(const char *text);

/* As it is typed, but on one line. */
const char *name_of_entry(const Notation *notation, int column, int row);

/* Does the prompt offer nothing but Enter? */
bool is_pause(const char *prompt);

/* Starts the program, and gives the answers. */
Reply open_game(Run *run, const Program *program, const Manners *manners, int number);

/* Types a move, and answers what is asked on the way to the next. */
Reply type_entry(Run *run, Manners *manners, Entry entry);

/* After an invalid entry, does it ask for the second half alone? */
bool asks_for_second_half(const Manners *manners, const Reply *reply);

/* The line with # for each number, so that lines of one kind are equal. */
const char *pattern_of(const char *line);

/* ---- layout.c: How a program draws its board, and the boards that a screen then holds. */

#define ROW_STEP_MOST 6 /* lines from one row to the next */
#define UNSEEN (-1)     /* in place of a token that has not been drawn yet */

typedef struct {
    int view;
    Glyph tokens[2], empty; /* for X, for O and for neither */
    Line sample;            /* a row, for the frame and the label around its cells */
    int left, across;       /* the place of the first cell, and the step to the next */
    int plain;              /* the place of a cell that is followed by the usual gap */
    int repeats;            /* of each row, where a token is several lines tall */
    int down;               /* lines from one row to the next */
    int rows, columns;
    bool has_walls; /* blank cells have no frame between them, but one at either side */
    bool is_upside_down;
    bool may_lack_top; /* while its height is tried out: missing rows count as empty */
} Layout;

typedef struct {
    Board *at;
    int count;
} Boards;

/* What a reply holds. */
typedef struct {
    Boards boards;         /* that have a token, in their order; cells may be MARKED */
    bool has_broken_board; /* with too few rows that fit the layout */
    Strings words;         /* the other lines that are not blank, and notes beside the rows */
} Reading;

/* Sets left and columns, from the places of two neighboring cells of the sample. Where blank cells
 * have no frame, nothing shows how far the row goes, and it returns false. */
bool measure_row(Layout *layout, int place, int expected_columns, bool has_hints);

/* Do rows without a token look like blank lines? */
bool has_invisible_rows(const Layout *layout);

/* Is the line a row? If so, the cells hold X, O, EMPTY or MARKED. */
bool read_row(const Layout *layout, Line line, char cells[MOST]);

/* How many rows follow each other from this line on, going up (-1) or down (1)? */
int count_rows(const Layout *layout, Screen screen, int line, int direction);

/* While the program waits, its open last line is a prompt, even one as bare as "X >". */
Reading read_screen(const Layout *layout, const Reply *reply);

/* Are the tokens the letters X and O, in either case? */
bool has_letters_x_and_o(const Layout *layout);

/* ---- record.c: What the marker has seen of a program. These records are all that the judges get.
 */

typedef struct Game Game; /* the table below */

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
    int ordinal;      /* of an invalid entry; the same in every game with that script */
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

#define ANY_COLUMN (-1)

/* The same script gives the same legal moves, with invalid entries between them or without. */
typedef struct {
    int number;
    int goal;
    EntryKind invalid; /* the kind that is typed before each move, or LEGAL for none */
    bool mixes_kinds;  /* in place of that, two of different kinds, in each order by turns */
    int column;        /* to fill, or ANY_COLUMN */
    double seconds;    /* once the program has used so many, the game is left */
    int most_turns;    /* after which it is left, or 0 */
    int first_invalid, last_invalid; /* the ordinals of the only ones to type, or 0 for all */
} Script;

/* One run of the program. The first turn is the opening. */
typedef struct {
    struct {
        Turn *at;
        int count;
    } turns;
    Script script;
    const char *draws; /* what rand has returned, if that was asked for; or else NULL */
    bool has_invalid_entries;
    bool is_out_of_time;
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

/* What the program was busy with in the turn, as far as the entry and the boards tell. */
typedef enum { AT_START, AT_MOVE, AT_OFF_BOARD, AT_TAKEN, AT_LONE, AT_REPLY, AT_END, PHASES } Phase;

Phase phase_of(const Setup *setup, const Turn *turn);

Turn *last_turn(const Record *record);

/* ---- trials.c: Short experiments: a fresh run, a few entries, and what came back. */

#define TRIAL_ENTRIES_MOST 3

typedef struct {
    Program *program;
    bool knows_manners;   /* from the handout's size, so that only the layout is to be learned */
    int effort;           /* so far, in runs */
    double seconds;       /* of processor time that the runs have taken */
    bool is_timed;        /* once its time is up, a trial then ends before it starts */
    bool has_questions;   /* some answer has led to another prompt */
    bool has_retried;     /* with higher limits, in vain */
    bool has_met_silence; /* a whole entry brought no reply, so it may read ahead */
} Lab;

typedef struct {
    Reply opening;
    Reply replies[TRIAL_ENTRIES_MOST];
    int count; /* of the replies; fewer than the entries if the program stopped */
} Trial;

Trial try_entries(Lab *lab, Manners *manners, const Entry entries[], int count);

/* Has a slow program used up the time for guesses? */
bool is_out_of_time(const Lab *lab);

/* The opening and all replies as one. */
Reply whole_trial(const Trial *trial);

/* ---- game.c: All that differs between Connect-4 and Othello. Each fills in this table in its own
 * folder, and no other file asks which game it has. */

/* What a game is steered to. The first three are the endings. */
enum { LAST_SQUARE_WINS = TIE + 1, GOALS_MOST };

/* One size, and how many games are played at it: at least, at most while something is still
 * missing, and with each kind of invalid entry. */
typedef struct {
    int size, length, least, most, guarded;
} Plan;

#define PLANS 4

typedef struct Findings Findings; /* what the judges fill in */

struct Game {
    const char *name;

    /* The rules of the handout. play returns how many pieces the move flips. */
    bool (*is_legal)(const Board *board, int square);
    int (*play)(Board *board, int square, char side);
    Ending (*ending)(const Setup *setup, const Board *board);
    bool (*has_stray_piece)(const Board *board); /* where no game can put one; may be NULL */
    Notation notation;
    bool has_flips, has_score, must_x_start, must_show_each_board;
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

/* ---- learn.c: Finds out by experiment how to play with a program. */

/* The setup must have its game and sizes, and also its manners if the lab knows them. Where an
 * opening question offers both, the game with or without the computer is preferred, as wanted.
 * Returns false if no move could be followed. */
bool learn_setup(Lab *lab, Setup *setup, bool wants_computer);

/* ---- steer.c: Picks moves that lead to a given ending. */

/* There must be a move to choose from. Games of different styles prefer different moves. */
int steer(const Setup *setup, const Board *board, const Squares *moves, char side, int goal,
          int style, Dice *dice);

/* The ending, but a win with the last square is a goal of its own where the game has that goal. */
int goal_reached(const Setup *setup, const Board *board);

/* ---- peek.c: Finds a computer's move that the program shows only after the next entry. The same
 * entries give the same game, so a second run can go one entry ahead and look. */

typedef struct {
    Entry *at;
    int count;
} Entries;

/* Adds the computer's move to the turn, if it has one that its reply does not show. The entries are
 * all those of the game with that number, and the last is the turn's. */
void peek_at_reply(const Program *program, Setup *setup, int number, Entries entries, Turn *turn);

/* ---- play.c: Plays one game with a program, and records it. It goes on from whatever board is
 * shown. */

Record play_game(const Program *program, Setup *setup, Script script);

/* Whose move is it after the turn? */
char mover_after(const Setup *setup, const Turn *turn);

/* ---- series.c: Decides which games are played with one build. */

/* Games to each ending, and then the first of them again with each kind of invalid entry, and
 * with pairs of kinds. A slow program gets fewer, within about so many seconds of its own.
 *
 * A game that hits a limit is played again with ten times as much. "confirmed" notes where that was
 * in vain, so that a program which loops costs that time only once for each phase. */
Records play_series(Program *program, Setup *setup, const Plan *plan, double seconds,
                    bool confirmed[PHASES]);

/* What a letter in place of the first move leads to. */
Reply type_letter(const Program *program, const Setup *setup);

#endif
