/* Fits the weights of computer.c in rounds of self-play, by the method in
 * tests/README.md. run.sh makes them variables, and defines TERM_NAMES, GAMES
 * and ROUNDS. */
#include "program.c"

#include "examples.c"
#include "least_squares.c"
#include "self_play.c"
#include "valued.c"

#include "errors.c"
#include "terms.c"

#include "shapes.c"

/* Each round plays its games with the weights that the last one fitted. */
typedef struct {
    int rounds, games;
    int is_pooled; /* does a round also fit the phase's earlier games? */
    Style style;
} Phase;

/* Quick games carry the result back from the end to the opening. Deeper ones
 * with more random moves then teach the positions that a search meets. */
static const Phase TOURNAMENT[] = {{5, 6 * GAMES, 0, {2, 8, 8, 3, 0.95}},
                                   {6, 8 * GAMES, 0, {4, 10, 8, 15, 0.9}},
                                   {4, 20 * GAMES, 1, {6, 12, 8, 15, 0.8}}};

static const Phase ASSIGNMENT[] = {{11, GAMES, 0, {2, 6, 4, 3, 0.95}},
                                   {5, GAMES, 1, {2, 6, 4, 3, 0.95}}};

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define DOTS 20 /* of progress, in a round */

static void play_round(const Phase *phase)
{
    int i;

    fprintf(stderr, "%5d games, %d moves deep ", phase->games,
            phase->style.depth);
    for (i = 0; i < phase->games; i++) {
        play_labeled_game(&phase->style);
        if (options.standard)
            visit_positions(add_shape_example);
        else
            add_game_for_terms(i);
        if (i * DOTS % phase->games < DOTS)
            fputc('.', stderr);
    }
}

/* Fits the estimate that plays the games. */
static void learn_from_round(void)
{
    if (options.standard) {
        fit_shapes();
        fprintf(stderr, " %.2f pieces from Zebra\n", error_against_zebra());
    } else
        fprintf(stderr, " %.2f pieces from its labels\n",
                fit_terms_without(TERMS));
}

static void play_phases(const Phase phases[], int count)
{
    const Phase *phase;
    int round;

    options.seed = 0;
    for (phase = phases; phase < phases + count; phase++)
        for (round = 0; round < phase->rounds && round < ROUNDS; round++) {
            if (round == 0 || !phase->is_pooled) {
                forget_term_examples();
                forget_shape_examples();
            }
            fprintf(stderr, "phase %d of %d, round %2d of %2d: ",
                    (int)(phase - phases) + 1, count, round + 1,
                    clamp(ROUNDS, 1, phase->rounds));
            play_round(phase);
            learn_from_round();
        }
}

/* Both fits start from nothing, so they do not depend on the old weights. */
static void fit_tournament(void)
{
    options.standard = 1;
    forget_shape_examples();
    fit_shapes();
    play_phases(TOURNAMENT, COUNT_OF(TOURNAMENT));
    report_error();
    print_shapes();
}

static void fit_assignment(void)
{
    options.standard = 0;
    weigh_only_the_pieces();
    play_phases(ASSIGNMENT, COUNT_OF(ASSIGNMENT));
    report_terms();
}

int main(int argc, char **argv)
{
    const char *part = argc > 1 ? argv[1] : "";

    if (!reserve_search(TASKS[0]))
        return 1;
    if (strcmp(part, "errors") == 0) {
        report_error();
        return 0;
    }
    if (strcmp(part, "assignment") != 0)
        fit_tournament();
    if (strcmp(part, "tournament") != 0)
        fit_assignment();
    print_terms();
    return 0;
}
