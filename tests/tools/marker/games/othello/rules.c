/* Othello as its handout has it, and the table for it. */
#include "games/games.h"

#include <string.h>

static const int DOWN[DIRECTIONS] = {-1, -1, -1, 0, 0, 1, 1, 1};
static const int RIGHT[DIRECTIONS] = {-1, 0, 1, -1, 1, -1, 0, 1};

int square_toward(const Board *board, int square, int direction, int steps)
{
    return square + steps * (DOWN[direction] * board->columns + RIGHT[direction]);
}

static int count_neighbors(const Board *board, int square)
{
    int row = square / board->columns, column = square % board->columns, count = 0;

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        char piece = piece_at(board, row + DOWN[direction], column + RIGHT[direction]);

        if (piece == 'X' || piece == 'O')
            count++;
    }
    return count;
}

static bool is_next_to_piece(const Board *board, int square)
{
    return board->at[square] == EMPTY && count_neighbors(board, square) > 0;
}

int flips_toward(const Board *board, int square, char side, int direction)
{
    int row = square / board->columns, column = square % board->columns;

    for (int steps = 1;; steps++) {
        char piece =
            piece_at(board, row + steps * DOWN[direction], column + steps * RIGHT[direction]);

        if (piece == side)
            return steps - 1;
        if (piece != 'X' && piece != 'O')
            return 0;
    }
}

static int place_piece(Board *board, int square, char side)
{
    int flips = 0;

    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int steps = flips_toward(board, square, side, direction); steps > 0; steps--) {
            board->at[square_toward(board, square, direction, steps)] = side;
            flips++;
        }
    board->at[square] = side;
    return flips;
}

static bool can_flip(const Board *board, char side)
{
    for (int square = squares_of(board) - 1; square >= 0; square--)
        for (int direction = 0; direction < DIRECTIONS && board->at[square] == EMPTY; direction++)
            if (flips_toward(board, square, side, direction) > 0)
                return true;
    return false;
}

/* Where every move must flip, the game also ends when none can. */
static Ending othello_ending(const Setup *setup, const Board *board)
{
    if (count_of(board, EMPTY) > 0 &&
        (!setup->must_flip || can_flip(board, 'X') || can_flip(board, 'O')))
        return NO_ENDING;

    int lead = count_of(board, 'X') - count_of(board, 'O');

    if (lead == 0)
        return TIE;
    return lead > 0 ? X_WINS : O_WINS;
}

static bool is_corner(const Board *board, int square)
{
    int row = square / board->columns, column = square % board->columns;

    return (row == 0 || row == board->rows - 1) && (column == 0 || column == board->columns - 1);
}

/* Games differ in style: any move, long flips, or squares with few neighbors. Programs differ in
 * how they let a side pass, so a move that leads to a pass comes last. */
static int rate_square(const Setup *setup, const Board *board, int square, char side, int goal,
                       int style)
{
    if (setup->must_flip) {
        Board after = after_move(setup, board, square, side);

        if (!can_flip(&after, other(side)) && count_of(&after, EMPTY) > 0)
            return -100;
        if (is_corner(board, square) && goal == (int)win_of(side))
            return 100;
    }
    if (style % 4 == 1)
        return flips_of(setup, board, square, side);
    return style % 4 == 3 ? -count_neighbors(board, square) : 0;
}

static bool pick_invalid_square(const Setup *setup, const Board *board, EntryKind kind, Dice *dice,
                                Entry *entry)
{
    int start = roll(dice, squares_of(board));

    entry->column = start % board->columns;
    entry->row = start / board->columns;
    if (kind == OFF_BOARD) {
        /* Where nothing stands between the halves, "3-1" might be read as 3. */
        bool is_before = roll(dice, 2) && strspn(setup->manners.notation.between, " \n,") > 0;

        if (roll(dice, 2))
            entry->column = is_before ? -1 : board->columns;
        else
            entry->row = is_before ? -1 : board->rows;
        return true;
    }
    for (int i = 0; i < squares_of(board); i++) {
        int square = (start + i) % squares_of(board);
        bool is_taken = board->at[square] != EMPTY;

        entry->column = square % board->columns;
        entry->row = square / board->columns;
        if (kind == TAKEN ? is_taken : !is_taken && count_neighbors(board, square) == 0)
            return true;
    }
    return false;
}

const Game OTHELLO = {
    .name = "Othello",
    .is_legal = is_next_to_piece,
    .play = place_piece,
    .ending = othello_ending,
    .has_flips = true,
    .has_score = true,
    .has_hints = true,
    .must_x_start = true,
    .notation = {'0', '0', false, " "},
    .plans = {{8, 0, 24, 300, 2}, {4, 0, 9, 40, 1}, {7, 0, 3, 6, 1}, {12, 0, 2, 2, 1}},
    .goals = TIE + 1,
    .endgame = 5,
    .rate_move = rate_square,
    .pick_invalid = pick_invalid_square,
    .entry_kinds =
        {[OFF_BOARD] = "off the board", [TAKEN] = "taken", [LONE] = "not next to a piece"},
    .learn = learn_othello,
    .learn_rules = learn_must_flip,
    .judge_setup = judge_opening,
    .judge_computer = judge_greed,
    .guards_that_hold =
        "squares off the board, taken or not adjacent are refused, and the turn is kept",
    .usual_names = {" x black ", " o white "},
};
