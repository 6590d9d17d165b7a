/* What analyze prints, against plain minimax near the end of a game, and that
 * it and hint give one verdict and a true reason. */
/* Builds: N=5,BUDGET=2000,TABLE_SIZE=101 */
/* Builds: N=4,F=3,TABLE_SIZE=1009 N=5,BUDGET=20000,TABLE_SIZE=1009 */
/* Builds: N=5,BUDGET=60,TABLE_SIZE=3 N=6,BUDGET=40,TABLE_SIZE=3 */
#include "connect4_model.c"

static long all_lines, open_lines, false_lines, loose_bounds;

static void check_analysis(Game *game, const char *line)
{
    int column = atoi(line + 7), value = value_of(game, column), moves;
    int true_moves = (SQUARES - game->move_count - abs(value)) / 2 + 1;
    char winner;

    all_lines++;
    if (sscanf(line, "Column %*d : %c wins within %d", &winner, &moves) == 2) {
        int said = winner == "XO"[game->move_count % 2] ? 1 : -1;

        false_lines += said != sign(value) || moves < true_moves;
        loose_bounds += moves > true_moves;
    } else if (strstr(line, ": a tie.") != NULL) {
        false_lines += value != 0;
    } else {
        open_lines++;
    }
}

static void test_analyze(Game *game)
{
    int round, column, valid = 0;

    for (round = 0; round < 100; round++) {
        const char *line;

        play_until(game, 1 + round % 10);
        capture(analyze, game);
        while ((line = next_line()) != NULL && line[0] == 'C')
            check_analysis(game, line);
        for (column = 0; column < N; column++)
            valid += is_valid_move(game, column);
    }
    check("lines of analyze", valid, all_lines);
    check("false ones", 0, false_lines);
    check("most are proved", 1, open_lines < all_lines / 2);
    if (!IS_STARVED) {
        check("those that are not", 0, open_lines);
        check("wins that come sooner than they say", 0, loose_bounds);
    }
}

/* 1, 0 or -1 for the side to move, or UNPROVED. */
static int read_outcome(const Game *game, const char *line)
{
    const char *wins = strstr(line, " wins");

    if (wins != NULL)
        return wins[-1] == game->turn ? 1 : -1;
    return strstr(line, "a tie") != NULL ? 0 : UNPROVED;
}

/* Returns the best outcome that analyze proves for the whole position. */
static int read_analysis(Game *game, int outcomes[N])
{
    const char *line;
    int best = -1;

    capture(analyze, game);
    while ((line = next_line()) != NULL && line[0] == 'C') {
        int outcome = outcomes[atoi(line + 7)] = read_outcome(game, line);

        if (best != 1 && (outcome == 1 || outcome > best))
            best = outcome;
    }
    return best;
}

static void test_one_verdict(Game *game)
{
    int round, changed = 0, unshared = 0, refuted = 0, forgotten = 0;

    for (round = 0; round < 300; round++) {
        int first, column, said, best, outcomes[N];

        play_until(game, 6 + round % 10);
        said = read_hint(game, &first);
        changed += read_hint(game, &column) != said || column != first;
        best = read_analysis(game, outcomes);
        unshared += said != UNPROVED && outcomes[first] != said;
        said = read_hint(game, &column);
        unshared += best != UNPROVED && said != best;
        refuted += outcomes[column] == -1 && said != -1;
        first = random_move(game);
        make_move(game, first);
        if (!is_over(game) && outcomes[first] != UNPROVED)
            forgotten += read_hint(game, &column) != -outcomes[first];
    }
    check("second hints that differ", 0, changed);
    check("proofs that hint or analyze kept to itself", 0, unshared);
    check("hints that analyze had refuted", 0, refuted);
    check("proofs that were forgotten after the move", 0, forgotten);
}

/* The hint is played and taken back, with a hint in between. */
static void test_undo(Game *game)
{
    int round, changed = 0;

    for (round = 0; round < 300; round++) {
        int first, column, said, count = SQUARES - 8 - round % 8;

        play_until(game, SQUARES - count);
        said = read_hint(game, &first);
        make_move(game, first);
        if (!is_over(game))
            read_hint(game, &column);
        rewind_game(game, count);
        changed += read_hint(game, &column) != said || column != first;
    }
    check("hints that undo changed", 0, changed);
}

/* Does analyze prove that this column loses, and not that all do? */
static int is_refuted_by_analyze(Game *game, int column)
{
    int outcomes[N];

    return read_analysis(game, outcomes) != -1 && outcomes[column] == -1;
}

/* The move of hint and of hard, in the same run and in a new one with
 * another seed. */
static void test_advice_stands(Game *game)
{
    int round, unproved = 0, refuted = 0, other_moves = 0;

    for (round = 0; round < 300; round++) {
        int column;

        play_until(game, SQUARES - 2 - round % (SQUARES / 2));
        unproved += read_hint(game, &column) == UNPROVED;
        refuted += is_refuted_by_analyze(game, column);
        forget_searches();
        options.seed++;
        refuted += is_refuted_by_analyze(game, column);
        options.seed--;
        forget_searches();
        players[side_to_move(game)] = HARD;
        other_moves += searched_move(game) != column;
    }
    check("there were hints without a proof", 1, unproved > 20 || N < 5);
    check("hints that analyze then refutes", 0, refuted);
    check("moves of hard that differ from the hint", 0, other_moves);
}

enum { WINS, BLOCKS, MAKES_TWO, ONLY_MOVE, KINDS };

/* The kind of reason that the hinted move is due, or KINDS for none. */
static int due_reason(Game *game, int move, const int outcomes[N])
{
    Game after = *game;
    int column, side = side_to_move(game), threats = 0, others = 0, losing = 0;

    if (would_win(game, move, side))
        return WINS;
    if (would_win(game, move, !side))
        return BLOCKS;
    make_move(&after, move);
    for (column = 0; column < N; column++) {
        int is_other = column != move && is_valid_move(game, column);

        threats += would_win(&after, column, side);
        others += is_other;
        losing += is_other && outcomes[column] == -1;
    }
    if (threats > 1 && !has_win(&after, !side))
        return MAKES_TWO;
    return others > 0 && losing == others && outcomes[move] != -1 ? ONLY_MOVE
                                                                  : KINDS;
}

static void test_reasons(Game *game)
{
    static const char *const WORDS[KINDS] = {"  It wins at once", "  It blocks",
                                             "  It makes two threats",
                                             "  It is the only"};
    int round, wrong = 0, kinds = 0, seen[KINDS + 1] = {0};

    for (round = 0; round < 400; round++) {
        int column, kind, outcomes[N];
        const char *line;

        play_until(game,
                   round % 2 ? 4 + round % 7 : SQUARES - 2 - round / 2 % 7);
        read_analysis(game, outcomes);
        read_hint(game, &column);
        line = next_line();
        kind = due_reason(game, column, outcomes);
        kinds += seen[kind]++ == 0;
        wrong += kind == KINDS
                     ? line != NULL
                     : line == NULL || strstr(line, WORDS[kind]) != line;
    }
    check("kinds of reason that came up, none included", KINDS + 1, kinds);
    check("false or missing reasons", 0, wrong);
}

int main(void)
{
    static Game game;

    test_analyze(&game);
    test_one_verdict(&game);
    test_undo(&game);
    test_advice_stands(&game);
    test_reasons(&game);
    return 0;
}
