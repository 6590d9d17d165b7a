#include "judge/judge.h"

#include <string.h>

#define LINES_SHOWN 24 /* of a screen */

static const char *last_lines(const char *text, int count)
{
    Strings lines = split_lines(text);
    Text picture = {0};

    for (int i = lines.count > count ? lines.count - count : 0; i < lines.count; i++)
        add(&picture, "| %s\n", shortened(lines.at[i], 200));
    return chars(&picture);
}

static Strings typed_lines(const char *typed)
{
    Strings lines = split_lines(typed);

    for (int i = 0; i < lines.count; i++)
        if (*lines.at[i] == '\0')
            lines.at[i] = "Enter";
    return lines;
}

/* A board may also change because an invalid entry has put the user's own piece somewhere. */
static bool is_reply(const Setup *setup, const Step *step)
{
    return !step->is_typed && step->square != NO_SQUARE &&
           step->after.at[step->square] != setup->human;
}

static Strings replies_until(Scene scene)
{
    Strings replies = {0};

    for (const Turn *turn = scene.record->turns.at; turn <= scene.turn; turn++)
        for (int i = 0; i < turn->steps.count; i++)
            if (is_reply(scene.setup, &turn->steps.at[i]))
                PUSH(replies, name_of_square(scene.setup, turn->steps.at[i].square));
    return replies;
}

/* A computer that uses chance plays other moves in an ordinary build, so they are given too. */
Finding finding_at(Scene scene, const char *cause, const char *picture)
{
    Finding finding = {.verdict = FAIL, .cause = cause, .picture = picture, .scene = scene};
    Strings replies = scene.setup->game->has_chance && scene.setup->human != BOTH
                          ? replies_until(scene)
                          : (Strings){0};
    Text typed = {0}, screen = {0};

    for (const Turn *turn = scene.record->turns.at; turn <= scene.turn; turn++) {
        add(&typed, "%s", turn->reply.typed);
        add(&screen, "%s", turn->reply.screen);
    }

    Strings entries = typed_lines(chars(&typed));

    finding.typed = chars(&typed);
    finding.screen = chars(&screen);
    if (entries.count > 0)
        finding.moves = format("typed: %s", join(entries, ", "));
    if (replies.count > 0 && entries.count > 0)
        finding.moves = format("%s; the computer played: %s", finding.moves, join(replies, ", "));
    if (scene.setup->game->has_stray_piece != NULL &&
        scene.setup->game->has_stray_piece(&scene.turn->before))
        lower_to_look(&finding, "this may follow from an earlier token that is out of place");
    if (picture == NULL)
        finding.picture = last_lines(scene.turn->reply.text, LINES_SHOWN);
    return finding;
}

Finding finding_in(const Reply *run, const char *cause)
{
    Finding finding = {.verdict = FAIL, .cause = cause, .typed = run->typed, .screen = run->screen};

    if (*run->typed != '\0')
        finding.moves = format("typed: %s", join(typed_lines(run->typed), ", "));
    finding.picture = last_lines(run->screen, LINES_SHOWN);
    return finding;
}

static int cell_width(const Board *board)
{
    return board->columns > 9 ? 3 : 2;
}

/* Row -1 has the labels. */
static void add_picture_row(Text *picture, const Notation *notation, const Board *board, int row)
{
    bool has_label = row >= 0 && notation->first_row != NO_ROW;

    add(picture, "%2s", has_label ? label_of(notation->first_row, row) : "");
    for (int column = 0; column < board->columns; column++) {
        if (row < 0)
            add(picture, "%*s", cell_width(board), label_of(notation->first_column, column));
        else
            add(picture, "%*c", cell_width(board), piece_at(board, row, column));
    }
    add(picture, "   ");
}

const char *side_by_side(const Setup *setup, const Board *before, const Board *right,
                         const Board *shown)
{
    static const char *const TITLES[] = {"before", "should be", "is"};
    const Board *boards[] = {before, right, shown};
    const Board *any = before != NULL ? before : shown;
    Text picture = {0};

    for (int i = 0; i < COUNT(boards) && shown != NULL; i++)
        if (boards[i] != NULL)
            add(&picture, "   %-*s", 2 + any->columns * cell_width(any), TITLES[i]);
    if (shown != NULL)
        add(&picture, "\n");
    for (int row = -1; row < any->rows; row++) {
        for (int i = 0; i < COUNT(boards); i++)
            if (boards[i] != NULL)
                add_picture_row(&picture, &setup->manners.notation, boards[i], row);
        add(&picture, "\n");
    }
    return chars(&picture);
}

Finding doubtful_if(bool is_in_doubt, Finding finding)
{
    if (is_in_doubt)
        finding.verdict = LOOK;
    return finding;
}

Finding as_trouble(const Reply *reply, Finding finding)
{
    finding.complaint = reply->complaint;
    return doubtful_if(reply->outcome == SILENT || reply->outcome == COMPLAINED, finding);
}
