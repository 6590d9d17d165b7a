/* Fits and prints TURN_WEIGHTS and SHAPE_WEIGHTS. The unknowns are their
 * weights, in pieces, and in the order of the printed tables. */

#define INDEXES (INDEX_MAX + 1)
#define TURN_UNKNOWNS 4
#define SHAPE_UNKNOWNS (TURN_UNKNOWNS + SHAPES * 2 * INDEXES)
#define SHAPE_RIDGE 8.0
#define WEIGHT_MAX 99 /* so that a weight and its comma take four columns */
#define ROW_LENGTH 18

static Sums shape_sums;

static void forget_shape_examples(void)
{
    clear_sums(&shape_sums, SHAPE_UNKNOWNS);
}

static int turn_unknown(int parity, int stage)
{
    return parity * 2 + stage;
}

static int shape_unknown(int shape, int stage, int index)
{
    return TURN_UNKNOWNS + (shape * 2 + stage) * INDEXES + index;
}

/* Adds the position as an example. The factor of a weight is how much
 * rate_by_shapes would grow if that weight were one piece larger. An empty
 * shape is worth nothing, since it is the same for both sides. The estimate
 * adds rate_risks, so the shapes are fitted to the rest of the value. */
static void add_shape_example(double value)
{
    double example[SHAPE_UNKNOWNS + 1] = {0};
    double late = percent_filled(workspace) / 100.0;
    int shape, way;

    example[turn_unknown(workspace->empty % 2, EARLY)] = 1 - late;
    example[turn_unknown(workspace->empty % 2, LATE)] = late;
    for (shape = 0; shape < SHAPES; shape++)
        for (way = 0; way < REFLECTIONS; way++) {
            int index = shape_index(workspace->path, shape_cells[shape][way]);
            int sign = clamp(index, -1, 1);

            example[shape_unknown(shape, EARLY, abs(index))] +=
                sign * (1 - late);
            example[shape_unknown(shape, LATE, abs(index))] += sign * late;
        }
    example[SHAPE_UNKNOWNS] =
        value - in_pieces(rate_risks(workspace, workspace->path));
    add_example(&shape_sums, example);
}

static signed char in_quarters(double pieces)
{
    return (signed char)clamp(nearest_int(4 * pieces), -WEIGHT_MAX, WEIGHT_MAX);
}

/* With no examples, every weight becomes 0. */
static void fit_shapes(void)
{
    static double ridges[SHAPE_UNKNOWNS], weights[SHAPE_UNKNOWNS];
    int stage, shape, i;

    for (i = 0; i < SHAPE_UNKNOWNS; i++)
        ridges[i] = SHAPE_RIDGE;
    solve(&shape_sums, ridges, weights);
    for (stage = EARLY; stage <= LATE; stage++) {
        for (i = 0; i < 2; i++)
            TURN_WEIGHTS[i][stage] =
                in_quarters(weights[turn_unknown(i, stage)]);
        for (shape = 0; shape < SHAPES; shape++)
            for (i = 0; i < INDEXES; i++)
                SHAPE_WEIGHTS[shape][stage][i] =
                    in_quarters(weights[shape_unknown(shape, stage, i)]);
    }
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
    static const char *const SHAPE_NAMES[SHAPES] = {"edge", "corner", "side",
                                                    "inner"};
    int shape, parity;

    puts("static const signed char TURN_WEIGHTS[2][2] = {");
    for (parity = 0; parity < 2; parity++)
        printf(
            "    {%3d, %3d}, /* for the turn, with an %s number of empty "
            "squares */\n",
            TURN_WEIGHTS[parity][EARLY], TURN_WEIGHTS[parity][LATE],
            parity == 0 ? "even" : "odd");
    puts("};");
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
