/* The rules and the greedy player, at whatever BOARD_SIZE. */
#include "othello_model.c"

static long wrong_moves, wrong_boards, wrong_choices, wrong_scores;

static void compare_square(const Position *position, int square)
{
    Model before = model_of(position), expected, actual;
    Position after = *position;
    int flips = model_move(&before, reading_order(square), &expected);

    wrong_moves += is_valid_move(position, square) != (flips >= 0);
    if (flips < 0)
        return;
    place_piece(&after, square);
    actual = model_of(&after);
    wrong_boards += memcmp(expected.grid, actual.grid, SQUARES) != 0 ||
                    expected.mover != actual.mover;
}

static int model_greedy(const Position *position)
{
    Model before = model_of(position), after;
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

    while (can_move(&game->now)) {
        for (i = 0; i < SQUARES; i++)
            compare_square(&game->now,
                           square_at(i % BOARD_SIZE, i / BOARD_SIZE));
        wrong_choices +=
            reading_order(computer_move(game)) != model_greedy(&game->now);
        make_move(game, random_move(game));
    }
    end = model_of(&game->now);
    wrong_scores +=
        model_margin(&end) !=
        final_score(&game->now, end.mover) - final_score(&game->now, end.other);
}

/* A piece in the middle, with a run of two in each direction of the mask. The
 * runs end in a piece, in a gap, or at the edge. */
static int count_star_flips(int mask, char end)
{
    char board[CELLS];
    int i, n, center = square_at(MIDDLE, MIDDLE);

    memset(board, EMPTY, CELLS);
    for (i = 0; i < 9; i++)
        for (n = 1; n <= 3 && (mask >> i & 1); n++)
            board[square_at(MIDDLE + n * (i % 3 - 1),
                            MIDDLE + n * (i / 3 - 1))] = n < 3 ? 'O' : end;
    return flip_pieces(board, center, 'X');
}

static void test_directions(void)
{
    int i, all = 0x1EF;

    for (i = 0; i < 9; i++)
        if (i != 4)
            check("flips in one direction", 2, count_star_flips(1 << i, 'X'));
    check("flips in all directions", 16, count_star_flips(all, 'X'));
    check("runs that end in a gap", 0, count_star_flips(all, EMPTY));
    check("runs that end at the edge", 0, count_star_flips(all, BORDER));
}

/* A pass counts as a move, and a finished game as one sequence. */
static long count_sequences(const Position *position, int length, int passed)
{
    Position after;
    long count = 0;
    int square;

    if (length == 0)
        return 1;
    for (square = 0; square < CELLS; square++)
        if (is_valid_move(position, square)) {
            after = *position;
            place_piece(&after, square);
            count += count_sequences(&after, length - 1, 0);
        }
    if (count > 0 || passed)
        return count > 0 ? count : 1;
    after = *position;
    after.turn = OPPONENT(after.turn);
    return count_sequences(&after, length - 1, 1);
}

static void test_sequences(Game *game)
{
    static const long HANDOUT[] = {12, 176, 3008, 57876};
    static const long AART_BIK[] = {4,    12,    56,     244,    1396,
                                    8200, 55092, 390216, 3005288};
    int i;

    new_game(game, 0);
    for (i = 0; i < 4; i++)
        check("sequences", HANDOUT[i], count_sequences(&game->now, i + 1, 0));
    new_game(game, 1);
    for (i = 0; i < 9; i++)
        check("tournament sequences", AART_BIK[i],
              count_sequences(&game->now, i + 1, 0));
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
