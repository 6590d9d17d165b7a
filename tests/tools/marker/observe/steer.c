#include "observe/observe.h"

#define WAYS_TRIED 40 /* random ways to the end, for each move near it */
#define CHANCE 50     /* decides between moves of the same rating */

int goal_reached(const Setup *setup, const Board *board)
{
    Ending ending = ending_of(setup, board);

    if (ending == NO_ENDING)
        return -1;
    if (ending != TIE && count_of(board, EMPTY) == 0 && setup->game->goals > LAST_SQUARE_WINS)
        return LAST_SQUARE_WINS;
    return (int)ending;
}

/* A computer that does not use chance is expected to flip as many as it can. */
static int likely_move(const Setup *setup, const Board *board, const Squares *moves, char side,
                       Dice *dice)
{
    int choice = moves->at[roll(dice, moves->count)];

    if (setup->human == BOTH || side == setup->human || setup->game->has_chance)
        return choice;
    for (int i = moves->count - 1; i >= 0; i--)
        if (flips_of(setup, board, moves->at[i], side) >= flips_of(setup, board, choice, side))
            choice = moves->at[i];
    return choice;
}

static int play_out(const Setup *setup, Board board, int square, char side, Dice *dice)
{
    for (;;) {
        setup->game->play(&board, square, side);
        side = side_after(setup, &board, side);

        Squares moves = accepted_moves(setup, &board, side);

        if (moves.count == 0 || ending_of(setup, &board) != NO_ENDING)
            return goal_reached(setup, &board);
        square = likely_move(setup, &board, &moves, side, dice);
    }
}

int steer(const Setup *setup, const Board *board, const Squares *moves, char side, int goal,
          int style, Dice *dice)
{
    int choice = moves->at[0], best = -1000 * CHANCE;

    if (count_of(board, EMPTY) <= setup->game->endgame)
        for (int i = 0; i < WAYS_TRIED; i++)
            if (play_out(setup, *board, moves->at[i % moves->count], side, dice) == goal)
                return moves->at[i % moves->count];
    for (int i = 0; i < moves->count; i++) {
        int rating = setup->game->rate_move(setup, board, moves->at[i], side, goal, style);

        rating = CHANCE * rating + roll(dice, CHANCE);
        if (rating > best) {
            best = rating;
            choice = moves->at[i];
        }
    }
    return choice;
}
