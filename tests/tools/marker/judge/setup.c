#include "judge/judge.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void note_departure(const Setup *setup, Findings *findings, Kind kind, const char *cause)
{
    note(findings, kind, finding_in(&setup->example, cause));
}

static void judge_shape(const Setup *setup, Findings *findings)
{
    const Layout *layout = &setup->layout;

    if (layout->rows != setup->size || layout->columns != setup->size)
        note_departure(setup, findings, SHAPE,
                       format("the board should be %d by %d, and %s %d rows and %d columns",
                              setup->size, setup->size,
                              setup->has_hidden_rows ? "shows only" : "has", layout->rows,
                              layout->columns));
    if (layout->is_upside_down)
        note_departure(setup, findings, UPSIDE_DOWN,
                       "a token should land on the lowest empty square, and lands on the highest");
}

static void judge_notation(const Setup *setup, Findings *findings)
{
    const Notation *notation = &setup->manners.notation;
    bool has_rows = notation->first_row != NO_ROW;
    bool is_from_zero = notation->first_column == '0' && (!has_rows || notation->first_row == '0');
    bool has_letters = isalpha((unsigned char)notation->first_column) ||
                       isalpha((unsigned char)notation->first_row);
    const char *example = name_of_entry(notation, 2, 0);

    if (setup->manners.reads_ahead)
        note_departure(setup, findings, READS_AHEAD,
                       "it should answer a move, and waits for a second line first");
    if (notation->is_row_first)
        note_departure(setup, findings, ROW_FIRST,
                       format("the first %s should be the column, and is taken for the row",
                              has_letters ? "half of a move" : "number"));
    if (!is_from_zero && !has_letters)
        note_departure(setup, findings, OTHER_NOTATION, "unlike the handout, it counts from 1");
    else if (!is_from_zero || (has_rows && !isspace((unsigned char)*notation->between)))
        note_departure(setup, findings, OTHER_NOTATION,
                       format("it takes the handout's move \"%s\" as \"%s\"",
                              has_rows ? "2 0" : "2", example));
}

static void judge_tokens(const Setup *setup, Findings *findings)
{
    const Glyph *tokens = setup->layout.tokens;
    const char *drawn = format("%s and %s", text_of_glyph(tokens[0]), text_of_glyph(tokens[1]));

    if (CODE_OF(tokens[0]) == 'X' && CODE_OF(tokens[1]) == 'O')
        return;
    if (CODE_OF(tokens[0]) == CODE_OF(tokens[1]))
        drawn = format("\"%s\" in two colors", text_of_glyph(tokens[0]));
    note_departure(setup, findings, OTHER_TOKENS, format("in place of X and O it draws %s", drawn));
}

static const char *digits_from(int first, int count)
{
    Text digits = {0};

    for (int i = 0; i < count; i++)
        add(&digits, "%d", first + i);
    return chars(&digits);
}

/* The digits of a line that has no letter. */
static const char *digits_in(const char *line)
{
    Text digits = {0};

    for (; *line != '\0'; line++) {
        if (isalpha((unsigned char)*line))
            return "";
        if (isdigit((unsigned char)*line))
            add_bytes(&digits, line, 1);
    }
    return chars(&digits);
}

/* A line of nothing but the numbers from 0 or 1 on labels the columns. A 0 may fill its corner. */
static void judge_labels(const Setup *setup, Findings *findings)
{
    Strings lines = read_screen(&setup->layout, &setup->example).words;
    int first = setup->manners.notation.first_column - '0', columns = setup->layout.columns;

    for (int n = 0; n < lines.count && first <= 1; n++) {
        const char *digits = digits_in(lines.at[n]);
        int own_first = *digits - '0';

        if (strcmp(digits, digits_from(first, columns)) == 0 ||
            strcmp(digits, format("0%s", digits_from(first, columns))) == 0)
            continue;
        for (int count = 4; count <= MOST && (own_first == 0 || own_first == 1); count++)
            if (strcmp(digits, digits_from(own_first, count)) == 0)
                note(findings, LABELS,
                     finding_in(
                         &setup->example,
                         format("the columns should be labeled %d to %d, and are labeled %d to %d",
                                first, first + columns - 1, own_first, own_first + count - 1)));
    }
}

void judge_setup(const Setup *setup, Findings *findings)
{
    judge_shape(setup, findings);
    judge_notation(setup, findings);
    judge_tokens(setup, findings);
    judge_labels(setup, findings);
    setup->game->judge_setup(setup, findings);
    if (setup->replies_late)
        note_departure(setup, findings, LATE_REPLY,
                       "it shows the computer's move only after the next entry");
}

void judge_players(const Assignment *assignment, const Setup *setup, Findings *findings)
{
    if ((setup->human != BOTH) == assignment->has_computer)
        return;

    Finding finding =
        finding_in(&setup->example,
                   assignment->has_computer
                       ? "the computer should answer the move, and a second person is asked"
                       : "it should be a game for two people, and a computer answers the move");

    if (assignment->other_part != NULL) {
        finding.verdict = LOOK;
        finding.advice = format("if it is the other part, give --as %s", assignment->other_part);
    }
    note(findings, assignment->has_computer ? NO_COMPUTER : OTHER_ASSIGNMENT, finding);
}

/* A crash or a loop is a FAIL, unless the move may have answered another question. */
void judge_failure(const Lab *lab, const Setup *setup, const Trial *trial, Findings *findings)
{
    Reply run = whole_trial(trial);
    const char *opening = trial->opening.text;
    bool was_move =
        !lab->has_questions &&
        (split_lines(opening).count > setup->size ||
         find_in_any_case(last_line(opening), "move|col|turn|row|between|drop", 0) != NULL);
    Finding lost =
        finding_in(&run, is_out_of_time(lab)
                             ? "it is so slow that the marker gave up its search for the first move"
                             : "the marker cannot find the first move on the screen");

    lost.advice = "play it yourself";
    if (run.trouble != NULL && (trial->count == 0 || was_move))
        note(findings, trial->count == 0 ? START_TROUBLE : MOVE_TROUBLE,
             as_trouble(&run, finding_in(&run, run.trouble)));
    else if (trial->count == 0)
        note(findings, START_TROUBLE,
             finding_in(&run, "the program should ask for a move, and ends first"));
    else
        note(findings, CANNOT_FOLLOW, lost);
}

static void judge_range_in(Scene scene, const char *text, Findings *findings)
{
    const char *end = capture(text, "(^|[^0-9,])[01] *(-|to|and|through|\\.\\.+) *([0-9]+)", 3);
    const Setup *setup = scene.setup;
    int first = setup->manners.notation.first_column - '0';
    int last = first + setup->layout.columns - 1,
        usual_last = first + setup->game->plans[0].size - 1;

    if (end == NULL || first > 1 || atoi(end) < 3 || atoi(end) == last ||
        atoi(end) == first + setup->layout.rows - 1)
        return;

    bool is_fixed = setup->size != setup->game->plans[0].size && atoi(end) == usual_last;

    note(findings, is_fixed ? FIXED_RANGE : WRONG_RANGE,
         finding_at(scene,
                    format("the last column is %d, and the dialogue gives a range up to %d", last,
                           atoi(end)),
                    NULL));
}

/* It looks at the first prompt, and at the first refusal of an entry off the board. */
void judge_range(const Setup *setup, Records records, Findings *findings)
{
    for (const Record *record = records.at; record < records.at + records.count; record++) {
        const Turn *turns = record->turns.at;

        if (record == records.at && record->turns.count > 1)
            judge_range_in((Scene){setup, record, &turns[0]}, turns[1].prompt, findings);
        if (record->turns.count > 1 && turns[1].kind == OFF_BOARD)
            judge_range_in((Scene){setup, record, &turns[1]}, turns[1].reply.text, findings);
    }
}
