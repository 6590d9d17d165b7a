/* Prints how close a short search comes to Zebra's values of some midgames.
 * run.sh builds it once for each MARGIN. */
#include "program.c"

#include "valued.c"

#define GAME_STRIDE 5 /* one game in so many is enough */
#define MOVES_LEAST 14
#define MOVES_MOST 38
#define STRIDE 3 /* neighboring positions are much alike */

int main(void)
{
    static const Task SHORT = {DEPTH_MAX, 0, BUDGET / 200, 0, 0};
    int number, i, positions = 0;
    double sum = 0;

    options.standard = 1;
    if (!reserve_search(SHORT))
        return 1;
    for (number = 0; read_game(); number++) {
        int count = whole.move_count;

        if (number % GAME_STRIDE != 0)
            continue;
        for (i = MOVES_LEAST + number % STRIDE; i < count && i <= MOVES_MOST;
             i += STRIDE) {
            double miss;

            rewind_game(&whole, i);
            miss =
                (double)think(&whole, SHORT, NO_GOAL).score / PIECE - values[i];
            sum += miss * miss;
            positions++;
        }
    }
    printf("a margin of %d pieces: an error of %.2f on %d positions\n",
           MARGIN / PIECE, square_root(sum / positions), positions);
    return 0;
}
