#include "observe/observe.h"

/* The computer may have taken the first square that is tried, but not the second too. */
#define PROBES 2

/* Plays the entries again, and returns the reply to one more. Its seconds are those of the run. */
static Reply reply_ahead(const Program *program, Setup *setup, int number, Entries entries,
                         Entry probe)
{
    Program unlogged = *program;
    Run run;

    unlogged.logs_draws = false;

    Reply reply = open_game(&run, &unlogged, &setup->manners, number);

    for (int i = 0; i <= entries.count && reply.outcome == WAITING; i++)
        reply = type_entry(&run, &setup->manners, i < entries.count ? entries.at[i] : probe);
    reply.seconds = run.process.seconds;
    stop_run(&run);
    return reply;
}

/* Where the entry for that square has put its piece, or NO_SQUARE. In Connect-4 it lies one higher
 * if the computer has played in that column. */
static int square_of_probe(const Board *board, const Turn *turn, int square)
{
    Squares added = new_squares(&turn->after, board);
    int above = square - board->columns;

    if (board->at[square] == turn->mover)
        return square;
    if (board->at[square] != EMPTY && has_square(&added, above) && board->at[above] == turn->mover)
        return above;
    return NO_SQUARE;
}

/* Each other new piece is the computer's. The probe may have flipped it, so the board in between
 * comes from the rules. */
static void add_replies(const Setup *setup, Turn *turn, const Board *board, int probed)
{
    Squares added = new_squares(&turn->after, board);

    for (int i = 0; i < added.count; i++) {
        if (added.at[i] == probed)
            continue;

        Step step = {.before = turn->after, .square = added.at[i]};

        step.after = after_move(setup, &step.before, step.square, other(turn->mover));
        turn->after = step.after;
        PUSH(turn->steps, step);
    }
}

/* Returns whether a board of the reply shows the probe's piece. */
static bool read_probe(const Setup *setup, Turn *turn, const Reply *reply, int square)
{
    Boards boards = read_screen(&setup->layout, reply).boards;

    for (const Board *board = boards.at; board < boards.at + boards.count; board++) {
        int probed = square_of_probe(board, turn, square);

        if (probed != NO_SQUARE) {
            add_replies(setup, turn, board, probed);
            return true;
        }
    }
    return false;
}

void peek_at_reply(const Program *program, Setup *setup, int number, Entries entries, Turn *turn)
{
    if (turn->kind != LEGAL || turn->steps.count != 1 || turn->reply.outcome != WAITING ||
        ending_of(setup, &turn->after) != NO_ENDING)
        return;

    Squares moves = accepted_moves(setup, &turn->after, turn->mover);

    for (int i = 0; i < moves.count && i < PROBES; i++) {
        Reply reply = reply_ahead(program, setup, number, entries, entry_for(setup, moves.at[i]));

        turn->reply.seconds += reply.seconds;
        if (read_probe(setup, turn, &reply, moves.at[i]))
            return;
    }
    turn->has_hidden_reply = true;
}
