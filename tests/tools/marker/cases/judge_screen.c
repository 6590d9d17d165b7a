/* judge_screen ASSIGNMENT SCREEN: has the judges go through saved games, and prints each finding.
 * No solution is built. ../suites/screens.sh describes how a screen is written. */
#include "games/games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAVED_SIZE 4
#define SAVED_LENGTH 3

/* The text up to the next entry. A last word in brackets says how the program has stopped. */
static Reply take_reply(char **rest, const char *entry)
{
    char *text = strsep(rest, "<"), *end = strchr(text, '[');
    Outcome outcome = WAITING;

    if (end != NULL) {
        outcome = strncmp(end, "[ends]", 6) == 0 ? ENDED : CRASHED;
        *end = '\0';
    }

    Reply reply = make_reply(entry, text, outcome);

    reply.trouble = outcome == CRASHED ? "it crashed" : NULL;
    return reply;
}

static void set_entry(const Setup *setup, Turn *turn)
{
    const Board *board = &turn->before;
    int column = 0, row = 0, count = sscanf(turn->name, "%d %d", &column, &row);

    while (count == 1 && piece_at(board, row, column) == EMPTY &&
           piece_at(board, row + 1, column) == EMPTY)
        row++;
    turn->square = NO_SQUARE;
    if (piece_at(board, row, column) == 0)
        turn->kind = OFF_BOARD;
    else if (piece_at(board, row, column) != EMPTY)
        turn->kind = TAKEN;
    else if (!setup->game->is_legal(board, row * board->columns + column))
        turn->kind = LONE;
    else
        turn->square = row * board->columns + column;
}

/* The game starts from the board that its opening shows, or else from an empty one. */
static Record record_of(Setup *setup, char *rest)
{
    Record record = {0};
    Turn turn = {.square = NO_SQUARE, .mover = 'X', .prompt = "", .reply = take_reply(&rest, NULL)};
    Boards boards = read_screen(&setup->layout, &turn.reply).boards;

    setup->start = boards.count > 0 ? boards.at[0] : empty_board(SAVED_SIZE, SAVED_SIZE);
    turn.before = setup->start;
    for (;;) {
        follow_turn(setup, &turn);
        PUSH(record.turns, turn);
        if (rest == NULL)
            return record;
        turn = (Turn){.name = strsep(&rest, ">"),
                      .mover = mover_after(setup, &turn),
                      .prompt = last_line(turn.reply.text),
                      .before = turn.after};
        set_entry(setup, &turn);
        turn.reply = take_reply(&rest, turn.name);
        if (turn.kind != LEGAL && ending_of(setup, &turn.before) == NO_ENDING)
            record.has_invalid_entries = true;
    }
}

int main(int argc, char **argv)
{
    const Assignment *assignment = argc == 3 ? assignment_called(argv[1]) : NULL;

    if (assignment == NULL)
        return EXIT_FAILURE;

    Setup setup = {
        .game = assignment->game, .size = SAVED_SIZE, .length = SAVED_LENGTH, .first = 'X'};
    Records records = {0};
    Findings findings = {0};

    setup.human = assignment->has_computer ? 'X' : BOTH;
    setup.manners.notation = setup.game->notation;
    setup.layout = (Layout){.tokens = {'X', 'O'},
                            .empty = '.',
                            .across = 1,
                            .down = 1,
                            .rows = SAVED_SIZE,
                            .columns = SAVED_SIZE};
    for (char *rest = argv[2]; rest != NULL;)
        PUSH(records, record_of(&setup, strsep(&rest, "&")));

    Dialogue dialogue = study_dialogue(&setup, records);

    judge_games(&setup, &dialogue, records, &findings);
    for (Kind kind = FIRST_KIND; kind < KINDS; kind++) {
        const Finding *finding = &findings.of[kind];

        if (finding->verdict != SKIP)
            printf("%s %s: %s (%s)\n", requirement_of(assignment, kind)->name,
                   VERDICT_NAMES[finding->verdict], finding->cause,
                   finding->moves != NULL ? finding->moves : "");
    }
    return EXIT_SUCCESS;
}
