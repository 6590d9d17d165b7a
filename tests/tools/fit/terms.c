/* Fits the half of WEIGHTS that is for the assignment's rules, and prints the
 * whole table. The unknowns are its weights, in pieces. */

#define STAGES ((int)(sizeof **WEIGHTS / sizeof ***WEIGHTS))
#define TERM_UNKNOWNS (TERMS * STAGES)
#define TERM_RIDGE 1.0
#define HOLDING_RIDGE 1e12 /* keeps a weight as it is */
#define LEFT_OUT 5         /* one game in so many only measures the error */

static const char *const NAMES[TERMS] = {TERM_NAMES};

static Sums fitted, left_out;

static int *weight(int unknown)
{
    return &WEIGHTS[unknown / STAGES][options.standard][unknown % STAGES];
}

static void forget_term_examples(void)
{
    clear_sums(&fitted, TERM_UNKNOWNS);
    clear_sums(&left_out, TERM_UNKNOWNS);
}

/* Of so many terms. The rating is linear, so a weight's factor is what one more
 * piece of it adds. */
static void find_term_factors(const Position *p, int count, double factors[])
{
    int i, own[TERMS] = {0}, other[TERMS] = {0}, full = percent_filled(p);
    long rating;

    count_terms(p, own, other);
    rating = weigh(own, other, full);
    for (i = 0; i < count * STAGES; i++) {
        *weight(i) += 100;
        factors[i] = in_pieces(weigh(own, other, full) - rating);
        *weight(i) -= 100;
    }
}

static void set_term_weights(const double weights[], int count)
{
    int i;

    for (i = 0; i < count * STAGES; i++)
        *weight(i) = nearest_int(100 * weights[i]);
}

static void add_term_example(Sums *sums, const Position *p, double value)
{
    double example[TERM_UNKNOWNS + 1];

    find_term_factors(p, TERMS, example);
    example[TERM_UNKNOWNS] = value;
    add_example(sums, example);
}

static void add_fitted(const Position *p, double value)
{
    add_term_example(&fitted, p, value);
}

static void add_left_out(const Position *p, double value)
{
    add_term_example(&left_out, p, value);
}

static void add_game_for_terms(int number)
{
    visit_positions(number % LEFT_OUT == 0 ? add_left_out : add_fitted);
}

/* Sets the weights, and returns their error on the games that were left out.
 * The given term is held at 0. To keep every term, pass TERMS, which is none of
 * them. */
static double fit_terms_without(int term)
{
    double ridges[TERM_UNKNOWNS], weights[TERM_UNKNOWNS] = {0};
    int i;

    for (i = 0; i < TERM_UNKNOWNS; i++)
        ridges[i] = i / STAGES == term ? HOLDING_RIDGE : TERM_RIDGE;
    solve(&fitted, ridges, weights);
    set_term_weights(weights, TERMS);
    return error_of(&left_out, weights);
}

static void weigh_only_the_pieces(void)
{
    int i;

    for (i = 0; i < TERM_UNKNOWNS; i++)
        *weight(i) = i / STAGES == PIECES ? 100 : 0;
}

/* Says what each term earns, and ends with the fit of them all. */
static void report_terms(void)
{
    double error = fit_terms_without(TERMS);
    int term;

    printf(
        "the assignment: an error of %.2f pieces on %ld positions left "
        "out, and without one term:\n",
        error, left_out.count);
    for (term = 0; term < TERMS; term++)
        printf("  %-13s%+.2f\n", NAMES[term], fit_terms_without(term) - error);
    fit_terms_without(TERMS);
}

static void print_stages(const int stages[STAGES], const char *after)
{
    int i;

    for (i = 0; i < STAGES; i++)
        printf("%s%5d", i == 0 ? "{" : ", ", stages[i]);
    printf("}%s", after);
}

static void print_terms(void)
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
