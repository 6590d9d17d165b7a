/* Hints and the searching players against plain minimax, on seeded positions
 * near the end. A small BUDGET cuts searches short, and a small table is
 * crowded. */
/* Builds: TABLE_SIZE=5003 N=4,F=3,TABLE_SIZE=101 N=5,BUDGET=60,TABLE_SIZE=3 */
#include "connect4_model.c"

#define ROUNDS 150

static void test_hints(Game *game)
{
    int round, false_ones = 0, proved = 0, worse_moves = 0;

    for (round = 0; round < ROUNDS; round++) {
        int column, said, value;

        do
            play_until(game, 1 + round % 10);
        while (round % 4 != 0 && has_win(game, side_to_move(game)));
        said = read_hint(game, &column);
        value = minimax(game);
        proved += said != UNPROVED;
        false_ones +=
            said != UNPROVED &&
            (said != sign(value) || said != sign(value_of(game, column)));
        worse_moves += value_of(game, column) != value;
    }
    check("false verdicts", 0, false_ones);
    check("most are proved", 1, proved > ROUNDS / 2);
    check("all are proved", !IS_STARVED, proved == ROUNDS);
    if (!IS_STARVED)
        check("moves that win later or lose sooner", 0, worse_moves);
}

static void test_wins_and_blocks(Game *game, const char *level)
{
    int round, chances = 0, missed = 0;

    for (round = 0; round < 30; round++) {
        int side;

        play_until(game, 2 + random_below(SQUARES / 2));
        side = side_to_move(game);
        players[side] = parse_player(level);
        side = has_win(game, side) ? side : !side;
        if (has_win(game, side)) {
            chances++;
            missed += !would_win(game, searched_move(game), side);
        }
    }
    check("there were wins to take or block", 1, chances > 10);
    check(level, 0, missed);
}

/* With chance left out, a position is rated like its mirror image. */
static void test_symmetry(Game *game)
{
    Task task = {2, 1, 1000000L, 0, 0, NOTHING, 0};
    int round, i, unequal = 0;

    reserve_search(task);
    for (round = 0; round < 30; round++) {
        int count = 1 + round % (SQUARES / 3), score;

        play_until(game, SQUARES - count);
        score = think(game, task, NO_GOAL).score;
        new_game(game);
        for (i = 0; i < count; i++)
            make_move(game, N - 1 - game->moves[i]);
        if (!has_win(game, 0) && !has_win(game, 1))
            unequal += think(game, task, NO_GOAL).score != score;
    }
    check("positions that are rated unlike their mirror image", 0, unequal);
}

int main(void)
{
    static Game game;

    test_hints(&game);
    test_symmetry(&game);
    test_wins_and_blocks(&game, "easy");
    test_wins_and_blocks(&game, "medium");
    test_wins_and_blocks(&game, "hard");
    return 0;
}
