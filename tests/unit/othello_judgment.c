/* What the search prefers where it has no proof, on 8 by 8. No verdict depends
 * on this, so the tests of verdicts cannot see it go wrong. Each check states a
 * rule of thumb, and leaves the weights free. */
#include "othello_model.c"

static Game trial;
static Search probe;

/* Without the taste of the dice, which would hide the symmetries. */
static void load(const Position *position)
{
    set_up_search(&probe, position, 0);
    memset(probe.taste, 0, sizeof probe.taste);
    probe.budget = BUDGET;
}

static int rating(const Position *position)
{
    load(position);
    return estimate(&probe, position);
}

/* What X makes of the top left corner, given how two rows start. */
static int corner_rating(const char *first_row, const char *second_row)
{
    new_game(&trial, 1);
    memcpy(trial.now.board + square_at(0, 0), first_row, strlen(first_row));
    memcpy(trial.now.board + square_at(0, 1), second_row, strlen(second_row));
    return rate_corner(trial.now.board, 0, 'X');
}

static void test_corners(void)
{
    int corner = corner_rating("X", ""), beside = corner_rating(".X", "");

    check("an empty corner", 0, corner_rating("", ""));
    check("a corner is good", 1, corner > 0);
    check("and as bad to lose", -corner, corner_rating("O", ""));
    check("a run from it is better", 1, corner_rating("XXX", "") > corner);
    check("but not after a gap", corner, corner_rating("X.X", ""));
    check("a lone piece beside it is bad", 1, beside < 0);
    check("but not one of a pair", 0, corner_rating(".XX", ""));
    check("the diagonal is worse", 1, corner_rating("", ".X") < beside);
    check("unless the corner is taken", corner, corner_rating("X", ".X"));
    new_game(&trial, 1);
    trial.now.board[square_at(0, 0)] = 'X';
    check("the estimate counts corners", 1, rating(&trial.now) > corner / 2);
}

/* X is to move at the start. d3 flips, c5 only touches O, and f3 neither. */
static void test_mobility(void)
{
    const char *board = trial.now.board;
    int flipping, touching;

    new_game(&trial, 1);
    flipping = rate_square(board, square_at(3, 2), 'X', 2);
    touching = rate_square(board, square_at(2, 4), 'X', 2);
    check("a move beats a contact", 1, flipping > touching && touching > 0);
    check("no contact", 0, rate_square(board, square_at(5, 2), 'X', 2));
    load(&trial.now);
    check("moves are good", 1, rate_mobility(&probe, board, 'X', 2) > 0);
    check("rating costs budget", 1, probe.budget < BUDGET);
    trial.now.pieces[0] = 1;
    check("a last piece is a danger", 1, rating(&trial.now) < 0);
}

static Position quarter_turn(const Position *position)
{
    Position turned = *position;
    int x, y;

    for (y = 0; y < BOARD_SIZE; y++)
        for (x = 0; x < BOARD_SIZE; x++)
            turned.board[square_at(BOARD_SIZE - 1 - y, x)] =
                position->board[square_at(x, y)];
    return turned;
}

static void test_symmetry(void)
{
    int count, lopsided = 0, partial = 0, perfect = 0;

    for (count = 0; count < 200; count++) {
        Position other;

        play_at_random(&trial, count % 2, 20 + count / 5);
        other = quarter_turn(&trial.now);
        lopsided += rating(&other) != rating(&trial.now);
        other.turn = OPPONENT(other.turn);
        partial += rating(&other) != -rating(&trial.now);
        perfect += abs(rating(&other)) >= PERFECT;
    }
    check("estimates that change when the board is turned", 0, lopsided);
    check("estimates on which the players disagree", 0, partial);
    check("estimates that pass for a proof", 0, perfect);
}

static int lookahead(const Position *position, int depth);

static int value_of(const Position *position, int square, int depth)
{
    Position after = *position;

    place_piece(&after, square);
    return -lookahead(&after, depth - 1);
}

/* Plain minimax over the program's own estimate. Nobody passes by the rules of
 * the assignment, so it uses those. */
static int lookahead(const Position *position, int depth)
{
    int square, best = INT_MIN;

    if (depth == 0)
        return rating(position);
    for (square = 0; square < CELLS; square++)
        if (is_valid_move(position, square)) {
            int value = value_of(position, square, depth);

            best = value > best ? value : best;
        }
    return best;
}

static void test_lookahead(void)
{
    int count, wrong_scores = 0, wrong_picks = 0, second_best = 0;

    for (count = 0; count < 12; count++) {
        int depth = 1 + count % 3, best, move, loss;

        play_at_random(&trial, 0, 4 * count);
        best = lookahead(&trial.now, depth);
        load(&trial.now);
        list_moves(&probe, &trial.now, &probe.choices, 0);
        deepen(&probe, &trial.now, depth);
        wrong_scores += probe.result.low != best || probe.result.high != best;
        move = pick_move(&probe, &trial, count % 2 * 10);
        loss = best - value_of(&trial.now, move, depth);
        wrong_picks += loss > count % 2 * 10;
        second_best += loss > 0;
    }
    check("scores that differ from plain minimax", 0, wrong_scores);
    check("moves that give away more than the slack", 0, wrong_picks);
    check("some use their slack", 1, second_best > 0);
}

/* Two digits for each move. */
static long order_of(const Moves *moves)
{
    long digits = 0;
    int i;

    for (i = 0; i < moves->count; i++)
        digits = digits * 100 + reading_order(moves->squares[i]);
    return digits;
}

/* The four first moves are alike: 19, 26, 37 and 44 in reading order. */
static void test_order(void)
{
    new_game(&trial, 1);
    load(&trial.now);
    list_moves(&probe, &trial.now, &probe.choices, square_at(5, 4));
    check("the favorite, then in order", 37192644L, order_of(&probe.choices));
    promote(probe.merit[0], &probe.choices, 2, 1);
    check("a success moves up", 26371944L, order_of(&probe.choices));
    list_moves(&probe, &trial.now, &probe.choices, 0);
    check("and is remembered, as are failures", 26441937L,
          order_of(&probe.choices));
    replay(&trial, "e6 f4 e3 f6 g5 d6 e7 f5");
    load(&trial.now);
    list_moves(&probe, &trial.now, &probe.choices, 0);
    check("the move that leaves no reply is first", square_at(2, 4),
          probe.choices.squares[0]);
    search(&probe, &trial.now, 2, PERFECT);
    check("and the table remembers it", square_at(2, 4),
          find_slot(&probe, &trial.now)->best);
}

static void test_equal_moves(void)
{
    int count = 0, picked[CELLS] = {0};

    new_game(&trial, 1);
    load(&trial.now);
    list_moves(&probe, &trial.now, &probe.choices, 0);
    deepen(&probe, &trial.now, 2);
    for (trial.seed = 0; trial.seed < 40; trial.seed++)
        count += picked[pick_move(&probe, &trial, 0)]++ == 0;
    check("the seeds pick each of the first moves", 4, count);
}

int main(void)
{
    test_corners();
    test_mobility();
    test_symmetry();
    test_lookahead();
    test_order();
    test_equal_moves();
    return 0;
}
