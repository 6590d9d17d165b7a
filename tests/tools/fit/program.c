/* computer.c itself, and one of its games with a value before each move. */
#define main computer_main
#include "computer.c"
#undef main

static Game whole;

/* In pieces, before each move of that game, for its mover. */
static double values[SQUARES];

/* By Newton's method, since the tests link without the math library. */
static double square_root(double x)
{
    double root = 1;
    int i;

    for (i = 0; i < 50; i++)
        root = (root + x / root) / 2;
    return root;
}
