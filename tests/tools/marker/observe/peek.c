#include "observe/peek.h"

#include "games/game.h"
#include "shim/signals.h"

/* The computer may have filled the first column that is tried, but not the second too. */
#define PROBES 2

/* Plays the entries again, and returns the reply to one more. Its seconds are those of the run. */
static Reply reply_ahead(const Program *program, Setup *setup, int number, Entries entries,
                         Entry probe)
{
    Run run;
    Reply reply = open_game(&run, program, &setup->manners, number);

    for (int i = 0; i <= entries.count && reply.outcome == WAITING; i++)
        reply = type_entry(&run, &setup->manners, i < entries.count ? entries.at[i] : probe);
    reply.seconds = run.process.seconds;
    stop_run(&run);
    return reply;
}

/* Returns whether the board has a new token of that side, and takes it off. */
static bool take_back_probe(Board *board, const Board *before, char side)
{
    Squares added = new_squares(before, board);

    for (int i = 0; i < added.count; i++)
        if (board->at[added.at[i]] == side) {
            board->at[added.at[i]] = EMPTY;
            return true;
        }
    return false;
}

static void add_reply(Turn *turn, const Board *board)
{
    Squares added = new_squares(&turn->after, board);

    if (added.count == 0)
        return;
    PUSH(turn->steps, (Step){.before = turn->after, .after = *board, .square = added.at[0]});
    turn->after = *board;
}

/* Returns whether the probe has brought a board. */
static bool probe_square(const Program *program, Setup *setup, int number, Entries entries,
                         Turn *turn, int square)
{
    Reply reply = reply_ahead(program, setup, number, entries, entry_for(setup, square));
    Boards boards = read_screen(&setup->layout, &reply).boards;

    turn->reply.seconds += reply.seconds;
    for (Board *board = boards.at; board < boards.at + boards.count; board++)
        if (take_back_probe(board, &turn->after, turn->mover)) {
            add_reply(turn, board);
            return true;
        }
    return false;
}

void peek_at_reply(const Program *program, Setup *setup, int number, Entries entries, Turn *turn)
{
    if (turn->kind != LEGAL || turn->steps.count != 1 || turn->reply.outcome != WAITING ||
        ending_of(setup, &turn->after) != NO_ENDING)
        return;

    Squares moves = legal_moves(setup, &turn->after);

    for (int i = 0; i < moves.count && i < PROBES; i++)
        if (probe_square(program, setup, number, entries, turn, moves.at[i]))
            return;
    turn->has_hidden_reply = true;
}
