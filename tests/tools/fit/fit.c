/* Fits the weights of computer.c, by the method in tests/README.md. run.sh
 * makes them variables, and defines TERM_NAMES and GAMES. */
#include "valued.c"

#define STAGES ((int)(sizeof **WEIGHTS / sizeof ***WEIGHTS))
#define UNKNOWNS (TERMS * STAGES)
#include "least_squares.c"

#define EMPTY_MOST 54  /* before that the openings are random */
#define EMPTY_LEAST 8  /* after that a search reaches the end */
#define ROUNDS 16      /* of so many GAMES under the assignment's rules */
#define POOLED 5       /* the last rounds, which are fitted together */
#define DEPTH 2        /* of the search that plays and labels them */
#define SOLVED 6       /* with so few empty squares it goes to the end */
#define OPENING 4      /* so many moves are random, and of the others */
#define RANDOM_MOVES 3 /* so many in a hundred */
#define HINDSIGHT 0.95 /* how much of a label comes from the next one */

static const char *const NAMES[TERMS] = {TERM_NAMES};

static Sums fitted, left_out;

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
         i < count && i <= SQUARES - 4 - EMPTY_LEAST; i++) {
        rewind_game(&whole, i);
        add_position(number % LEFT_OUT == 0 ? &left_out : &fitted, &whole,
                     values[i]);
    }
}

/* Sets the weights, and returns their error on the games that were left out.
 * Without TERMS means with all. */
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
    int i, is_random[SQUARES] = {0};

    for (rewind_game(&whole, 0); can_move(&whole);) {
        Task task = {DEPTH, 50, BUDGET, 0, 0};
        Result best;

        i = whole.move_count;
        task.depth = SQUARES - 4 - i <= SOLVED ? DEPTH_MAX : DEPTH;
        best = think(&whole, task, -PERFECT);
        values[i] = (double)best.score / PIECE;
        is_random[i] =
            i < OPENING || scramble(roll_dice(&whole) + 1) % 100 < RANDOM_MOVES;
        play_move(&whole,
                  is_random[i] ? random_move(&whole) : square_of(best.move));
    }
    for (i = whole.move_count - 2; i >= 0; i--)
        if (!is_random[i])
            values[i] += HINDSIGHT * (-values[i + 1] - values[i]);
    return whole.move_count;
}

/* Starts from the lead alone, so the result does not depend on the table. */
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

static void print_stages(const int stages[STAGES], const char *after)
{
    int i;

    for (i = 0; i < STAGES; i++)
        printf("%s%5d", i == 0 ? "{" : ", ", stages[i]);
    printf("}%s", after);
}

static void print_table(void)
{
    int term;

    printf("static const int WEIGHTS[TERMS][2][%d] = {\n", STAGES);
    for (term = 0; term < TERMS; term++) {
        printf("    {");
        print_stages(WEIGHTS[term][0], ", ");
        print_stages(WEIGHTS[term][1], "}, ");
        printf("/* %s */\n", NAMES[term]);
    }
    puts("};");
}

int main(int argc, char **argv)
{
    const char *part = argc > 1 ? argv[1] : "";

    if (!reserve_search(TASKS[0]))
        return 1;
    if (strcmp(part, "assignment") != 0)
        fit_tournament();
    if (strcmp(part, "tournament") != 0)
        fit_assignment();
    print_table();
    return 0;
}
