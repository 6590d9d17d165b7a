/* The marker's driver. Each file has one job, and declares it here. */
#ifndef MARKER_H
#define MARKER_H

#define _DEFAULT_SOURCE /* POSIX, and wait4 */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define MOST 12 /* squares across, at any size that is tried */

typedef struct {
    char *bytes;
    size_t length, room;
} Text;

typedef struct {
    char at[MOST * MOST]; /* X, O or a dot, in reading order */
} Board;

/* clang-format off */
typedef enum { PROJ5, OTHELLO, COMPUTER, UNKNOWN } Assignment;
typedef enum { BUILDS, HEADER, FOUND_WINNER, START, MOVES, FLIPS, GUARDS, OPPONENT,
               GREEDY, RESULT, SIZES, FUNCTIONS, SPELLING, REQUIREMENTS } Requirement;
typedef enum { SKIP, OK, LOOK, FAIL } Verdict; /* a later one replaces an earlier */
typedef enum { X_WINS, O_WINS, TIE, LAST_SQUARE_WINS, ENDINGS, NO_ENDING } Ending;
typedef enum { WAITING, ENDED, CRASHED, LOOPED, FLOODED, OUT_OF_MEMORY, SILENT, COMPLAINED } State;
typedef enum { AS_GIVEN, PLAYABLE, CALLABLE } Form; /* the last lets found_winner be called */
/* clang-format on */

/* The submission, as it is built just now. */
typedef struct {
    Assignment assignment;
    int size, length; /* N or BOARD_SIZE, and F */
    int is_edited, is_sanitized;
    int can_call;    /* found_winner */
    int is_on_trial; /* while a layout is tried out, nothing is blamed */
} Build;

/* How it draws a board and takes a move. */
typedef struct {
    const char *tokens;      /* what stands for X and O */
    char sample[256];        /* a row of the first board */
    char empty;              /* what stands for no token */
    int left, across;        /* the first cell's place in a line, and the step */
    int down;                /* lines from one row to the next */
    int first;               /* what it calls the first column: 0 or 1 */
    int corner[2];           /* the column and row of Othello's first X */
    int is_row_first;        /* of the two numbers */
    char between;            /* the two numbers: a space, a comma or a line end */
    char second_prompt[256]; /* where that is a line end */
    int is_lost;             /* the marker cannot follow */
} Layout;

/* The program that is running, or ran last. */
typedef struct {
    State state;
    int status;
    Text reply;         /* plain text since the last entry */
    Text screen, input; /* all of the run */
} Run;

typedef struct {
    Board board;
    char turn, human;    /* human is 0 if both sides are */
    char refused[20];    /* the last invalid entry, if there was one */
    int reply;           /* the computer's last square, or -1 */
    int is_second_round; /* have all endings been seen before? */
    int has_held_before; /* when it was played without invalid entries */
    Text opening, last_reply;
} Game;

extern Build build;
extern Layout layout;
extern Run run;

/* text.c: growing strings and patterns */
const char *chars(const Text *text);
void clear(Text *text);
void add_bytes(Text *text, const char *bytes, size_t count);
void add(Text *text, const char *format, ...);
const char *format(const char *form, ...);
const char *find(const char *text, const char *pattern, int group);
const char *next_line(const char **text);
const char *last_line(const char *text);

/* run.c: processes under limits */
void end_runs_on_signals(void);
void start_program(int number);
void send_line(const char *line, int wish);
void stop_program(void);
int run_script(const char *script, const char *argument);
const char *trouble(void);

/* source.c: the submission's text */
int read_source(const char *path);
int is_utf16(void);
void check_header(void);
void check_functions(void);
int can_edit_sizes(void);
void write_source(Form form);

/* compile.c */
int check_builds(const char *path);
int compile_for_play(Form form);
const char *compiler_error(void);

/* screen.c: boards in text */
void add_plain(Text *text, const char *bytes, size_t count);
const char *side_note(const char *line);
int find_tokens(const char *line, int places[], int most);
int is_row(const char *line);
int read_boards(const char *text, const Board *likely, Board boards[], int most);
int has_unread_rows(const char *text, const char *opening);

/* words.c: results and scores in text */
int find_results(const char *text, char human_side, Text *quote);
const char *find_wrong_score(const char *text, const Board boards[], int count, char human_side);
int has_wrong_number(const char *line, const Board *board);
char side_prompted(const char *prompt);

/* dialogue.c: what the program says */
void forget_endings(void);
void forget_dialogue(void);
void note_dialogue(const char *text);
int is_like(const char *line, const char *another);
int counts_players_from_zero(void);
const char *fresh_lines(const char *text);
const char *first_words(const char *text);
void check_labels(const char *text);
void check_range(const char *text);
void check_score(const Game *game, const Board boards[], int count);
void judge_result(const Game *game);
void check_spelling(void);

/* model.c: the rules, and how to reach an ending */
void seed_dice(int seed);
int random_below(int limit);
int squares(void);
char other(char side);
int count_of(const Board *board, char piece);
int is_same(const Board *one, const Board *another);
void set_up(Board *board);
int is_legal(const Board *board, int square);
int play(const Board *before, int square, char mover, Board *after);
int list_moves(const Board *board, int moves[]);
int most_flips(const Board *board, char mover, int *square);
Ending ending_of(const Board *board);
Ending goal_of(const Board *board);
int steer(const Board *board, char mover, char human, Ending goal, int style);

/* turn.c: one entry, and the judgment of its reply */
const char *name_of(int square);
void launch(int number);
void type_move(int column, int row, int wish);
int open_game(Game *game, int number);
int play_turn(Game *game, int square, int wish);
int try_invalid(Game *game, int column, int row, const char *kind);

/* connect4.c and othello.c: what is particular to each */
int learn_connect4(void);
int try_connect4_guard(Game *game, int kind);
void forget_picks(void);
int note_pick(const Board *before, int own_square, int square);
void check_randomness(void);
void check_found_winner(void);
int learn_othello(void);
int try_othello_guard(Game *game, int kind);

/* games.c: which games are played */
void check_play(void);

/* findings.c: the verdicts of one file */
typedef struct {
    Verdict verdict;
    Text evidence, picture; /* a line, and the boards or screen behind it */
    Text input, screen;     /* for --keep */
} Finding;

extern Finding findings[REQUIREMENTS];
void withdraw(Requirement requirement);
int has_failed_in_play(void);
const char *size_name(void);
const char *whole_screen(void);
void judge(Requirement requirement, Verdict verdict, const char *evidence);
void blame(Requirement requirement, Verdict verdict, const char *cause, const char *picture);
const char *side_by_side(const Board *before, const Board *right, const Board *shown);
const char *last_screen(void);
Verdict verdict_of(Requirement requirement);

/* report.c */
typedef struct {
    int file_count, wants_csv;
    const char *keep_folder; /* or NULL */
} Request;

extern Request request;
void print_safely(FILE *out, const char *text);
void begin_file(const char *path);
void report_file(const char *path);
int end_report(void);

#endif
