#include "judge/judge.h"

#include <string.h>

#define PATTERNS_MOST 2000

/* With the open last line. */
static Strings lines_of(const Turn *turn)
{
    const char *end = strrchr(turn->reply.text, '\n');
    const char *open = trimmed(end != NULL ? end : turn->reply.text);
    Strings lines = {0};

    for (int i = 0; i < turn->reading.words.count; i++)
        add_once(&lines, turn->reading.words.at[i]);
    if (*open != '\0')
        add_once(&lines, open);
    return lines;
}

static void note_running_turns(Dialogue *dialogue, const Setup *setup, const Record *record)
{
    for (const Turn *turn = record->turns.at; turn < last_turn(record); turn++) {
        if (turn[1].kind != LEGAL || !is_made(&turn[1]) ||
            ending_of(setup, &turn->after) != NO_ENDING)
            continue;

        Strings lines = turn->reading.words;

        for (int i = 0; i < lines.count && dialogue->lines.count < PATTERNS_MOST; i++)
            add_once(&dialogue->lines, pattern_of(lines.at[i]));
        if (dialogue->prompts.count < PATTERNS_MOST)
            add_once(&dialogue->prompts, pattern_of(turn[1].prompt));
    }
}

static bool starts_with_other_side(const Record *record)
{
    const Turn *first = &record->turns.at[1];

    return !record->has_invalid_entries && record->turns.count > 1 && is_made(first) &&
           side_placed(first) == other(first->mover);
}

Dialogue study_dialogue(const Setup *setup, Records records)
{
    Dialogue dialogue = {0};

    for (int i = 0; i < records.count; i++) {
        note_running_turns(&dialogue, setup, &records.at[i]);
        if (starts_with_other_side(&records.at[i]))
            dialogue.has_varying_start = true;
    }
    return dialogue;
}

Strings fresh_lines(const Dialogue *dialogue, const Turn *turn)
{
    Strings lines = lines_of(turn), fresh = {0};

    for (int i = 0; i < lines.count; i++) {
        const char *pattern = pattern_of(lines.at[i]);

        if (!has_string(dialogue->lines, pattern) && !has_string(dialogue->prompts, pattern))
            PUSH(fresh, lines.at[i]);
    }
    return fresh;
}

bool asks_for_move(const Dialogue *dialogue, const Reply *reply)
{
    return reply->outcome == WAITING &&
           has_string(dialogue->prompts, pattern_of(last_line(reply->text)));
}

bool tells_result(const Setup *setup, const Dialogue *dialogue, const Turn *turn)
{
    return find_results(fresh_lines(dialogue, turn), setup).told != 0;
}
