/* Fits the weights of computer.c. run.sh builds it, and tests/README.md gives
 * the method. Standard input has the tournament games with their values. */
#define main computer_main
#include "computer.c"
#undef main

#define STAGES ((int)(sizeof **WEIGHTS / sizeof ***WEIGHTS))
#define UNKNOWNS (TERMS * STAGES)
#include "least_squares.c"

#define LEFT_OUT 5     /* one game in so many only measures the error */
#define EMPTY_MOST 54  /* before that the openings are random */
#define EMPTY_LEAST 8  /* after that a search reaches the end */
#define ROUNDS 16      /* of games under the assignment's rules */
#define GAMES 500      /* in each */
#define POOLED 5       /* the last rounds, which are fitted together */
#define DEPTH 2        /* of the search that plays and labels them */
#define RANDOM_MOVES 3 /* in a hundred */
#define HINDSIGHT 0.95 /* how much of a label comes from the next one */

static const char *const NAMES[TERMS] = {
#include "names"
};

static Sums fitted, left_out;
static double
    values[SQUARES]; /* before each move of the history, for its mover */

static int *weight(int unknown)
{
    return &WEIGHTS[unknown / STAGES][options.standard][unknown % STAGES];
}

static void set_weights(const double weights[UNKNOWNS])
{
    int i;

    for (i = 0; i < UNKNOWNS; i++)
        *weight(i) = (int)(100 * weights[i] + (weights[i] < 0 ? -0.5 : 0.5));
}

/* The estimate is linear, so a weight's factor is what one more piece of it
 * adds. */
static void add_position(Sums *sums, const Game *game, double value)
{
    double row[UNKNOWNS + 1];
    long rating;
    int i;

    set_up_search(workspace, game, TASKS[0]);
    rating = rate(workspace, workspace->path);
    for (i = 0; i < UNKNOWNS; i++) {
        *weight(i) += 100;
        row[i] = (double)(rate(workspace, workspace->path) - rating) / 10000;
        *weight(i) -= 100;
    }
    row[UNKNOWNS] = value;
    add_example(sums, row);
}

static void add_game(int number, int count)
{
    int i;

    for (i = SQUARES - 4 - EMPTY_MOST;
         i < count && i <= SQUARES - 4 - EMPTY_LEAST; i++)
        add_position(number % LEFT_OUT == 0 ? &left_out : &fitted,
                     game_after(i), values[i]);
}

/* Sets the weights, and returns their error on the games that were left out. */
static double fit_without(int term)
{
    double weights[UNKNOWNS];

    solve(&fitted, term * STAGES, STAGES, weights);
    set_weights(weights);
    return error_of(&left_out, weights);
}

static void report(const char *rules)
{
    double error = fit_without(TERMS);
    int term;

    printf(
        "%s: an error of %.2f pieces on %ld positions left out, and without "
        "one term:\n",
        rules, error, left_out.count);
    for (term = 0; term < TERMS; term++)
        printf("  %-13s%+.2f%s", NAMES[term], fit_without(term) - error,
               term % 3 == 2 || term == TERMS - 1 ? "\n" : "  ");
    fit_without(TERMS);
}

/* Fills in the history and the values. Returns the number of moves, or 0 at the
 * end. */
static int read_game(void)
{
    char moves[2 * SQUARES + 1];
    int i;

    if (scanf("%128s", moves) != 1)
        return 0;
    for (i = 0; moves[2 * i] != '\0' && scanf("%lf,", &values[i]) == 1; i++) {
        history[i].column = moves[2 * i] - 'a';
        history[i].row = moves[2 * i + 1] - '1';
    }
    return i;
}

static void start_afresh(int standard)
{
    options.standard = standard;
    memset(&fitted, 0, sizeof fitted);
    memset(&left_out, 0, sizeof left_out);
}

static void fit_tournament(void)
{
    int number, count;

    start_afresh(1);
    for (number = 0; (count = read_game()) > 0; number++)
        add_game(number, count);
    report("tournaments");
}

/* A label is the search's score, drawn toward what came of its move
 * (TD(lambda)). */
static int play_labeled_game(void)
{
    static Game game;
    int i, is_random[SQUARES];

    for (rewind_game(&game, 0); can_move(&game);) {
        Task task = {DEPTH, 50, BUDGET, 0};
        Result best;

        i = game.move_count;
        task.depth = SQUARES - 4 - i <= 6 ? DEPTH_MAX : DEPTH;
        best = think(&game, task, -PERFECT);
        values[i] = (double)best.score / PIECE;
        is_random[i] =
            i < 4 || scramble(roll_dice(&game) + 1) % 100 < RANDOM_MOVES;
        record_move(&game,
                    is_random[i] ? random_move(&game) : square_of(best.move));
    }
    for (i = game.move_count - 2; i >= 0; i--)
        if (!is_random[i])
            values[i] += HINDSIGHT * (-values[i + 1] - values[i]);
    return game.move_count;
}

/* Starts from nothing but the lead, so the result does not depend on the table.
 */
static void fit_assignment(void)
{
    int round, i;

    start_afresh(0);
    for (i = 0; i < UNKNOWNS; i++)
        *weight(i) = i / STAGES == LEAD ? 100 : 0;
    for (round = 0; round < ROUNDS; round++) {
        if (round <= ROUNDS - POOLED)
            start_afresh(0);
        for (i = 0; i < GAMES; i++) {
            options.seed = (unsigned long)(round * GAMES + i);
            add_game(i, play_labeled_game());
        }
        fit_without(TERMS);
        fputc('.', stderr);
    }
    fputc('\n', stderr);
    report("the assignment");
}

/* How close a short search comes to the values of the games that are left out.
 */
static void compare_margins(void)
{
    static const int MARGINS[] = {0, 1, 2, 3, 4, 6, 9, 64};
    const Task task = {DEPTH_MAX, 0, BUDGET / 200, 0};
    double squares[sizeof MARGINS / sizeof *MARGINS] = {0};
    int number, count, i, m, positions = 0,
                             margins = sizeof MARGINS / sizeof *MARGINS;

    options.standard = 1;
    for (number = 0; (count = read_game()) > 0; number++)
        for (i = 14 + number % 3;
             number % LEFT_OUT == 0 && i < count && i <= 38;
             i += 3, positions++)
            for (m = 0; m < margins; m++) {
                double miss;

                MARGIN = MARGINS[m] * PIECE;
                miss =
                    (double)think(game_after(i), task, -PERFECT).score / PIECE -
                    values[i];
                squares[m] += miss * miss;
            }
    for (m = 0; m < margins; m++)
        printf("a margin of %d pieces: an error of %.2f\n", MARGINS[m],
               square_root(squares[m] / positions));
}

static void print_table(void)
{
    int term, rules, stage;

    puts("static const int WEIGHTS[TERMS][2][3] = {");
    for (term = 0; term < TERMS; term++) {
        for (rules = 0; rules < 2; rules++)
            for (stage = 0; stage < STAGES; stage++)
                printf("%s%5d",
                       stage > 0   ? ", "
                       : rules > 0 ? "}, {"
                                   : "    {{",
                       WEIGHTS[term][rules][stage]);
        printf("}}, /* %s */\n", NAMES[term]);
    }
    puts("};");
}

int main(int argc, char **argv)
{
    const char *part = argc > 1 ? argv[1] : "";

    if (!can_think(TASKS[0]))
        return 1;
    if (strcmp(part, "margin") == 0) {
        compare_margins();
        return 0;
    }
    if (strcmp(part, "assignment") != 0)
        fit_tournament();
    if (strcmp(part, "tournament") != 0)
        fit_assignment();
    print_table();
    return 0;
}
