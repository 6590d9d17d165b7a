/* The positions of a game that a fit learns from, or is measured on. */

#define EMPTY_MOST 54 /* before that the openings are random */
#define EMPTY_LEAST 8 /* after that a search reaches the end */

/* Sets up the search on each of them, and passes on its value. */
static void visit_positions(void (*visit)(double value))
{
    static Game game;
    int i;

    rewind_game(&game, 0);
    for (i = 0; i < whole.move_count; i++) {
        int empty = count_pieces(&game, EMPTY);

        if (empty <= EMPTY_MOST && empty >= EMPTY_LEAST) {
            set_up_search(workspace, &game, TASKS[0]);
            visit(values[i]);
        }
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
