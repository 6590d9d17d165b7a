/* The rules of both games, written a second time and in another way than in the
 * programs. A grid has size * size squares in reading order. */
#ifndef RULES_H
#define RULES_H

/* Connect-4: are there so many of this token next to each other in a line? */
int has_line(const char *grid, int size, int length, char token);

/* The same, for the token on this square and the lines through it. */
int has_line_through(const char *grid, int size, int length, int square);

/* Othello, where an empty square is a dot: the pieces around an empty square.
 */
int count_neighbors(const char *grid, int size, int square);

/* Copies the grid with a piece placed, and returns how many that flips. */
int place_and_flip(const char *before, char *after, int size, int square,
                   char mover);

#endif
