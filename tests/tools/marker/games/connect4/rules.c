/* Connect-4 as its handout has it, and the table for it. */
#include "games/games.h"

static bool is_lowest_empty(const Board *board, int square)
{
    return landing_square(board, square % board->columns) == square;
}

int landing_square(const Board *board, int column)
{
    for (int row = board->rows - 1; row >= 0; row--)
        if (board->at[row * board->columns + column] == EMPTY)
            return row * board->columns + column;
    return NO_SQUARE;
}

static bool has_floating_token(const Board *board)
{
    for (int square = 0; square + board->columns < squares_of(board); square++)
        if (board->at[square] != EMPTY && board->at[square + board->columns] == EMPTY)
            return true;
    return false;
}

static int drop_token(Board *board, int square, char side)
{
    board->at[square] = side;
    return 0;
}

bool completes_line(const Board *board, int length, int square, char token)
{
    static const int WAYS_ALONG[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int row = square / board->columns, column = square % board->columns;

    for (int way = 0; way < 4; way++) {
        int down = WAYS_ALONG[way][0], right = WAYS_ALONG[way][1], ahead = 1, behind = 1;

        while (piece_at(board, row + ahead * down, column + ahead * right) == token)
            ahead++;
        while (piece_at(board, row - behind * down, column - behind * right) == token)
            behind++;
        if (ahead + behind - 1 >= length)
            return true;
    }
    return false;
}

static bool has_run(const Board *board, int length, char token, int down, int right)
{
    int step = down * board->columns + right;
    int first_column = right < 0 ? length - 1 : 0;
    int end_column = right > 0 ? board->columns - length + 1 : board->columns;

    for (int row = 0; row + down * (length - 1) < board->rows; row++)
        for (int column = first_column; column < end_column; column++) {
            const char *start = &board->at[row * board->columns + column];
            int count = 0;

            while (count < length && start[count * step] == token)
                count++;
            if (count == length)
                return true;
        }
    return false;
}

bool has_line(const Board *board, int length, char token)
{
    return has_run(board, length, token, 0, 1) || has_run(board, length, token, 1, 0) ||
           has_run(board, length, token, 1, 1) || has_run(board, length, token, 1, -1);
}

static Ending connect4_ending(const Setup *setup, const Board *board)
{
    if (has_line(board, setup->length, 'X'))
        return X_WINS;
    if (has_line(board, setup->length, 'O'))
        return O_WINS;
    return count_of(board, EMPTY) == 0 ? TIE : NO_ENDING;
}

/* Takes or leaves a win, and blocks or opens one, as the goal asks. */
static int rate_column(const Setup *setup, const Board *board, int square, char side, int goal,
                       int style)
{
    int above = square - board->columns, defense = 0;

    (void)style;
    if (completes_line(board, setup->length, square, side))
        return goal == (int)win_of(side) ? 9 : -9;
    if (completes_line(board, setup->length, square, other(side)))
        defense += 2;
    if (above >= 0 && completes_line(board, setup->length, above, other(side)))
        defense -= 1;
    return goal == (int)win_of(other(side)) ? -defense : defense;
}

static bool pick_invalid_column(const Setup *setup, const Board *board, EntryKind kind, Dice *dice,
                                Entry *entry)
{
    static const int BEYOND[] = {0, 0, 0, 1, 3, 94};
    bool has_numbers = setup->manners.notation.first_column <= '1'; /* letters do not go so far */
    int beyond = BEYOND[roll(dice, COUNT(BEYOND) - (has_numbers ? 0 : 1))],
        start = roll(dice, board->columns);

    entry->row = 0;
    if (kind == OFF_BOARD) {
        entry->column = roll(dice, 2) ? -1 - beyond : board->columns + beyond;
        return true;
    }
    for (int i = 0; i < board->columns; i++) {
        entry->column = (start + i) % board->columns;
        if (landing_square(board, entry->column) == NO_SQUARE)
            return true;
    }
    return false;
}

static void judge_users_token(const Setup *setup, Findings *findings)
{
    if (setup->human == 'O')
        note(findings, OTHER_TOKENS,
             finding_in(&setup->example, "unlike the handout, it gives the user O"));
}

/* On an even board it is the computer that fills the last square. */
const Game CONNECT4 = {
    .name = "Connect-4",
    .is_legal = is_lowest_empty,
    .play = drop_token,
    .ending = connect4_ending,
    .has_stray_piece = has_floating_token,
    .has_chance = true,
    .must_show_each_board = true,
    .notation = {'0', NO_ROW, false, ""},
    .plans = {{7, 4, 40, 300, 4}, {6, 5, 8, 60, 2}, {5, 3, 8, 30, 2}, {11, 6, 4, 30, 2}},
    .goals = GOALS_MOST,
    .endgame = 8,
    .rate_move = rate_column,
    .pick_invalid = pick_invalid_column,
    .entry_kinds = {[OFF_BOARD] = "out of range", [TAKEN] = "a full column"},
    .wants_more_games = wants_more_picks,
    .learn = learn_connect4,
    .learn_rules = learn_height,
    .judge_setup = judge_users_token,
    .judge_computer = judge_chance,
    .guards_that_hold = "columns out of range or full are refused, and the turn is kept",
    .usual_names = {" x red ", " o yellow "},
};
