/* The follow-up rule never claims more than plain minimax finds: in every
 * position of the boards up to 4 by 4, and in seeded late positions of the
 * larger boards. */
/* Builds: N=1,F=2 N=2,F=2 N=3,F=2 N=3,F=3 N=3,F=4 N=4,F=2 N=4,F=3 N=4 */
/* Builds: N=5,F=3 N=5 N=5,F=5 N=6 N=6,F=5 N=7 N=8,F=6 */
#include "connect4_model.c"

static long ties_at_best, false_limits;
static long losses[2]; /* with an even and an odd number of empty squares */

/* The value is minimax's. */
static void check_limit(const Game *game, int value)
{
    int limit;

    set_up_search(workspace, game, TASKS[0]);
    limit = follow_up_limit(workspace);
    ties_at_best += limit == 0;
    losses[(SQUARES - game->move_count) % 2] += limit < 0;
    false_limits += sign(value) * (WIN + abs(value)) > limit;
}

/* A column is N + 1 bits: a 1, and then one for each token. */
static long number_of(const Game *game)
{
    long number = 0;
    int row, column;

    for (column = 0; column < N; column++) {
        int bits = 1;

        for (row = top_row(game, column); row < N; row++)
            bits = 2 * bits + (game->board[row][column] == 'X');
        number = number * (2 << N) + bits;
    }
    return number;
}

/* Plain minimax, which checks each position once and remembers its value. */
static int check_all_from(Game *game)
{
    static signed char values[1L << 20], is_known[1L << 20];
    long number = number_of(game);
    int column, best = -SQUARES;

    if (game->move_count == SQUARES)
        return 0;
    if (is_known[number])
        return values[number];
    for (column = 0; column < N; column++)
        if (is_valid_move(game, column)) {
            Game after = *game;
            int value = SQUARES - game->move_count;

            make_move(&after, column);
            if (!model_winner(after.board, game->turn))
                value = -check_all_from(&after);
            best = value > best ? value : best;
        }
    check_limit(game, best);
    is_known[number] = 1;
    values[number] = (signed char)best;
    return best;
}

static void check_late_positions(Game *game)
{
    int round;

    for (round = 0; round < 600; round++) {
        play_until(game, F == 3 ? 11 + round % 2 : 2 + round % 10);
        check_limit(game, minimax(game));
    }
}

int main(void)
{
    static Game game;

    reserve_search(TASKS[0]);
    new_game(&game);
    if (N <= 4)
        check_all_from(&game);
    else
        check_late_positions(&game);
    if (N >= 4 && F >= 4)
        check("the rule found ties, and losses of both kinds", 1,
              ties_at_best && losses[0] && losses[1]);
    check("false limits", 0, false_limits);
    return 0;
}
