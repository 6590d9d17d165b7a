/* Reads results and scores from a program's own words. Only plain English counts; the judges leave
 * any other ending to a person. */
#ifndef WORDS_H
#define WORDS_H

#include "base/text.h"
#include "games/board.h"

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

#endif
