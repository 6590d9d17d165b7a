/* The program plays itself, and labels each position with what it found. */

typedef struct {
    int depth;        /* of the search that plays and labels */
    int solved;       /* with so few empty squares it goes to the end */
    int opening;      /* so many moves are random, and of the others */
    int random_moves; /* so many in a hundred */
    double hindsight; /* how much of a label comes from the next one */
} Style;

static int is_time_for_chance(const Style *style)
{
    return whole.move_count < style->opening ||
           (int)(scramble(roll_dice(&whole) + 1) % 100) < style->random_moves;
}

/* Notes the search's score, and makes a move. Returns 1 if that was the
 * search's choice, and 0 if it was left to chance. */
static int play_labeled_move(const Style *style)
{
    Task task = {DEPTH_MAX, 50, BUDGET, 0, 0};
    int is_chosen = !is_time_for_chance(style);
    Result best;

    if (count_pieces(&whole, EMPTY) > style->solved)
        task.depth = style->depth;
    best = think(&whole, task, NO_GOAL);
    values[whole.move_count] = (double)best.score / PIECE;
    play_move(&whole, is_chosen ? nth_square(best.move) : random_move(&whole));
    return is_chosen;
}

/* A label blends the search's score with the label of the next position
 * (TD(lambda)). Each call takes the next seed. */
static void play_labeled_game(const Style *style)
{
    int i, is_chosen[SQUARES] = {0}, moves_again[SQUARES] = {0};

    for (rewind_game(&whole, 0); can_move(&whole);) {
        i = whole.move_count;
        is_chosen[i] = play_labeled_move(style);
        moves_again[i] = has_passed(&whole);
    }
    for (i = whole.move_count - 2; i >= 0; i--) {
        double next = moves_again[i] ? values[i + 1] : -values[i + 1];

        if (is_chosen[i])
            values[i] += style->hindsight * (next - values[i]);
    }
    options.seed++;
}
