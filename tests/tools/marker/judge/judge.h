/* Takes what was seen, and gives findings. Nothing here reads a file, types or prints. */
#ifndef JUDGE_H
#define JUDGE_H

#include "observe/observe.h"

typedef enum { SKIP, OK, LOOK, FAIL } Verdict;

extern const char *const VERDICT_NAMES[];

/* One turn of one game. */
typedef struct {
    const Setup *setup;
    const Record *record;
    const Turn *turn;
} Scene;

/* Apart from the cause, each text may be NULL. */
typedef struct {
    Verdict verdict;        /* SKIP where nothing was found */
    const char *cause;      /* what should have happened, and what did */
    const char *long_cause; /* for the student's page, where the cause is cut short */
    const char *moves;      /* that lead to it, as "typed: 3, 4" */
    const char *remark;     /* what else its reader should know */
    const char *advice;     /* for the grader alone */
    const char *picture;    /* boards or a screen */
    const char *typed;      /* all the input */
    const char *screen;     /* all the output, with the input in it */
    const char *command;    /* lines for a shell, which show it */
    const char *caller;     /* a main function that shows it, in place of a game */
    const char *draws;      /* what rand has returned, one to a line */
    const char *complaint;  /* the line that a sanitizer names */
    Scene scene, twin;      /* where it was seen, and a game that it was compared with, if any */
} Finding;

enum { PROJ5_C, OTHELLO_C, COMPUTER_C, ASSIGNMENT_COUNT };

/* One of the files that the handouts ask for. */
typedef struct {
    int number;
    const char *name; /* of the file, without .c */
    const Game *game;
    bool has_computer;
    const char *other_part;              /* the same game with or without the computer, or NULL */
    const char *size_name, *length_name; /* of its constants; the second may be NULL */
    const char *first_line;              /* that it must start with, before a name, or NULL */
    bool must_be_ansi, must_use_define, has_found_winner;
} Assignment;

/* ---- faults.c: the table of the kinds of fault that play can show */

/* A program has each kind once or not at all, however often it shows. Their order decides only
 * which of two equally grave ones is told first. */
/* clang-format off */
typedef enum {
    NO_KIND,
    CANNOT_BE_CALLED, WRONG_RETURN,
    START_TROUBLE, START_PIECES, START_PLACE, START_ASTRAY, FIRST_MOVER, START_UNSHOWN,
    OTHER_ASSIGNMENT, READS_AHEAD, SHAPE, UPSIDE_DOWN, ROW_FIRST, LABELS, MOVE_TROUBLE, MISPLACED,
    WRONG_SIDE, WRONG_PROMPT, NO_LAST_BOARD, FIXED_RANGE, WRONG_RANGE, OTHER_NOTATION, OTHER_TOKENS,
    BOARD_UNSHOWN, LATE_REPLY, CANNOT_FOLLOW,
    WRONG_FLIPS, EMPTY_FLIPPED,
    MUST_FLIP, LEGAL_REFUSED, OFF_BOARD_TAKEN, OCCUPIED_TAKEN, LONE_TAKEN,
    NO_COMPUTER, COMPUTER_TROUBLE, COMPUTER_COUNT, COMPUTER_ILLEGAL, NOT_RANDOM,
    NOT_GREEDY,
    END_TROUBLE, ENDS_EARLY, WIN_UNNOTICED, FULL_UNNOTICED, WRONG_RESULT, WRONG_SCORE, UNTOLD,
    VAGUE, UNSEEN_END, UNFINISHED,
    KINDS
} Kind;
/* clang-format on */

#define FIRST_KIND (NO_KIND + 1)
#define KINDS_LISTED 8

typedef struct {
    const char *requirement;
    Verdict verdict;               /* at most; a doubtful finding is a look */
    const char *or_else;           /* for an assignment that lacks that requirement */
    bool is_departure;             /* the games are then played and judged the program's way */
    bool can_block;                /* it may keep all games from being played */
    Kind outranks[KINDS_LISTED];   /* these may only follow from it, so beside it they are a look */
    Kind returns_as[KINDS_LISTED]; /* the shapes that it may take at another size */
    EntryKind needs_entry;         /* it shows only after such an invalid entry, */
    bool needs_endings;            /* or only at one of the three endings */
} Fault;

extern const Fault FAULTS[KINDS];

/* What was tried and held, which is what an ok rests on. */
typedef struct {
    int games, unfinished; /* followed to their end, and not */
    int moves, flipping_moves, idle_moves, computer_moves, greedy_choices, scores;
    int refusals[ENTRY_KINDS]; /* after which the same side has moved */
    int endings[NO_ENDING], told[NO_ENDING];
    int picks; /* of the computer's, that were tested for chance */
    int calls; /* of found_winner */
} Tally;

struct Findings {
    Finding of[KINDS];
    Tally tally;
};

typedef struct Requirement Requirement;

const Requirement *requirement_of(const Assignment *assignment, Kind kind);
bool is_listed(const Kind list[KINDS_LISTED], Kind kind);
bool has_fault(const Findings *findings, Kind kind);

/* Keeps the graver of two findings of a kind, and of equals the one that takes less typing. */
void note(Findings *findings, Kind kind, Finding finding);

void lower_to_look(Finding *finding, const char *why);
void lower_outranked(Findings *findings);

/* ---- evidence.c: Makes findings that a person can check. */

/* With the game up to that turn. Without a picture, it shows the turn's reply. */
Finding finding_at(Scene scene, const char *cause, const char *picture);

/* With all that was typed and shown in a short run. */
Finding finding_in(const Reply *run, const char *cause);

Finding doubtful_if(bool is_in_doubt, Finding finding);

/* For a finding on the reply's trouble. A silence and a sanitizer's complaint are doubtful. */
Finding as_trouble(const Reply *reply, Finding finding);

/* Each may be NULL, but not the first and the last at once. */
const char *side_by_side(const Setup *setup, const Board *before, const Board *right,
                         const Board *shown);

/* ---- words.c: results and scores, in a program's own words */

typedef struct {
    int told;          /* a bit for each Ending */
    const char *quote; /* the last line that names a side as the handouts do, or NULL */
} Claim;

typedef struct {
    int x, o;
    bool has_any_order; /* it does not say which count is whose */
    bool is_sure;       /* or else the numbers may count something else than pieces */
} Score;

Claim find_results(Strings lines, const Setup *setup);
bool read_score(const char *line, const Setup *setup, Score *score);

/* The side whose turn a prompt says it is, by its letter, or 0. */
char side_prompted(const char *prompt);

/* ---- dialogue.c: What a program says while a game is running. Against that, the words that end a
 * game stand out. */

typedef struct {
    Strings lines;          /* the patterns of all that came before a move that was made */
    Strings prompts;        /* and of the last lines among them */
    bool has_varying_start; /* not every game starts with the side that the first one did */
} Dialogue;

Dialogue study_dialogue(const Setup *setup, Records records);

/* The lines of the reply that no running game has shown. */
Strings fresh_lines(const Dialogue *dialogue, const Turn *turn);

bool asks_for_move(const Dialogue *dialogue, const Reply *reply);
bool tells_result(const Setup *setup, const Dialogue *dialogue, const Turn *turn);

/* ---- setup.c: Judges what was learned of a program. Each departure from the handout is named here
 * once, and the games are then judged the program's way. */

void judge_setup(const Setup *setup, Findings *findings);

/* Has it a computer, or two people, as the assignment asks? */
void judge_players(const Assignment *assignment, const Setup *setup, Findings *findings);

/* Says why no move could be followed, from a trial with the handout's first move. */
void judge_failure(const Lab *lab, const Setup *setup, const Trial *trial, Findings *findings);

/* A range such as "between 0 and 6" should name the last column. One that still ends as it did at
 * the handout's size, after that was edited, is a number where a constant should be. */
void judge_range(const Setup *setup, Records records, Findings *findings);

/* ---- turns.c: Judges the boards of each turn: the typed move, its flips, and the computer's
 * reply. */

/* Who was at work when the program had to be stopped in this turn? */
Kind kind_of_trouble(const Setup *setup, const Turn *turn);

/* For the opening, or a legal entry in a game that was not over. Returns false if the boards that
 * follow cannot be judged. */
bool judge_turn(Scene scene, const Dialogue *dialogue, Findings *findings);

/* After a legal move was refused, the program may have given the turn away. */
bool is_mover_known(Scene scene);

/* With the board before, the right one or NULL, and the one that is shown. */
void blame_boards(Scene scene, Findings *findings, Kind kind, const char *cause,
                  const Board *boards[3]);

/* The side whose piece the typed move has put, or EMPTY. The turn must be made. */
char side_placed(const Turn *turn);

/* ---- track.c: Where the marker cannot tell what a question wants, what a mark stands for or which
 * side it plays, nothing later in that run is judged. */

/* Says so in a look, and returns true, if that is so in this turn. */
bool has_lost_track(Scene scene, const Dialogue *dialogue, Findings *findings);

/* Is it the first entry of the game that has changed the board? */
bool is_first_move(Scene scene);

/* ---- refusals.c */

/* Returns what judge_turn does. */
bool judge_move_not_shown(Scene scene, const Dialogue *dialogue, Findings *findings);

/* ---- guards.c: Judges what invalid entries lead to. */

/* Returns whether the entry was refused, so that the rest of the game can be judged. */
bool judge_invalid_entry(Scene scene, Findings *findings);

/* An invalid entry may cost the turn, or do harm that shows later. So a fault of a game with such
 * entries is the guard's if no game without them has its kind. */
void merge_guarded_game(const Findings *guarded, const Findings *plain, Findings *findings);

/* ---- scores.c */

void judge_scores(Scene scene, Findings *findings);

/* A number in a game's last lines that the board does not explain may be a wrong score. */
void judge_last_numbers(Scene scene, Strings lines, const Board *final, Findings *findings);

/* The line with # for each side's count of pieces. */
const char *without_counts(const char *line, const Board *board);

/* ---- results.c: what a program says at the end of a game */

extern const char *const ENDING_NAMES[];

/* A game that has ended when it should, and in words that are not plainly wrong. */
typedef struct {
    Scene scene;
    Ending truth;
    const char *words;   /* that no running game has shown */
    const char *pattern; /* the same, without the counts of pieces */
    bool is_plain;       /* they tell the true result, and no other */
} Close;

typedef struct {
    Close *at;
    int count;
} Closes;

void judge_words(Scene scene, const Dialogue *dialogue, const Board *final, Findings *findings,
                 Closes *closes);

/* Words that are not plain are judged last, against those of the other endings. */
void judge_closes(Closes closes, Findings *findings);

/* ---- endings.c: when a game ends */

/* For the last turn of a game that counts: where it is over, or the program has ended it. */
void judge_ending(Scene scene, const Dialogue *dialogue, Findings *findings, Closes *closes);

/* Has the program ended the game in this turn, rightly or not? */
bool has_program_stopped(Scene scene, const Dialogue *dialogue);

/* ---- games.c: Takes the judges through all games of one build. */

void judge_games(const Setup *setup, const Dialogue *dialogue, Records records, Findings *findings);

/* ---- All that is known of one file */

/* One build, and the games with it. */
typedef struct {
    Setup setup;
    Dialogue dialogue;
    Findings findings;
    bool is_followed;        /* its layout was learned, and games were played */
    const char *obstacle;    /* why this stage could not be run at all, or NULL */
    const char *command;     /* that builds it */
    Outcome after_letter;    /* what a letter in place of a move leads to */
    const Assignment *plays; /* another game's assignment, if the file turns out to be that */
} Stage;

typedef struct {
    const Assignment *assignment;
    const char *file; /* the student's name for it, ready for a shell */
    Source source;
    Source included;           /* the student's own headers */
    Source compiled;           /* both, after the preprocessor */
    const char *unknown_words; /* that the dictionary lacks, or NULL if there is no dictionary */
    Builds builds;
    bool has_fixed_addresses;
    Stage first, sanitized; /* at the handout's size */
    struct {
        Stage *at;
        int count;
    } others;
} Observations;

/* ---- requirements.c: the table of the requirements */

struct Requirement {
    const char *name;
    enum { NEEDS_TEXT, NEEDS_BUILD, NEEDS_GAMES } needs; /* without which it is a skip */

    /* Gives the verdict, unless the table of faults has put some under this requirement. */
    Finding (*judge)(const Observations *seen);

    /* What is to be said whatever the verdict, or NULL. The function may be NULL too. */
    const char *(*remark)(const Observations *seen);

    const char *asks[ASSIGNMENT_COUNT]; /* in plain words; NULL for an assignment without it */
};

extern const Requirement REQUIREMENTS[]; /* builds comes first, and the last has no name */

const Requirement *requirement_called(const char *name);
const char *asks_of(const Requirement *requirement, const Assignment *assignment);

/* ---- rows.c */

/* There is at least one finding, and the first is the gravest. */
typedef struct {
    const Requirement *requirement;
    Finding *at;
    int count;
} Row;

Row row_for(const Requirement *requirement, const Observations *seen);

Finding verdict_with(Verdict verdict, const char *cause);
Finding ok_if(bool is_earned, const char *evidence, const char *lack);
Finding blocked(const Observations *seen);
void add_remark(Finding *finding, const char *remark); /* which may be NULL */

/* ---- text.c: what can be told without playing */

Finding judge_builds(const Observations *seen);
Finding judge_header(const Observations *seen);
Finding judge_functions(const Observations *seen);
Finding judge_spelling(const Observations *seen);

/* ---- held.c: the requirements of play */

Finding judge_found_winner(const Observations *seen);
Finding judge_start(const Observations *seen);
Finding judge_moves(const Observations *seen);
Finding judge_flips(const Observations *seen);
Finding judge_guards(const Observations *seen);
Finding judge_computer(const Observations *seen);
Finding judge_greedy(const Observations *seen);
Finding judge_result(const Observations *seen);

const char *remark_on_machine(const Observations *seen);
const char *remark_on_letter(const Observations *seen);
const char *remark_on_found_winner(const Observations *seen);

/* ---- sizes.c: at another size, a fault counts if the handout's size did not show its kind */

bool can_edit_sizes(const Observations *seen);
bool is_new_fault(const Stage *first, const Stage *stage, Kind kind);
Finding judge_sizes(const Observations *seen);

#endif
