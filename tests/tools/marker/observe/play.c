#include "observe/observe.h"

#define INVALID_PER_MOVE 2
#define REFUSALS_MOST 6 /* of legal moves in one position */

typedef struct {
    Setup *setup;
    Script script;
    Run run;
    Record record;
    Entries entries; /* all so far */
    int moves;       /* that were made */
    Squares refused; /* in this position */
} Match;

char mover_after(const Setup *setup, const Turn *turn)
{
    if (setup->human != BOTH)
        return setup->human;
    if (!is_made(turn) || turn->square == NO_SQUARE)
        return turn->mover;

    char placed = turn->steps.at[0].after.at[turn->square];

    return side_after(setup, &turn->after, placed == EMPTY ? turn->mover : placed);
}

static const Turn *add_turn(Match *match, Turn turn)
{
    follow_turn(match->setup, &turn);
    if (match->setup->replies_late)
        peek_at_reply(match->run.program, match->setup, match->script.number, match->entries,
                      &turn);
    match->record.seconds += turn.reply.seconds;
    PUSH(match->record.turns, turn);
    return last_turn(&match->record);
}

static const Turn *take_turn(Match *match, Entry entry, EntryKind kind, int ordinal)
{
    Setup *setup = match->setup;
    const Turn *previous = last_turn(&match->record);
    Turn turn = {.kind = kind, .ordinal = ordinal, .square = NO_SQUARE, .before = previous->after};

    turn.name = name_of_entry(&setup->manners.notation, entry.column, entry.row);
    if (kind == LEGAL)
        turn.square = entry.row * turn.before.columns + entry.column;
    turn.mover = mover_after(setup, previous);
    turn.prompt = last_line(previous->reply.text);
    turn.reply = type_entry(&match->run, &setup->manners, entry);
    PUSH(match->entries, entry);
    return add_turn(match, turn);
}

/* The dice of a position depend only on the game's number and on how far it is. */
static Dice dice_for(const Match *match, const Board *board)
{
    return (Dice)(match->script.number * MOST * MOST + count_pieces(board)) * 2654435761UL;
}

static bool is_wanted(Script script, int ordinal)
{
    return script.last_invalid == 0 ||
           (ordinal >= script.first_invalid && ordinal <= script.last_invalid);
}

/* The kind of the first or the second entry before this move, in a game that mixes them. */
static EntryKind kind_in_pair(const Match *match, int place)
{
    int kinds = match->setup->game->entry_kinds[LONE] != NULL ? 3 : 2;
    int first = match->moves % kinds, distance = 1 + match->moves / kinds % (kinds - 1);

    return (EntryKind)(OFF_BOARD + (place == 1 ? first : (first + distance) % kinds));
}

/* Two moves get one invalid entry each, and the next two get two in a row. Where kinds are mixed,
 * each gets two. Returns whether all were refused, so that the game can go on. */
static bool type_invalid_entries(Match *match)
{
    Board board = last_turn(&match->record)->after;
    Dice dice = dice_for(match, &board) + 1;
    Entry entry = {.wish = NO_WISH, .is_invalid = true};
    bool is_mixed = match->script.mixes_kinds;
    int count = is_mixed ? INVALID_PER_MOVE : 1 + match->moves / 2 % INVALID_PER_MOVE;

    for (int i = 1; i <= count; i++) {
        EntryKind kind = is_mixed ? kind_in_pair(match, i) : match->script.invalid;
        int ordinal = INVALID_PER_MOVE * match->moves + i;

        if (!match->setup->game->pick_invalid(match->setup, &board, kind, &dice, &entry))
            break;
        if (!is_wanted(match->script, ordinal))
            continue;

        const Turn *turn = take_turn(match, entry, kind, ordinal);

        if (turn->reply.outcome != WAITING || is_made(turn) || turn->has_restarted ||
            asks_for_second_half(&match->setup->manners, &turn->reply))
            return false;
    }
    return true;
}

static Squares untried_moves(const Match *match, const Board *board, char side)
{
    Squares all = accepted_moves(match->setup, board, side), untried = {0};

    for (int i = 0; i < all.count; i++)
        if (!has_square(&match->refused, all.at[i]))
            untried.at[untried.count++] = all.at[i];
    return untried;
}

/* A column that is to be filled is played unless that would end the game. */
static int choose_move(const Match *match, const Board *board, const Squares *moves, char side,
                       Dice *dice)
{
    for (int i = 0; i < moves->count; i++) {
        if (moves->at[i] % board->columns != match->script.column)
            continue;

        Board after = after_move(match->setup, board, moves->at[i], side);

        if (ending_of(match->setup, &after) == NO_ENDING)
            return moves->at[i];
    }
    return steer(match->setup, board, moves, side, match->script.goal, match->script.number, dice);
}

static int choose_wish(const Match *match, const Board *after, char computer, Dice *dice)
{
    if (!match->record.is_steered || ending_of(match->setup, after) != NO_ENDING)
        return NO_WISH;

    Squares moves = legal_moves(match->setup, after);

    return choose_move(match, after, &moves, computer, dice) % after->columns;
}

/* Returns false if there is none left to try. */
static bool type_legal_move(Match *match)
{
    const Turn *previous = last_turn(&match->record);
    Board board = previous->after;
    char side = mover_after(match->setup, previous);
    Squares moves = untried_moves(match, &board, side);
    Dice dice = dice_for(match, &board);

    if (moves.count == 0 || match->refused.count >= REFUSALS_MOST)
        return false;

    int square = choose_move(match, &board, &moves, side, &dice);
    Board after = after_move(match->setup, &board, square, side);
    Entry entry = entry_for(match->setup, square);

    entry.wish = choose_wish(match, &after, other(side), &dice);
    if (is_made(take_turn(match, entry, LEGAL, 0))) {
        match->refused.count = 0;
        match->moves++;
    } else {
        match->refused.at[match->refused.count++] = square;
    }
    return true;
}

/* What the program does with one more entry tells whether it knows that the game is over. */
static void type_after_the_end(Match *match)
{
    Board board = last_turn(&match->record)->after;
    Squares moves = legal_moves(match->setup, &board);
    EntryKind kind = moves.count > 0 ? LEGAL : TAKEN;

    if (moves.count == 0)
        moves = legal_moves(match->setup, &match->setup->start);

    Entry entry = entry_for(match->setup, moves.at[0]);
    Limits *limits = &match->run.process.limits;

    if (limits->seconds <= seconds_for_a_move()) /* no trouble here is blamed */
        limits->seconds = seconds_for_a_move() / 5;
    take_turn(match, entry, kind, 0);
}

/* With two more tokens, could a column rise above the rows that are shown? */
static bool nears_hidden_row(const Setup *setup, const Board *board)
{
    for (int column = 0; column < board->columns && setup->has_hidden_rows; column++)
        if (piece_at(board, 1, column) != EMPTY)
            return true;
    return false;
}

/* However slowly a program starts, a game gets one entry. */
static bool has_time(const Match *match)
{
    return match->record.turns.count == 1 || match->record.seconds < match->script.seconds;
}

/* A program that adds no pieces would otherwise be played with for ever. */
static bool can_go_on(const Match *match)
{
    const Turn *turn = last_turn(&match->record);
    int most_turns = 2 * (1 + INVALID_PER_MOVE) * squares_of(&turn->after);

    if (match->script.most_turns > 0)
        most_turns = match->script.most_turns;
    return turn->reply.outcome == WAITING && !turn->has_restarted && !turn->has_hidden_reply &&
           !turn->reading.has_broken_board && !nears_hidden_row(match->setup, &turn->after) &&
           has_time(match) && match->record.turns.count < most_turns;
}

Record play_game(const Program *program, Setup *setup, Script script)
{
    Match match = {.setup = setup, .script = script, .record.script = script};
    Turn opening = {
        .square = NO_SQUARE, .mover = setup->first, .prompt = "", .before = setup->start};

    match.record.has_invalid_entries = script.invalid != LEGAL;
    match.record.is_steered = setup->game->has_chance && script.number % 2 == 1;
    opening.reply = open_game(&match.run, program, &setup->manners, script.number);
    add_turn(&match, opening);
    while (can_go_on(&match)) {
        if (ending_of(setup, &last_turn(&match.record)->after) != NO_ENDING) {
            type_after_the_end(&match);
            break;
        }
        if (script.invalid != LEGAL && match.refused.count == 0 && !type_invalid_entries(&match))
            break;
        if (!type_legal_move(&match))
            break;
    }
    stop_run(&match.run);
    match.record.is_out_of_time = !has_time(&match);
    match.record.draws = program->logs_draws ? logged_draws() : NULL;
    return match.record;
}
