/* How a program wants to be typed at: its opening questions, and how it names a square. */
#ifndef MANNERS_H
#define MANNERS_H

#include "observe/program.h"

#define FIRST_NAME "Ann" /* for a program that asks for the players' names */
#define SECOND_NAME "Bob"
#define NO_ROW '\0' /* as the first row of a notation: a move names only its column */

typedef struct {
    char first_column, first_row; /* what it calls them: 0, 1, a or A */
    bool is_row_first;
    const char *between; /* the two: a space, a line end, another sign or nothing */
} Notation;

typedef struct {
    Strings answers; /* to its opening questions */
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

#endif
