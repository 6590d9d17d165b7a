/* Prints how close a short search comes to the values of the midgames that the
 * fit leaves out. run.sh builds it once for each MARGIN. */
#include "valued.c"

#define MOVES_LEAST 14
#define MOVES_MOST 38
#define STRIDE 3 /* neighboring positions are much alike */

int main(void)
{
    static const Task SHORT = {DEPTH_MAX, 0, BUDGET / 200, 0, 0};
    int number, count, i, positions = 0;
    double sum = 0;

    options.standard = 1;
    if (!reserve_search(SHORT))
        return 1;
    for (number = 0; (count = read_game()) > 0; number++) {
        if (number % LEFT_OUT != 0)
            continue;
        for (i = MOVES_LEAST + number % STRIDE; i < count && i <= MOVES_MOST;
             i += STRIDE) {
            double miss;

            rewind_game(&whole, i);
            miss = (double)think(&whole, SHORT, -PERFECT).score / PIECE -
                   values[i];
            sum += miss * miss;
            positions++;
        }
    }
    printf("a margin of %d pieces: an error of %.2f on %d positions\n",
           MARGIN / PIECE, square_root(sum / positions), positions);
    return 0;
}
