/* The handouts' rules at the size of the build, and moves that lead to an ending.
 * A move is the square that it fills, in Connect-4 too. */
#include "marker.h"
#include "rules.h"

#define TRIES 40 /* random ways to the end, for each move near it */

static unsigned long dice;

void seed_dice(int seed)
{
    dice = (unsigned long)seed * 2654435761UL;
}

int random_below(int limit)
{
    dice = (dice * 1664525UL + 1013904223UL) & 0xFFFFFFFFUL;
    return (int)((dice >> 12) % (unsigned long)limit);
}

int squares(void)
{
    return build.size * build.size;
}

char other(char side)
{
    return side == 'X' ? 'O' : 'X';
}

int count_of(const Board *board, char piece)
{
    int i, count = 0;

    for (i = 0; i < squares(); i++)
        count += board->at[i] == piece;
    return count;
}

int is_same(const Board *one, const Board *another)
{
    return memcmp(one->at, another->at, (size_t)squares()) == 0;
}

void set_up(Board *board)
{
    char *first = board->at + layout.corner[1] * build.size + layout.corner[0];

    memset(board->at, '.', sizeof board->at);
    if (build.assignment != PROJ5) {
        first[0] = first[build.size + 1] = 'X';
        first[1] = first[build.size] = 'O';
    }
}

int is_legal(const Board *board, int square)
{
    if (board->at[square] != '.')
        return 0;
    if (build.assignment == PROJ5)
        return square + build.size >= squares() || board->at[square + build.size] != '.';
    return count_neighbors(board->at, build.size, square) > 0;
}

/* Returns the number of flips. */
int play(const Board *before, int square, char mover, Board *after)
{
    Board copy = *before;

    *after = copy;
    after->at[square] = mover;
    return build.assignment == PROJ5
               ? 0
               : place_and_flip(copy.at, after->at, build.size, square, mover);
}

int list_moves(const Board *board, int moves[])
{
    int square, count = 0;

    for (square = 0; square < squares(); square++)
        if (is_legal(board, square))
            moves[count++] = square;
    return count;
}

int most_flips(const Board *board, char mover, int *square)
{
    Board after;
    int moves[MOST * MOST], n = list_moves(board, moves), most = -1;

    while (n-- > 0)
        if (play(board, moves[n], mover, &after) > most)
            most = play(board, *square = moves[n], mover, &after);
    return most;
}

static int wins(const Board *board, char side)
{
    return has_line(board->at, build.size, build.length, side);
}

/* X_WINS, O_WINS, TIE or NO_ENDING. */
Ending ending_of(const Board *board)
{
    int lead = count_of(board, 'X') - count_of(board, 'O');

    if (build.assignment == PROJ5)
        lead = wins(board, 'X') ? 1 : -wins(board, 'O');
    if (count_of(board, '.') > 0 && (build.assignment != PROJ5 || lead == 0))
        return NO_ENDING;
    return lead == 0 ? TIE : lead > 0 ? X_WINS : O_WINS;
}

/* The same, but it tells a Connect-4 win with the last square from the others. */
Ending goal_of(const Board *board)
{
    Ending ending = ending_of(board);

    return build.assignment == PROJ5 && ending != TIE && count_of(board, '.') == 0
               ? LAST_SQUARE_WINS
               : ending;
}

static int would_win(const Board *board, int square, char side)
{
    Board after;

    play(board, square, side, &after);
    return has_line_through(after.at, build.size, build.length, square);
}

/* Takes or leaves a win, and blocks or opens one, as the goal asks. */
static int rate_column(const Board *board, int square, char mover, Ending goal)
{
    int may_win = goal == (mover == 'X' ? X_WINS : O_WINS);
    int may_lose = goal == (mover == 'X' ? O_WINS : X_WINS);
    int opens = square >= build.size && would_win(board, square - build.size, other(mover));

    if (would_win(board, square, mover))
        return may_win ? 9 : -9;
    return (2 * would_win(board, square, other(mover)) - opens) * (may_lose ? -1 : 1);
}

/* Games differ in style: any move, long flips, or squares with few neighbors. */
static int rate_square(const Board *board, int square, char mover, int style)
{
    Board after;

    if (style % 4 == 1)
        return play(board, square, mover, &after);
    return style % 4 == 3 ? -count_neighbors(board->at, build.size, square) : 0;
}

/* Plays on at random, with Othello's computer as its handout has it. */
static Ending play_out(Board board, char mover, char human)
{
    int moves[MOST * MOST], square, count;

    for (; (count = list_moves(&board, moves)) > 0; mover = other(mover)) {
        square = moves[random_below(count)];
        if (build.assignment == COMPUTER && mover != human)
            most_flips(&board, mover, &square);
        play(&board, square, mover, &board);
        if (build.assignment == PROJ5 &&
            has_line_through(board.at, build.size, build.length, square))
            break;
    }
    return goal_of(&board);
}

/* The game must not be over. */
int steer(const Board *board, char mover, char human, Ending goal, int style)
{
    int moves[MOST * MOST], count = list_moves(board, moves), i, best = -1000, choice = 0;
    Board after;

    for (i = 0; count_of(board, '.') <= (build.assignment == PROJ5 ? 8 : 5) && i < TRIES; i++) {
        play(board, moves[i % count], mover, &after);
        if ((ending_of(&after) != NO_ENDING ? goal_of(&after)
                                            : play_out(after, other(mover), human)) == goal)
            return moves[i % count];
    }
    for (i = 0; i < count; i++) {
        int rating = build.assignment == PROJ5 ? rate_column(board, moves[i], mover, goal)
                                               : rate_square(board, moves[i], mover, style);

        if ((rating = 50 * rating + random_below(50)) > best) {
            best = rating;
            choice = moves[i];
        }
    }
    return choice;
}
