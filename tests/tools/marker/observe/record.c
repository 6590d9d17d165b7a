#include "observe/observe.h"

/* Could the board be this one, whatever its marks stand for? */
static bool fits(const Board *shown, const Board *board)
{
    for (int i = squares_of(board) - 1; i >= 0; i--)
        if (shown->at[i] != board->at[i] && shown->at[i] != MARKED)
            return false;
    return true;
}

static Board with_marks_as(Board shown, const Board *likely)
{
    for (int i = squares_of(likely) - 1; i >= 0; i--)
        if (shown.at[i] == MARKED)
            shown.at[i] = likely->at[i];
    return shown;
}

static int count_filled(const Board *shown, const Board *before)
{
    Board board = with_marks_as(*shown, before);

    return count_pieces(&board);
}

/* A falling token, or a piece that is shown before its flips, takes several boards with as many
 * pieces each. Returns the last of them. */
static int end_of_animation(Boards boards, int first, const Board *before)
{
    int pieces = count_filled(&boards.at[first], before), last = first;

    while (last + 1 < boards.count && count_filled(&boards.at[last + 1], before) == pieces)
        last++;
    return last;
}

static void add_step(Turn *turn, Step step)
{
    step.before = turn->after;
    turn->after = step.after;
    PUSH(turn->steps, step);
}

/* Does this board show the typed move only together with what the computer did next? */
static bool is_shared_board(const Setup *setup, const Turn *turn, const Board *board, bool is_last)
{
    Board right = after_move(setup, &turn->before, turn->square, turn->mover);
    int added = new_squares(&turn->before, board).count;

    if (setup->human == BOTH || board->at[turn->square] == EMPTY)
        return false;
    if (board->at[turn->square] != turn->mover)
        return setup->game->has_flips && added > 1;
    if (added > 1)
        return !setup->game->has_flips ||
               count_new_pieces(&turn->before, board, other(turn->mover)) > 0;
    return is_last && !setup->replies_late && ending_of(setup, &right) == NO_ENDING;
}

/* Returns how many of the boards the typed move accounts for. */
static int follow_typed_move(const Setup *setup, Turn *turn, Boards boards)
{
    Board right = after_move(setup, &turn->before, turn->square, turn->mover);
    Step step = {.after = right, .square = turn->square, .is_typed = true, .is_shown = true};
    int i;

    for (i = 0; i < boards.count; i++)
        if (fits(&boards.at[i], &right)) {
            add_step(turn, step);
            return count_of(&boards.at[i], MARKED) > 0 ? i : i + 1; /* marks may hide the reply */
        }
    i = 0;
    while (i < boards.count && fits(&boards.at[i], &turn->before))
        i++;
    if (i == boards.count)
        return i;
    i = end_of_animation(boards, i, &turn->before);

    Board board = with_marks_as(boards.at[i], &right);

    step.is_shown = !is_shared_board(setup, turn, &board, i == boards.count - 1);
    if (step.is_shown)
        step.after = board;
    add_step(turn, step);
    return step.is_shown ? i + 1 : i;
}

/* The computer's own square may be hidden by a mark. */
static Board with_likely_reply(const Setup *setup, const Board *before, const Board *shown)
{
    Squares candidates = new_squares(before, shown);

    if (candidates.count == 0)
        candidates = legal_moves(setup, before);
    for (int i = 0; i < candidates.count && setup->human != BOTH; i++) {
        Board right = after_move(setup, before, candidates.at[i], other(setup->human));

        if (fits(shown, &right))
            return right;
    }
    return with_marks_as(*shown, before);
}

static bool awaits_computer(const Setup *setup, const Turn *turn)
{
    return setup->human != BOTH && turn->steps.count == 1 && turn->steps.at[0].is_typed &&
           !setup->game->has_hints && ending_of(setup, &turn->after) == NO_ENDING;
}

static void follow_other_moves(const Setup *setup, Turn *turn, Boards boards, int first)
{
    for (int i = first; i < boards.count; i++) {
        Board board = with_likely_reply(setup, &turn->after, &boards.at[i]);
        bool is_last = i == boards.count - 1;

        if (fits(&boards.at[i], &turn->after) && !(is_last && awaits_computer(setup, turn)))
            continue;
        if (count_pieces(&board) > count_pieces(&turn->after)) {
            i = end_of_animation(boards, i, &turn->after);
            board = with_likely_reply(setup, &turn->after, &boards.at[i]);
        }

        Squares added = new_squares(&turn->after, &board);
        int square = added.count > 0 ? added.at[0] : NO_SQUARE;

        if (!is_same_board(&board, &turn->after))
            add_step(turn, (Step){.after = board, .square = square, .is_shown = true});
    }
}

/* Leaves out the boards of a new game, which has at most two moves. */
static Boards boards_of_this_game(const Setup *setup, Turn *turn)
{
    Boards boards = turn->reading.boards;
    int most = count_pieces(&turn->before), fresh = count_pieces(&setup->start) + 2;

    for (int i = 0; i < boards.count; i++) {
        int pieces = count_filled(&boards.at[i], &turn->before);

        if (pieces <= fresh && most > fresh + 2) {
            turn->has_restarted = true;
            boards.count = i;
        }
    }
    return boards;
}

/* An opening may draw examples. Only a last board with one move on it is the computer's start. */
static Boards boards_of_opening(const Setup *setup, const Turn *turn)
{
    Boards boards = turn->reading.boards;

    if (boards.count == 0 || setup->human == BOTH ||
        new_squares(&setup->start, &boards.at[boards.count - 1]).count != 1)
        return (Boards){0};
    boards.at += boards.count - 1;
    boards.count = 1;
    return boards;
}

void follow_turn(const Setup *setup, Turn *turn)
{
    turn->reading = read_screen(&setup->layout, &turn->reply);
    turn->after = turn->before;

    Boards boards =
        turn->name == NULL ? boards_of_opening(setup, turn) : boards_of_this_game(setup, turn);
    int used = turn->square == NO_SQUARE ? 0 : follow_typed_move(setup, turn, boards);

    follow_other_moves(setup, turn, boards, used);
}

Entry entry_for(const Setup *setup, int square)
{
    return (Entry){square % setup->layout.columns, square / setup->layout.columns, NO_WISH, false};
}

bool is_made(const Turn *turn)
{
    return turn->steps.count > 0;
}

Turn *last_turn(const Record *record)
{
    return &record->turns.at[record->turns.count - 1];
}

Phase phase_of(const Setup *setup, const Turn *turn)
{
    static const Phase OF_ENTRY[] = {
        [OFF_BOARD] = AT_OFF_BOARD, [TAKEN] = AT_TAKEN, [LONE] = AT_LONE};

    if (turn->name == NULL)
        return AT_START;
    if (turn->kind != LEGAL)
        return OF_ENTRY[turn->kind];

    Board after = after_move(setup, &turn->before, turn->square, turn->mover);
    bool has_choice_shrunk =
        legal_moves(setup, &after).count < legal_moves(setup, &setup->start).count;

    if (ending_of(setup, &after) != NO_ENDING || ending_of(setup, &turn->after) != NO_ENDING)
        return AT_END;
    if (setup->human != BOTH && (is_made(turn) || has_choice_shrunk))
        return AT_REPLY;
    return AT_MOVE;
}
