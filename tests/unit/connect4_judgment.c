/* What the search prefers where it has no proof, on 7 by 7. No verdict depends
 * on this, so the tests of verdicts cannot see it go wrong. Each check states a
 * rule of thumb, and leaves the weights free. */
#include "connect4_model.c"

static Game trial;
static Search probe;

static void load(const char *moves)
{
    new_game(&trial);
    replay(&trial, moves);
    set_up_search(&probe, &trial);
}

static int rating(const char *moves, int side)
{
    load(moves);
    return rate_side(&probe, side);
}

/* What a threat in the first column adds, with one of the other side's in
 * other_row. The spare row N is out of the way. */
static int threat_rating(int side, int row, int other_row)
{
    load("");
    probe.squares[row * N].threats[side] = 1;
    probe.squares[other_row * N].threats[!side] = 1;
    return rate_side(&probe, side);
}

static void test_estimate(void)
{
    int i, harmful = 0;

    check("no tokens, no rating", 0, rating("", 0));
    check("the center beats the edge", 1, rating("3", 0) > rating("0", 0));
    check("the lowest line beats the highest", 1,
          probe.lines[0].worth > probe.lines[probe.line_count - 1].worth + 1);
    for (i = 0; i < probe.line_count; i++)
        harmful += probe.lines[i].worth < 0;
    check("lines in which a token does harm", 0, harmful);
    check("spoiled lines are lost", 1, rating("3 2", 0) < rating("3 0", 0));
    check("X likes the 3rd row", 1,
          threat_rating(0, 2, N) > threat_rating(0, 1, N));
    check("O likes the 2nd row", 1,
          threat_rating(1, 1, N) > threat_rating(1, 2, N));
    check("a threat in the top row counts", 1, threat_rating(1, N - 1, N) > 0);
    check("and one below the other's", 1, threat_rating(0, 2, 3) > 0);
    check("but none above it", 0, threat_rating(0, 2, 1));
    load("3 0 3");
    check("the side that is behind knows it", 1, estimate(&probe) < 0);
    check("an estimate costs budget", 1, probe.budget < 0);
}

/* The columns that are worth a look, the most promising first. */
static long order_of(const char *moves)
{
    long digits = 1;
    int i;

    load(moves);
    list_moves(&probe, &probe.choices);
    sort_moves(&probe, &probe.choices);
    for (i = 0; i < probe.choices.count; i++)
        digits = digits * 10 + probe.choices.columns[i];
    return digits;
}

/* Orders are written after a leading 1. */
static void test_order(void)
{
    check("from the center out, left first", 13241506, order_of(""));
    check("a win, and no block", 10, order_of("0 1 0 1 0 1"));
    check("both blocks", 115, order_of("2 2 3 3 4"));
    order_of("1 0 2 0 6 1 6 2");
    check("no move below O's threat", N - 1, probe.choices.count);
    order_of("0 6 0 5");
    check("a threat comes first", 0, probe.choices.columns[0]);
    order_of("");
    promote(&probe, &probe.choices, 2);
    check("a success moves up", 432,
          100 * probe.choices.columns[0] + 10 * probe.choices.columns[1] +
              probe.choices.columns[2]);
    check("and is remembered", 1, promise(&probe, 4) > promise(&probe, 2));
    check("as is a failure", 1, probe.squares[3].merit[0] < 0);
}

/* X is to move, on square 0. */
static void test_new_threats(void)
{
    int urgent, distant;

    load("");
    urgent = rate_new_threat(&probe, 0, 1);
    distant = rate_new_threat(&probe, 0, 1 + 2 * N);
    check("a threat that must be answered counts most", 1, urgent > distant);
    check("also right above the move", urgent, rate_new_threat(&probe, 0, N));
    check("a distant one counts too", 1, distant > 0);
    probe.squares[1 + N].threats[1] = 1;
    check("but not above one of O's", 0, rate_new_threat(&probe, 0, 1 + 2 * N));
    probe.squares[1].threats[0] = 1;
    check("and not twice", 0, rate_new_threat(&probe, 0, 1));
}

/* X makes three in a row with both ends open, and wins two moves later. */
static void test_forced_moves(void)
{
    load("2 2 3 3");
    probe.budget = BUDGET;
    check("forced moves cost no depth", WIN + SQUARES - 6,
          search(&probe, 1, WIN));
}

/* The columns that the player picks under 40 seeds, as bits. */
static int picks(const char *moves, const char *level)
{
    int picked = 0;

    load(moves);
    for (trial.seed = 0; trial.seed < 40; trial.seed++)
        picked |= 1 << think(&trial, find_player(level)).move;
    return picked;
}

static void test_picking_in_vain(void)
{
    order_of("");
    probe.budget = BUDGET;
    probe.result.depth = 1;
    probe.result.low = WIN;
    check("where no move is good enough, the first", 3,
          pick_move(&probe, &trial, 0));
    check("and each is tried only once", 1, probe.budget > BUDGET - 100);
}

int main(void)
{
    test_estimate();
    test_order();
    test_new_threats();
    test_forced_moves();
    test_picking_in_vain();
    check("hard takes either quickest win", 1 << 1 | 1 << 4,
          picks("2 2 3 3", "hard"));
    check("so does medium", 1 << 1 | 1 << 4, picks("2 2 3 3", "medium"));
    return 0;
}
