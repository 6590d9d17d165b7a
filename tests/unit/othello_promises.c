/* Once a hint has proved a margin, later hints still give it and hard achieves
 * it, though the budget is tiny and the table forgets all but three positions.
 */
/* Builds: BOARD_SIZE=6,BUDGET=2000,TABLE_SIZE=3 */
#include "othello_model.c"

static long bounded, forgotten, thrown_away;

/* How much the hint promises to this side at least. */
static int promised_to(char side, Game *game, int *move)
{
    Bounds claim = read_hint(game, move);

    bounded += claim.low > 0 && claim.low < claim.high;
    return game->turn == side ? claim.low : -claim.high;
}

/* The other side plays at random, unless it has to hold a tie. */
static void play_out(Game *game, char side, int promise)
{
    Model end;
    int move;

    while (can_move(game)) {
        int now = promised_to(side, game, &move);

        forgotten += now < promise;
        promise = now > promise ? now : promise;
        if (game->turn != side && promise > 0)
            move = reading_order(random_move(game));
        else if (random_below(2))
            move = reading_order(other_move(game));
        play_move(game, nth_square(move));
    }
    end = model_of(game);
    thrown_away += (end.mover == side ? 1 : -1) * model_margin(&end) < promise;
}

int main(void)
{
    static Game game;
    int round, move;

    players[0] = players[1] = HARD;
    for (round = 0; round < 2000; round++) {
        play_until(&game, round % 2, 11);
        while (can_move(&game)) {
            Bounds claim = read_hint(&game, &move);

            if (claim.low >= 0)
                play_out(&game, game.turn, claim.low);
            else if (claim.high < 0)
                play_out(&game, opponent(game.turn), -claim.high);
            else
                play_move(&game, nth_square(move));
        }
    }
    check("many wins were proved before their margin", 1, bounded > 200);
    check("hints that forgot a proved margin", 0, forgotten);
    check("proved margins that were thrown away", 0, thrown_away);
    return 0;
}
