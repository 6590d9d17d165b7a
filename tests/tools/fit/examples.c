/* The positions of a game that a fit learns from, or is measured on. */

#define EMPTY_MOST 54 /* before that the openings are random */
#define EMPTY_LEAST 8 /* after that a search reaches the end */

/* Passes on each of them, with its value. */
static void visit_positions(void (*visit)(const Position *p, double value))
{
    static Game game;
    int i;

    rewind_game(&game, 0);
    for (i = 0; i < whole.move_count; i++) {
        Position p;

        copy_position(&p, &game);
        if (p.empty <= EMPTY_MOST && p.empty >= EMPTY_LEAST)
            visit(&p, values[i]);
        play_move(&game, whole.moves[i]);
    }
}

static double in_pieces(long rating)
{
    return (double)rating / 10000;
}

static int nearest_int(double x)
{
    return (int)(x + (x < 0 ? -0.5 : 0.5));
}
