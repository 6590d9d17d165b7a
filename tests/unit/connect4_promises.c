/* Once a hint has proved a result, later hints still give it and hard achieves
 * it, though the budget is tiny and the table forgets all but three positions.
 */
/* Builds: N=6,BUDGET=150,TABLE_SIZE=3 N=5,BUDGET=60,TABLE_SIZE=3 */
#include "connect4_model.c"

static long won, tied, forgotten, thrown_away;

/* The result for X, as far as the hint has proved it. */
static int hint_for_x(Game *game, int *column)
{
    int said = read_hint(game, column);

    return said == UNPROVED || side_to_move(game) == 0 ? said : -said;
}

/* The loser plays at random. In a tie one side may stray, and then lose. */
static void play_out(Game *game, int proved, int strayer)
{
    int column, has_strayed = 0, result;

    while (!is_over(game)) {
        int said = hint_for_x(game, &column);

        forgotten += said != proved && !has_strayed;
        if (side_to_move(game) == strayer) {
            has_strayed = proved == 0;
            column = random_move(game);
        } else if (random_below(2)) {
            players[side_to_move(game)] = HARD;
            column = searched_move(game);
        }
        make_move(game, column);
    }
    result = found_winner(game->board, 'X') - found_winner(game->board, 'O');
    thrown_away +=
        result != proved && !(has_strayed && side_to_move(game) == strayer);
}

int main(void)
{
    static Game game;
    int round, column;

    for (round = 0; round < 2000; round++) {
        int proved;

        play_until(&game, SQUARES - 4 - random_below(8));
        while ((proved = hint_for_x(&game, &column)) == UNPROVED)
            make_move(&game, column);
        won += proved != 0;
        tied += proved == 0;
        play_out(&game, proved, proved == 0 ? round % 3 : proved > 0);
    }
    check("many wins and ties were proved", 1, won > 200 && tied > 50);
    check("hints that forgot a proved result", 0, forgotten);
    check("proved results that were thrown away", 0, thrown_away);
    return 0;
}
