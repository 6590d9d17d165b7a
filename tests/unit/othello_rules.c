/* The rules and the greedy player, at whatever size. */
/* Builds: BOARD_SIZE=8 BOARD_SIZE=5 BOARD_SIZE=13 */
#include "othello_model.c"

static long wrong_moves, wrong_boards, wrong_choices, wrong_scores;

static void compare_square(const Game *game, int move)
{
    static Game after;
    Model before = model_of(game), expected;
    int flips = model_move(&before, move, &expected);

    wrong_moves += is_legal_move(game, nth_square(move)) != (flips >= 0);
    if (flips < 0)
        return;
    after = *game;
    play_move(&after, nth_square(move));
    wrong_boards += memcmp(expected.grid, after.board, SQUARES) != 0;
}

static int model_greedy(const Game *game)
{
    Model before = model_of(game), after;
    int move, best = -1, most = 0;

    for (move = SQUARES - 1; move >= 0; move--) {
        int flips = model_move(&before, move, &after);

        if (flips >= most) {
            most = flips;
            best = move;
        }
    }
    return best;
}

static void compare_game(Game *game)
{
    Model end;
    int i;

    while (can_move(game)) {
        for (i = 0; i < SQUARES; i++)
            compare_square(game, i);
        wrong_choices +=
            reading_order(computer_move(game)) != model_greedy(game);
        play_move(game, random_move(game));
    }
    end = model_of(game);
    wrong_scores += model_margin(&end) !=
                    final_score(game, end.mover) - final_score(game, end.other);
}

/* A move in the middle, with a run of O in each direction of the mask. Two
 * steps on, the runs end in the given piece; without one, they go on to the
 * edge. */
static int count_star_flips(int mask, char end)
{
    static Game game;
    int i, n, before;

    memset(game.board, EMPTY, sizeof game.board);
    game.turn = 'X';
    for (i = 0; i < 9; i++)
        for (n = 1; n <= (end ? 3 : 4) && (mask >> i & 1); n++) {
            int row = MIDDLE + n * (i / 3 - 1),
                column = MIDDLE + n * (i % 3 - 1);

            if (row < BOARD_SIZE && column < BOARD_SIZE)
                game.board[row][column] = n < 3 || !end ? 'O' : end;
        }
    before = count_pieces(&game, 'O');
    flip_pieces(&game, nth_square(MIDDLE * BOARD_SIZE + MIDDLE));
    return before - count_pieces(&game, 'O');
}

static void test_directions(void)
{
    int i, all = 0x1EF;

    for (i = 0; i < 9; i++)
        if (i != 4)
            check("flips in one direction", 2, count_star_flips(1 << i, 'X'));
    check("flips in all directions", 16, count_star_flips(all, 'X'));
    check("runs that end in a gap", 0, count_star_flips(all, EMPTY));
    check("runs that end at the edge", 0, count_star_flips(all, 0));
}

/* A pass counts as a move, and a finished game as one sequence. */
static long count_sequences(const Game *game, int length)
{
    long count = 0;
    int n;

    for (n = 0; n < SQUARES; n++)
        if (is_legal_move(game, nth_square(n))) {
            Game after;
            int rest = length - 1;

            if (rest > 0) {
                after = *game;
                play_move(&after, nth_square(n));
                rest -= after.turn == game->turn;
            }
            count += rest > 0 ? count_sequences(&after, rest) : 1;
        }
    return count > 0 ? count : 1;
}

static void test_sequences(Game *game)
{
    static const long HANDOUT[] = {12, 176, 3008, 57876};
    static const long AART_BIK[] = {4,    12,    56,     244,    1396,
                                    8200, 55092, 390216, 3005288};
    int i;

    new_game(game, 0);
    for (i = 0; i < 4; i++)
        check("sequences", HANDOUT[i], count_sequences(game, i + 1));
    new_game(game, 1);
    for (i = 0; i < 9; i++)
        check("tournament sequences", AART_BIK[i],
              count_sequences(game, i + 1));
}

int main(void)
{
    static Game game;
    int round;

    for (round = 0; round < 2 + 60000 / (SQUARES * SQUARES); round++) {
        new_game(&game, round % 2);
        compare_game(&game);
    }
    check("moves judged wrongly", 0, wrong_moves);
    check("boards flipped wrongly", 0, wrong_boards);
    check("wrong choices of greedy", 0, wrong_choices);
    check("wrong final scores", 0, wrong_scores);
    if (BOARD_SIZE == 8) {
        test_directions();
        test_sequences(&game);
    }
    return 0;
}
