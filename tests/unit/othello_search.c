/* The search against plain minimax, on seeded positions near the end. A build
 * with a small BUDGET and TABLE_SIZE cuts it short and crowds its table. */
#include "othello_model.c"

#define ROUNDS 64
#define IS_STARVED (BUDGET < 10000)

static int minimax(const Model *model, int passed)
{
    Model after;
    int move, best = INT_MIN;

    for (move = 0; move < SQUARES; move++)
        if (model_move(model, move, &after) >= 0) {
            int value = -minimax(&after, 0);

            best = value > best ? value : best;
        }
    if (best != INT_MIN)
        return best;
    if (passed)
        return model_margin(model);
    after = *model;
    model_pass(&after);
    return -minimax(&after, 1);
}

static void play_until(Game *game, int standard, int empty)
{
    do
        play_at_random(game, standard, SQUARES - 4 - empty);
    while (!can_move(&game->now));
}

static void test_verdicts(Game *game, int standard)
{
    int round, false_ones = 0, proved = 0, worse_moves = 0;

    for (round = 0; round < ROUNDS; round++) {
        Advice advice;
        Model before, after;
        int value;

        play_until(game, standard, 1 + round % (standard ? 10 : 8));
        advice = think(game, HARD);
        before = model_of(&game->now);
        value = minimax(&before, 0);
        proved += advice.margin != UNPROVED;
        false_ones += advice.margin != UNPROVED && advice.margin != value;
        worse_moves +=
            model_move(&before, reading_order(advice.move), &after) < 0 ||
            (advice.margin != UNPROVED && -minimax(&after, 0) != value);
    }
    check("false verdicts", 0, false_ones);
    check("moves that are invalid or miss a proved margin", 0, worse_moves);
    check("most are proved", 1, proved > ROUNDS / 2);
    check("all are proved", !IS_STARVED, proved == ROUNDS);
}

int main(void)
{
    static Game game;

    test_verdicts(&game, 0);
    test_verdicts(&game, 1);
    return 0;
}
