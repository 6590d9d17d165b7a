/* What analyze prints, against plain minimax near the end of a game, and that
 * it and hint give one verdict and a true reason. */
/* Builds: BOARD_SIZE=4,TABLE_SIZE=1009 */
/* Builds: BOARD_SIZE=5,BUDGET=100000,TABLE_SIZE=101 */
/* Builds: BOARD_SIZE=6,BUDGET=600,TABLE_SIZE=3 */
#include "othello_model.c"

#include "othello_reasons.c"

static Bounds claims[SQUARES];
static long misplaced, unlike_board, false_reasons, comparisons;

enum { AT_ONCE, CORNER, ONLY_MOVE, NO_KIND };
static long reasons[NO_KIND];

/* What a square of the analysis board says, in the terms of read_claim. */
static Bounds read_square_claim(const char *text)
{
    Bounds claim = {-UNPROVED, UNPROVED};
    int number = atoi(text + strspn(text, "~<>="));

    if (text[0] != '~' && text[0] != '<')
        claim.low = number;
    if (text[0] != '~' && text[0] != '>')
        claim.high = number;
    return claim;
}

static void read_board_row(const Game *game, int row)
{
    char line[200];
    int n;

    strtok(strcpy(line, next_line()), " ");
    for (n = row * BOARD_SIZE; n < (row + 1) * BOARD_SIZE; n++) {
        const char *text = strtok(NULL, " \n");
        Bounds claim = read_square_claim(text);

        if (is_legal_move(game, nth_square(n)))
            unlike_board +=
                claim.low != claims[n].low || claim.high != claims[n].high;
        else
            unlike_board += text[0] != piece_at(game, nth_square(n));
    }
}

/* The kind of reason that the hinted move is due, or NO_KIND for none. */
static int due_reason(const Game *game, int move)
{
    Model now = model_of(game), after, unused;
    int n, replies = 0, others = 0, losing = 0;

    model_move(&now, move, &after);
    for (n = 0; n < 2 * SQUARES; n++) {
        replies += model_move(&after, n / 2, &unused) >= 0;
        model_pass(&after);
    }
    if (replies == 0 && model_margin(&after) < 0)
        return AT_ONCE;
    if (move % BOARD_SIZE % (BOARD_SIZE - 1) == 0 &&
        move / BOARD_SIZE % (BOARD_SIZE - 1) == 0)
        return CORNER;
    for (n = 0; n < SQUARES; n++)
        if (n != move && model_move(&now, n, &unused) >= 0) {
            others++;
            losing += claims[n].high < 0;
        }
    return others > 0 && losing == others && claims[move].high >= 0 ? ONLY_MOVE
                                                                    : NO_KIND;
}

/* The line sets another move against the hinted one. */
static int is_true_comparison(const Game *game, int move, const char *line)
{
    comparisons++;
    return strncmp(line, "  compare ", 10) == 0 &&
           is_true_reason(game, line, read_square(line + 10), move);
}

static void check_reason(const Game *game, int move, const char *line)
{
    static const char *const WORDS[NO_KIND] = {
        "  it wins at once", "  it takes a corner", "  it is the only"};
    int kind = due_reason(game, move);

    if (kind == NO_KIND)
        false_reasons += line != NULL && !is_true_comparison(game, move, line);
    else {
        reasons[kind]++;
        false_reasons += line == NULL || strstr(line, WORDS[kind]) != line ||
                         next_line() != NULL;
    }
}

/* Fills in the claims, and returns the move of the last line. */
static int read_analysis(Game *game)
{
    int n;

    capture(analyze, game);
    for (n = 0; n < SQUARES; n++)
        if (is_legal_move(game, nth_square(n))) {
            const char *line = next_claim();

            claims[n] = read_claim(game, line);
            misplaced += read_square(line) != n;
        }
    next_claim();
    misplaced += next_line()[0] != game->turn;
    next_line();
    for (n = 0; n < BOARD_SIZE; n++)
        read_board_row(game, n);
    n = read_square(next_line() + strlen("hint: "));
    check_reason(game, n, next_claim());
    return n;
}

static void test_analyze(Game *game, int standard)
{
    int round, n, wrong = 0, lines = 0, exact = 0;

    for (round = 0; round < 42; round++) {
        play_until(game, standard, 1 + round % 7);
        read_analysis(game);
        for (n = 0; n < SQUARES; n++)
            if (is_legal_move(game, nth_square(n))) {
                wrong += !is_within(claims[n], value_of(game, n));
                exact += claims[n].low == claims[n].high;
                lines++;
            }
    }
    check("false lines of analyze", 0, wrong);
    check("many are exact", 1, exact > lines / 3);
    check("all are exact", !IS_STARVED, exact == lines);
}

static void test_one_verdict(Game *game, int standard)
{
    int round, n, changed = 0, unshared = 0;

    for (round = 0; round < (IS_STARVED ? 300 : 20); round++) {
        int first, move, last;
        Bounds said;

        play_until(game, standard, 4 + round % 8);
        read_hint(game, &first);
        said = read_hint(game, &move);
        changed += move != first;
        last = read_analysis(game);
        unshared +=
            claims[first].low < said.low || claims[first].high > said.high;
        said = read_hint(game, &move);
        changed += move != last;
        for (n = 0; n < SQUARES; n++)
            if (is_legal_move(game, nth_square(n)))
                unshared += claims[n].low > 0 && claims[n].low > said.low;
    }
    check("hints that differ from the one before", 0, changed);
    check("proofs that hint or analyze kept to itself", 0, unshared);
}

int main(void)
{
    static Game game;
    int standard;

    for (standard = 0; standard < 2; standard++) {
        test_analyze(&game, standard);
        test_one_verdict(&game, standard);
    }
    check("there were reasons of each kind", 1,
          reasons[AT_ONCE] && reasons[CORNER] && reasons[ONLY_MOVE]);
    check("and comparisons, where nothing is proved", 1,
          comparisons > 0 || !IS_STARVED);
    check("false or missing reasons", 0, false_reasons);
    check("misplaced lines", 0, misplaced);
    check("squares that differ from the list or the game", 0, unlike_board);
    return 0;
}
