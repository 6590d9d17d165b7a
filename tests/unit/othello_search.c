/* Hints against plain minimax, on seeded positions near the end. A small BUDGET
 * cuts searches short, and a small table is crowded. */
/* Builds: TABLE_SIZE=5003 BOARD_SIZE=5,TABLE_SIZE=5003 */
/* Builds: BOARD_SIZE=4,BUDGET=800,TABLE_SIZE=3 */
/* Builds: BOARD_SIZE=9,TABLE_SIZE=5003 */
/* Builds: BOARD_SIZE=6,PLAIN_DEPTH=0,PLAIN_EMPTY=0,TABLE_SIZE=5003 */
#include "othello_model.c"

#define ROUNDS 40

static void test_hints(Game *game, int standard)
{
    int round, false_ones = 0, exact = 0, worse_moves = 0;

    for (round = 0; round < ROUNDS; round++) {
        Bounds claim;
        int move;

        play_until(game, standard, 1 + round % (standard ? 10 : 7));
        claim = read_hint(game, &move);
        exact += claim.low == claim.high;
        false_ones += !is_within(claim, value_now(game));
        worse_moves += !is_legal_move(game, nth_square(move)) ||
                       !is_within(claim, value_of(game, move));
    }
    check("false verdicts", 0, false_ones);
    check("moves that are invalid or miss a proved margin", 0, worse_moves);
    check("most are exact", 1, exact > ROUNDS / 2);
    check("all are exact", !IS_STARVED, exact == ROUNDS);
}

/* With chance left out, a position is rated like its mirror images in the two
 * diagonals, which leave the start as it is. A deeper look depends on the order
 * of equal moves. */
static void test_symmetry(Game *game, int standard)
{
    Task task = {1, 0, 1000000L, 0, 0};
    int round, i, unequal = 0;

    reserve_search(task);
    for (round = 0; round < 40; round++) {
        int score;

        play_until(game, standard, 3 + random_below(SQUARES - 7));
        score = think(game, task, NO_GOAL).score;
        for (i = 0; i < game->move_count; i++) {
            Square move = game->moves[i];
            int n = move.column * BOARD_SIZE + move.row;

            game->moves[i] =
                nth_square(round % 2 || BOARD_SIZE % 2 ? n : SQUARES - 1 - n);
        }
        rewind_game(game, game->move_count);
        unequal += think(game, task, NO_GOAL).score != score;
    }
    check("positions that are rated unlike their mirror image", 0, unequal);
}

int main(void)
{
    static Game game;
    int standard;

    for (standard = 0; standard < 2; standard++) {
        test_hints(&game, standard);
        test_symmetry(&game, standard);
    }
    return 0;
}
