/* Linear least squares by the normal equations. */

#define FACTORS_MAX 100 /* of one example, that are not 0 */

/* Sums over the examples, of the product of each two of their numbers. The
 * value that is to be fitted is the last number. Of this symmetric matrix only
 * the upper half is kept. */
typedef struct {
    int unknowns;
    double *products;
    long count;
} Sums;

static double *new_numbers(int count)
{
    double *numbers = calloc((size_t)count, sizeof *numbers);

    if (numbers == NULL) {
        fputs("there is not enough memory for the fit\n", stderr);
        exit(1);
    }
    return numbers;
}

static void clear_sums(Sums *sums, int unknowns)
{
    free(sums->products);
    sums->products = new_numbers((unknowns + 1) * (unknowns + 1));
    sums->unknowns = unknowns;
    sums->count = 0;
}

static double *matrix_row(const Sums *sums, int i)
{
    return sums->products + i * (sums->unknowns + 1);
}

/* An example has a factor for each unknown, and then its value. Most factors
 * are 0, so the others are listed first. */
static void add_example(Sums *sums, const double example[])
{
    int used[FACTORS_MAX + 1], count = 0, i, j;

    for (i = 0; i <= sums->unknowns; i++)
        if (example[i] != 0) {
            assert(count <= FACTORS_MAX);
            used[count++] = i;
        }
    for (i = 0; i < count; i++) {
        double *row = matrix_row(sums, used[i]);

        for (j = i; j < count; j++)
            row[used[j]] += example[used[i]] * example[used[j]];
    }
    sums->count++;
}

/* Gaussian elimination, which needs no pivoting for these equations. */
static void eliminate(Sums *equations)
{
    int i, j, k, last = equations->unknowns;

    for (i = 0; i < last; i++)
        for (j = i + 1; j < last; j++) {
            const double *pivot = matrix_row(equations, i);
            double *row = matrix_row(equations, j),
                   factor = pivot[j] / pivot[i];

            if (factor != 0)
                for (k = j; k <= last; k++)
                    row[k] -= factor * pivot[k];
        }
}

static void substitute(const Sums *equations, double weights[])
{
    int i, j, last = equations->unknowns;

    for (i = last - 1; i >= 0; i--) {
        const double *row = matrix_row(equations, i);
        double rest = row[last];

        for (j = i + 1; j < last; j++)
            rest -= row[j] * weights[j];
        weights[i] = rest / row[i];
    }
}

/* Where the examples say little of a weight, its ridge pulls it toward the
 * value that it has at the call. */
static void solve(const Sums *sums, const double ridges[], double weights[])
{
    Sums equations = {0};
    int i, size = sums->unknowns + 1;

    clear_sums(&equations, sums->unknowns);
    memcpy(equations.products, sums->products,
           (size_t)(size * size) * sizeof *sums->products);
    for (i = 0; i < sums->unknowns; i++) {
        matrix_row(&equations, i)[i] += ridges[i];
        matrix_row(&equations, i)[sums->unknowns] += ridges[i] * weights[i];
    }
    eliminate(&equations);
    substitute(&equations, weights);
    free(equations.products);
}

/* The root of the mean square. */
static double error_of(const Sums *sums, const double weights[])
{
    int i, j, last = sums->unknowns;
    double sum = matrix_row(sums, last)[last];

    for (i = 0; i < last; i++) {
        const double *row = matrix_row(sums, i);

        sum += weights[i] * (weights[i] * row[i] - 2 * row[last]);
        for (j = i + 1; j < last; j++)
            sum += 2 * weights[i] * weights[j] * row[j];
    }
    return square_root(sum / (double)sums->count);
}
