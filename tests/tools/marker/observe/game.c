#include "observe/observe.h"

Board after_move(const Setup *setup, const Board *before, int square, char side)
{
    Board after = *before;

    setup->game->play(&after, square, side);
    return after;
}

Ending ending_of(const Setup *setup, const Board *board)
{
    return setup->game->ending(setup, board);
}

int flips_of(const Setup *setup, const Board *board, int square, char side)
{
    Board after = *board;

    return setup->game->play(&after, square, side);
}

Squares legal_moves(const Setup *setup, const Board *board)
{
    Squares moves = {0};

    for (int square = 0, end = squares_of(board); square < end; square++)
        if (board->at[square] == EMPTY && setup->game->is_legal(board, square))
            moves.at[moves.count++] = square;
    return moves;
}

Squares accepted_moves(const Setup *setup, const Board *board, char side)
{
    Squares legal = legal_moves(setup, board), accepted = {0};

    for (int i = 0; i < legal.count; i++)
        if (!setup->must_flip || flips_of(setup, board, legal.at[i], side) > 0)
            accepted.at[accepted.count++] = legal.at[i];
    return accepted;
}

char side_after(const Setup *setup, const Board *board, char side)
{
    if (setup->must_flip && accepted_moves(setup, board, other(side)).count == 0)
        return side;
    return other(side);
}

const char *name_of_square(const Setup *setup, int square)
{
    int columns = setup->layout.columns;

    return name_of_entry(&setup->manners.notation, square % columns, square / columns);
}
