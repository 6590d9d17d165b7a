/* How close the two estimates for tournament rules come to Zebra's values. */

typedef long Rating(const Position *p);

static long rate_with_shapes(const Position *p)
{
    return rate_by_terms(p, CORNERS) + rate_by_shapes(p);
}

static long rate_without_shapes(const Position *p)
{
    return rate_by_terms(p, TERMS);
}

static Rating *rating_on_trial;
static double sum_of_squares;
static long positions;

static void add_miss(const Position *p, double value)
{
    double miss = in_pieces(rating_on_trial(p) + rate_risks(p)) - value;

    sum_of_squares += miss * miss;
    positions++;
}

/* The root of the mean square. */
static double error_against_zebra(Rating *rating)
{
    options.standard = 1;
    rating_on_trial = rating;
    sum_of_squares = 0;
    positions = 0;
    for (rewind(stdin); read_game();)
        visit_positions(add_miss);
    return square_root(sum_of_squares / (double)positions);
}

static void report_errors(void)
{
    printf("the shapes: an error of %.2f pieces against Zebra\n",
           error_against_zebra(rate_with_shapes));
    printf("the terms: an error of %.2f pieces against Zebra\n",
           error_against_zebra(rate_without_shapes));
}
