/* Linear least squares by the normal equations, for UNKNOWNS unknowns. */

#define RIDGE 1.0 /* keeps a weight near 0 where the data say nothing of it */

/* Sums over the examples. The value that is to be fitted is the last column. */
typedef struct {
    double products[UNKNOWNS + 1][UNKNOWNS + 1];
    long count;
} Sums;

static void add_example(Sums *sums, const double row[UNKNOWNS + 1])
{
    int i, j;

    for (i = 0; i <= UNKNOWNS; i++)
        for (j = 0; j <= UNKNOWNS && row[i] != 0; j++)
            sums->products[i][j] += row[i] * row[j];
    sums->count++;
}

/* Gauss-Jordan elimination, which needs no pivoting for these equations. The
 * unknowns from "skipped" on, so many of them, stay 0. */
static void solve(const Sums *sums, int skipped, int count,
                  double weights[UNKNOWNS])
{
    static double a[UNKNOWNS + 1][UNKNOWNS + 1];
    int i, j, k;

    memcpy(a, sums->products, sizeof a);
    for (i = 0; i < UNKNOWNS; i++)
        a[i][i] += i >= skipped && i < skipped + count ? 1e30 : RIDGE;
    for (i = 0; i < UNKNOWNS; i++)
        for (j = 0; j < UNKNOWNS; j++)
            for (k = UNKNOWNS; k >= i && j != i; k--)
                a[j][k] -= a[i][k] * a[j][i] / a[i][i];
    for (i = 0; i < UNKNOWNS; i++)
        weights[i] = a[i][UNKNOWNS] / a[i][i];
}

/* The root of the mean square. */
static double error_of(const Sums *sums, const double weights[UNKNOWNS])
{
    double sum = sums->products[UNKNOWNS][UNKNOWNS];
    int i, j;

    for (i = 0; i < UNKNOWNS; i++) {
        sum -= 2 * weights[i] * sums->products[i][UNKNOWNS];
        for (j = 0; j < UNKNOWNS; j++)
            sum += weights[i] * weights[j] * sums->products[i][j];
    }
    return square_root(sum / (double)sums->count);
}
