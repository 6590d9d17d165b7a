/* How close the estimate for tournament rules comes to Zebra's values. */

static double sum_of_squares;
static long positions;

static void add_miss(const Position *p, double value)
{
    long rating = rate_by_terms(p) + rate_by_shapes(p) + rate_risks(p);
    double miss = in_pieces(rating) - value;

    sum_of_squares += miss * miss;
    positions++;
}

/* The root of the mean square. */
static double error_against_zebra(void)
{
    options.standard = 1;
    sum_of_squares = 0;
    positions = 0;
    for (rewind(stdin); read_game();)
        visit_positions(add_miss);
    return square_root(sum_of_squares / (double)positions);
}

static void report_error(void)
{
    printf("tournaments: an error of %.2f pieces against Zebra\n",
           error_against_zebra());
}
