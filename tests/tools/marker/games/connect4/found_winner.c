/* Calls found_winner directly, and judges what it returns. */
#include "games/games.h"

#include <stdlib.h>
#include <string.h>

#define RANDOM_BOARDS 200

/* The board gets an array of just its size, so that a sanitizer sees any read beyond it. */
const char *code_for_calls(int size)
{
    return format(
        "int marker_call(const char *marker_text, char marker_token)\n"
        "{\n"
        "    static char marker_board[%d][%d];\n"
        "    int marker_i;\n"
        "    for (marker_i = 0; marker_i < %d; marker_i++)\n"
        "        marker_board[marker_i / %d][marker_i %% %d] = marker_text[marker_i];\n"
        "    return found_winner(marker_board, marker_token);\n"
        "}\n",
        size, size, size * size, size, size);
}

/* Draws tokens in the order of memory, so that they may run over an edge. A gap of -1 is none.
 * Every other board is full of the other token. */
static Call line_call(int size, int first, int step, int count, int gap, Dice *dice)
{
    Call call = {.board = empty_board(size, size), .token = roll(dice, 2) ? 'X' : 'O'};

    if (roll(dice, 2))
        memset(call.board.at, other(call.token), sizeof call.board.at);
    for (int i = 0; i < count && first + i * step < size * size; i++)
        if (i != gap)
            call.board.at[first + i * step] = call.token;
    return call;
}

Calls planned_calls(int size, int length)
{
    const int steps[] = {1, size - 1, size, size + 1};
    Calls calls = {0};
    Dice dice = 0;

    for (int i = 0; i < 4 * size * size; i++) {
        int first = i / 4, step = steps[i % 4];
        int gap = roll(&dice, length), inner_gap = 1 + roll(&dice, length - 1);

        PUSH(calls, line_call(size, first, step, length, -1, &dice));
        PUSH(calls, line_call(size, first, step, length, gap, &dice));
        PUSH(calls, line_call(size, first, step, length + 1, inner_gap, &dice));
        PUSH(calls, line_call(size, first, step, length + 1, -1, &dice));
    }
    for (int i = 0; i < RANDOM_BOARDS; i++) {
        Board board = empty_board(size, size);

        for (int square = 0; square < size * size; square++)
            board.at[square] = roll(&dice, 100) < 10 + i % 60 ? 'X' : ".O"[roll(&dice, 2)];
        PUSH(calls, (Call){.board = board, .token = 'X'});
        PUSH(calls, (Call){.board = board, .token = 'O'});
    }
    return calls;
}

/* A program that draws its tokens as they are stored probably draws its empty squares so too. */
static char stored_empty(const Layout *layout)
{
    bool is_as_stored = has_letters_x_and_o(layout) && layout->empty > ' ' && layout->empty < 0x7F;

    return is_as_stored ? (char)layout->empty : ' ';
}

static const char *stored_board(const Setup *setup, const Call *call)
{
    char *squares = format("%.*s", squares_of(&call->board), call->board.at);

    for (char *c = strchr(squares, EMPTY); c != NULL; c = strchr(c + 1, EMPTY))
        *c = stored_empty(&setup->layout);
    return squares;
}

Calls call_found_winner(const Program *program, const Setup *setup, Calls calls)
{
    Program patient = *program;
    Run run;
    int made = 0;

    patient.is_patient = true;
    for (Reply reply = start_run(&run, &patient, FOUND_WINNER_GAME);
         reply.outcome == WAITING && made < calls.count; made++) {
        Call *call = &calls.at[made];

        reply = send_line(&run, format("%c%s", call->token, stored_board(setup, call)), NO_WISH);
        call->reply = reply;
    }
    stop_run(&run);
    calls.count = made;
    return calls;
}

/* What is wrong with the call, or NULL. The shim prints " => " and the result. */
static const char *fault_of(const Call *call, int truth)
{
    const char *arrow = strrchr(call->reply.text, '>');

    if (call->reply.trouble != NULL)
        return call->reply.trouble;
    if (call->reply.outcome != WAITING || arrow == NULL)
        return "it ends the program or asks for input";
    return atoi(arrow + 1) == truth ? NULL : format("it returns %d", atoi(arrow + 1));
}

/* The text has no single quote and no backslash, so that a shell's echo can write it. */
static const char *caller_of(const Setup *setup, const Call *call)
{
    int size = setup->size;
    Text code = {0};

    add(&code, "#undef main\n#include <stdio.h>\nchar one_board[%d][%d] = {", size, size);
    for (int row = 0; row < size; row++)
        add(&code, "\n  \"%.*s\",", size, stored_board(setup, call) + row * size);
    add(&code,
        " };\nint main(void) { printf(\"it returns %%d\", found_winner(one_board, *\"%c\"));\n"
        "  puts(\"\"); return 0; }",
        call->token);
    return chars(&code);
}

static Finding wrong_return(const Setup *setup, const Call *call, int truth, const char *fault)
{
    Setup drawing = {.manners.notation = {.first_column = '0', .first_row = '0'}};
    Finding finding =
        verdict_with(FAIL, format("on this board found_winner should return %d for '%c', and %s",
                                  truth, call->token, fault));

    finding.picture = side_by_side(&drawing, &call->board, NULL, NULL);
    finding.caller = caller_of(setup, call);
    return as_trouble(&call->reply, finding);
}

Calls judge_calls(const Setup *setup, Calls calls, Findings *findings)
{
    for (Call *call = calls.at; call < calls.at + calls.count; call++) {
        int truth = has_line(&call->board, setup->length, call->token);
        const char *fault = fault_of(call, truth);

        findings->tally.calls++;
        if (fault != NULL) {
            note(findings, WRONG_RETURN, wrong_return(setup, call, truth, fault));
            return (Calls){call, 1};
        }
    }
    return (Calls){0};
}

void judge_uncallable(const char *error, Findings *findings)
{
    note(findings, CANNOT_BE_CALLED,
         verdict_with(FAIL, format("found_winner(b, c) cannot be called: %s", error)));
}
