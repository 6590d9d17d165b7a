/* Fits and prints SHAPE_WEIGHTS, and fits the terms that are counted beside the
 * shapes. The unknowns are the weights of both, in pieces, the terms' first. */

#define INDEXES (INDEX_MAX + 1)
#define FIRST_OF_SHAPES (CORNERS * STAGES)
#define SHAPE_UNKNOWNS (FIRST_OF_SHAPES + SHAPES * 2 * INDEXES)
#define SHAPE_RIDGE 8.0
#define WEIGHT_MAX 99 /* so that a weight and its comma take four columns */
#define ROW_LENGTH 18

static Sums shape_sums;

static void forget_shape_examples(void)
{
    clear_sums(&shape_sums, SHAPE_UNKNOWNS);
}

static int shape_unknown(int shape, int stage, int index)
{
    return FIRST_OF_SHAPES + (shape * 2 + stage) * INDEXES + index;
}

/* Adds the position as an example. The factor of a weight is how much
 * rate_by_shapes would grow if that weight were one piece larger. An empty
 * shape is worth nothing, since it is the same for both sides. The estimate
 * adds rate_risks, so the shapes are fitted to the rest of the value. */
static void add_shape_example(const Position *p, double value)
{
    double example[SHAPE_UNKNOWNS + 1] = {0}, late = percent_filled(p) / 100.0;
    short indexes[PLACES] = {0};
    int place;

    find_term_factors(p, CORNERS, example);
    find_indexes(p, indexes);
    for (place = 0; place < PLACES; place++) {
        int shape = place / REFLECTIONS, index = abs(indexes[place]);
        int sign = clamp(indexes[place], -1, 1);

        example[shape_unknown(shape, EARLY, index)] += sign * (1 - late);
        example[shape_unknown(shape, LATE, index)] += sign * late;
    }
    example[SHAPE_UNKNOWNS] = value - in_pieces(rate_risks(p));
    add_example(&shape_sums, example);
}

static signed char in_quarters(double pieces)
{
    return (signed char)clamp(nearest_int(4 * pieces), -WEIGHT_MAX, WEIGHT_MAX);
}

/* With no examples, every weight becomes 0. */
static void fit_shapes(void)
{
    double ridges[SHAPE_UNKNOWNS], weights[SHAPE_UNKNOWNS] = {0};
    int stage, shape, i;

    for (i = 0; i < SHAPE_UNKNOWNS; i++)
        ridges[i] = SHAPE_RIDGE;
    solve(&shape_sums, ridges, weights);
    set_term_weights(weights, CORNERS);
    for (stage = EARLY; stage <= LATE; stage++)
        for (shape = 0; shape < SHAPES; shape++)
            for (i = 0; i < INDEXES; i++)
                SHAPE_WEIGHTS[shape][stage][i] =
                    in_quarters(weights[shape_unknown(shape, stage, i)]);
    for (i = 0; i < SHAPES * 100; i++)
        blend_weights(i % SHAPES, i / SHAPES);
}

static void print_rows(const signed char weights[INDEXES])
{
    int i;

    for (i = 0; i < INDEXES; i++) {
        if (i % ROW_LENGTH == 0)
            printf("\n/*%3d*/ ", i);
        printf("%3d%s", weights[i], i < INDEX_MAX ? "," : "\n");
    }
}

static void print_shapes(void)
{
    static const char *const SHAPE_NAMES[SHAPES] = {"edge", "corner"};
    int shape;

    puts(
        "static const signed char SHAPE_WEIGHTS[SHAPES][2][INDEX_MAX + 1] = {");
    for (shape = 0; shape < SHAPES; shape++) {
        printf("    {{ /* %s, early */", SHAPE_NAMES[shape]);
        print_rows(SHAPE_WEIGHTS[shape][EARLY]);
        printf("    }, { /* %s, late */", SHAPE_NAMES[shape]);
        print_rows(SHAPE_WEIGHTS[shape][LATE]);
        puts("    }},");
    }
    puts("};");
}
