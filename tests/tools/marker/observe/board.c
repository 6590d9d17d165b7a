#include "observe/observe.h"

#include <string.h>

Board empty_board(int rows, int columns)
{
    Board board = {.rows = rows, .columns = columns};

    memset(board.at, EMPTY, sizeof board.at);
    return board;
}

int squares_of(const Board *board)
{
    return board->rows * board->columns;
}

char piece_at(const Board *board, int row, int column)
{
    if (row < 0 || row >= board->rows || column < 0 || column >= board->columns)
        return 0;
    return board->at[row * board->columns + column];
}

int count_of(const Board *board, char piece)
{
    int count = 0;

    for (int i = squares_of(board) - 1; i >= 0; i--)
        if (board->at[i] == piece)
            count++;
    return count;
}

int count_pieces(const Board *board)
{
    return count_of(board, 'X') + count_of(board, 'O');
}

bool is_same_board(const Board *one, const Board *another)
{
    return memcmp(one->at, another->at, (size_t)squares_of(one)) == 0;
}

Squares new_squares(const Board *before, const Board *after)
{
    Squares added = {0};

    for (int i = squares_of(before) - 1; i >= 0; i--)
        if (before->at[i] == EMPTY && (after->at[i] == 'X' || after->at[i] == 'O'))
            added.at[added.count++] = i;
    return added;
}

int count_new_pieces(const Board *before, const Board *after, char side)
{
    int count = 0;

    for (int i = squares_of(before) - 1; i >= 0; i--)
        if (before->at[i] == EMPTY && after->at[i] == side)
            count++;
    return count;
}

bool has_square(const Squares *squares, int square)
{
    for (int i = 0; i < squares->count; i++)
        if (squares->at[i] == square)
            return true;
    return false;
}

char other(char side)
{
    return side == 'X' ? 'O' : 'X';
}

Ending win_of(char side)
{
    return side == 'X' ? X_WINS : O_WINS;
}

int roll(Dice *dice, int limit)
{
    *dice = (*dice * 1664525UL + 1013904223UL) & 0xFFFFFFFFUL;
    return (int)((*dice >> 12) % (unsigned long)limit);
}
