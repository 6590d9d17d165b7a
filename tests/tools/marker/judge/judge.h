/* Takes what was seen, and gives findings. Nothing here reads a file, types or prints. */
#ifndef JUDGE_H
#define JUDGE_H

#include "observe/observe.h"

/* ---- findings.c: What the judges find: faults with their evidence, and counts of what held. */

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

struct Findings {
    Finding of[KINDS];
    Tally tally;
};

Requirement requirement_of(Kind kind);

/* Keeps the graver of two findings of a kind, and of equals the one that takes less typing. */
void note(Findings *findings, Kind kind, Finding finding);

/* ---- assignment.c: The three files that the handouts ask for, and their requirements. */

typedef struct {
    const char *name; /* of the file, without .c */
    const Game *game;
    bool has_computer;
    const char *size_name, *length_name; /* of its constants; the second may be NULL */
    const char *first_line;              /* that it must start with, before a name, or NULL */
    bool must_be_ansi;
    const char *asks[REQUIREMENTS]; /* in plain words; NULL for a requirement that it lacks */
} Assignment;

enum { PROJ5_C, OTHELLO_C, COMPUTER_C, ASSIGNMENT_COUNT };

extern const char *const REQUIREMENT_NAMES[REQUIREMENTS];
extern const char *const VERDICT_NAMES[];

/* ---- evidence.c: Makes findings that a person can check. */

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

/* ---- words.c: Reads results and scores from a program's own words. Only plain English counts; the
 * judges leave any other ending to a person. */

/* What the program calls the sides. */
typedef struct {
    const char *names[2]; /* of X and of O: lower-case words, each between spaces */
    char human;           /* who "you" is, or 0 between two people */
} Cast;

typedef struct {
    int endings;       /* a bit for each Ending that is told */
    const char *quote; /* the last line that tells one */
} Claim;

typedef struct {
    const char *quote; /* of a score that fits none of the boards, or NULL */
    int right;         /* how many others there were */
} Scores;

/* Lower-case words, numbers and single signs. Brackets and quotes are left out. */
Strings split_words(const char *line);

Claim find_results(Strings lines, const Cast *cast);

/* A score gives both sides' pieces, on one line or two. */
Scores check_scores(Strings lines, const Cast *cast, const Board boards[], int count);

/* In the line that tells Othello's result: "by" gives the margin, "with" the winner's pieces, and
 * two numbers side by side the score. */
bool has_wrong_number(const char *line, const Cast *cast, const Board *board);

/* Words such as "well done" can confirm an ending, but are too weak to contradict one. */
bool hints_at(Ending ending, const char *text, char human);

/* The side whose turn a prompt says it is, by its letter, or 0. */
char side_prompted(const char *prompt);

/* ---- dialogue.c: What a program says while a game is running, and what it calls the sides.
 * Against that, the words that end a game stand out. */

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

/* ---- setup.c: Judges what was learned of a program. Each departure from the handout is named here
 * once, and the games are then judged the program's way. */

#define MARKED_THAT_WAY "; the rest is marked that way"

void judge_setup(const Setup *setup, Findings *findings);

/* A range such as "between 0 and 6" should name the last column. One that still ends as it did at
 * the handout's size, after that was edited, is a number where a constant should be. */
void judge_range(const Setup *setup, Records records, Findings *findings);

/* ---- turns.c: Judges the boards of each turn: the typed move, its flips, and the computer's
 * reply. */

/* Who was at work when the program had to be stopped in this turn? */
Kind kind_of_trouble(const Setup *setup, const Turn *turn);

/* For the opening, or a legal entry in a game that was not over. */
void judge_turn(Scene scene, const Dialogue *dialogue, Findings *findings);

/* ---- guards.c: Judges what invalid entries lead to. */

/* Returns whether the entry was refused, so that the rest of the game can be judged. */
bool judge_invalid_entry(Scene scene, Findings *findings);

/* An invalid entry may cost the turn, or do harm that shows later. So a fault of a game with such
 * entries is the guard's if no game without them has its kind. */
void merge_guarded_game(const Record *record, const Findings *guarded, const Findings *plain,
                        Findings *findings);

/* ---- endings.c: Judges when a game ends, and what the program then says. */

/* A game that has ended when it should, and in words that are not plainly wrong. */
typedef struct {
    Scene scene;
    Ending truth;
    Strings lines; /* the fresh ones, with # for the counts of pieces */
    bool is_plain; /* or else its words are vague */
} Close;

typedef struct {
    Close *at;
    int count;
} Closes;

/* For the last turn of a game that counts: where it is over, or the program has ended it. */
void judge_ending(Scene scene, const Dialogue *dialogue, Findings *findings, Closes *closes);

/* Vague words are judged last, against those of the other endings. */
void judge_vague_endings(Closes closes, Findings *findings);

/* Has the program ended the game in this turn, rightly or not? */
bool has_program_stopped(Scene scene, const Dialogue *dialogue);

/* ---- games.c: Takes the judges through all games of one build. */

void judge_games(const Setup *setup, Records records, Findings *findings);

/* ---- text.c: Judges what can be told without playing: the builds, the header, the functions and
 * the words. Each returns the finding for one requirement, whatever its verdict. */

Finding judge_builds(const Assignment *assignment, Builds builds);
Finding judge_header(const Assignment *assignment, const Source *source, const Source *included);
Finding judge_functions(Functions functions);

/* The unknown words are those that the dictionary lacks, or NULL if there is no dictionary. */
Finding judge_spelling(Strings strings, const char *unknown_words);

/* ---- verdicts.c: Turns the findings of play into rows. Every finding is told, and an ok must be
 * earned. */

typedef struct {
    Setup setup;
    Findings findings;
    bool is_followed;        /* its layout was learned, and games were played */
    const char *obstacle;    /* why this stage could not be run at all, or NULL */
    const char *with_letter; /* the trouble that a letter in place of a move leads to, or NULL */
    const Assignment *plays; /* another game's assignment, if the file turns out to be that */
} Stage;

typedef struct {
    Verdict verdict;
    const char *evidence;                           /* one line */
    const char *picture, *typed, *screen, *replies; /* as in a Finding, but "" for none */
} Row;

typedef struct {
    const Assignment *assignment; /* NULL if the file could not be marked, which builds explains */
    Row rows[REQUIREMENTS];
    const char *warnings; /* of the compiler, one to a line */
} Marks;

Row row_of(Finding finding);

/* Fills in the rows from found_winner to result. Of the sanitized stage only complaints count. */
void add_rows_of_play(Marks *marks, const Stage *first, const Stage *sanitized);

/* At another size, a fault counts if it is of a kind that the handout's size did not show. */
Row row_of_sizes(const Assignment *assignment, const Stage *first, const Stage others[], int count);

#endif
