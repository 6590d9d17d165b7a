/* computer.c itself, and games with a value before each move. */
#define main computer_main
#include "computer.c"
#undef main

#define LEFT_OUT 5 /* one game in so many only measures the error */

static Game whole;

/* In pieces, before each move of that game, for its mover. */
static double values[SQUARES];

/* Fills in the moves and the values from a line of othello-valued.txt.
 * Returns the number of moves, or 0 at the end. */
static int read_game(void)
{
    char moves[2 * SQUARES + 1];
    int i;

    if (scanf("%128s", moves) != 1)
        return 0;
    for (i = 0; moves[2 * i] != '\0' && scanf("%lf,", &values[i]) == 1; i++) {
        whole.moves[i].column = moves[2 * i] - 'a';
        whole.moves[i].row = moves[2 * i + 1] - '1';
    }
    return i;
}

/* By Newton's method, since the tests link without the math library. */
static double square_root(double x)
{
    double root = 1;
    int i;

    for (i = 0; i < 50; i++)
        root = (root + x / root) / 2;
    return root;
}
