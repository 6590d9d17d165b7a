#include "judge/judge.h"

#include <ctype.h>
#include <string.h>

#define PATTERNS_MOST 2000
#define NAME_WORDS_MOST 3 /* in which the prompts of the two sides may differ */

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

/* If two lines differ in a few words alone, those are the names. */
static void add_differing_words(const char *first, const char *second, Text names[2])
{
    Strings one = split_words(first), two = split_words(second);
    int differing = 0;

    if (one.count != two.count)
        return;
    for (int i = 0; i < one.count; i++)
        if (strcmp(one.at[i], two.at[i]) != 0)
            differing++;
    if (differing > NAME_WORDS_MOST || differing == one.count)
        return;
    for (int i = 0; i < one.count; i++)
        if (!has_string(two, one.at[i]) && !has_string(one, two.at[i])) {
            add(&names[0], "%s ", one.at[i]);
            add(&names[1], "%s ", two.at[i]);
        }
}

/* A line that comes before the first and the third move, but not the second, speaks to the first
 * side. Its twin before the second move speaks to the other. */
static void add_prompted_names(const Record *record, Text names[2])
{
    const Turn *turns = record->turns.at;

    if (record->turns.count < 3 || !is_made(&turns[1]) || !is_made(&turns[2]) ||
        turns[1].mover == turns[2].mover)
        return;

    Strings first = lines_of(&turns[0]), second = lines_of(&turns[1]), third = lines_of(&turns[2]);

    for (int i = 0; i < first.count; i++)
        for (int j = 0; j < second.count; j++)
            if (has_string(third, first.at[i]) && !has_string(second, first.at[i]) &&
                !has_string(first, second.at[j]) && !has_string(third, second.at[j]))
                add_differing_words(first.at[i], second.at[j], names);
}

/* A token names its side, unless it could be a count or a word. */
static const char *name_of_token(const Layout *layout, int side)
{
    Glyph token = layout->tokens[side];
    int code = CODE_OF(token);

    if (token == UNSEEN || code == CODE_OF(layout->tokens[!side]))
        return "";
    if (code < 0x80 && (!isalpha(code) || strchr("aAiIsS", code) != NULL))
        return "";
    return format("%s ", code < 0x80 ? format("%c", tolower(code)) : text_of_glyph(token));
}

/* The usual names that the program has not given to anyone. */
static const char *unclaimed(const char *usual, const Cast *sure)
{
    Strings words = split_words(usual);
    Text kept = {0};

    for (int i = 0; i < words.count; i++) {
        const char *spaced = format(" %s ", words.at[i]);

        if (strstr(sure->names[0], spaced) == NULL && strstr(sure->names[1], spaced) == NULL)
            add(&kept, "%s ", words.at[i]);
    }
    return chars(&kept);
}

static void name_sides(Dialogue *dialogue, const Setup *setup, Records records)
{
    Text prompted[2] = {{0}}; /* of the first side, and of the second */
    int first = setup->first == 'X' ? 0 : 1;

    if (setup->human == BOTH && records.count > 0)
        add_prompted_names(&records.at[0], prompted);
    for (int side = 0; side < 2; side++) {
        const char *token = name_of_token(&setup->layout, side);
        const char *prompt = chars(&prompted[side == first ? 0 : 1]);
        const char *own = name_of_token(&setup->layout, !side);

        if (*own != '\0' && strstr(format(" %s", prompt), format(" %s", own)) != NULL)
            prompt = ""; /* the prompt names the wrong side, which is a fault of its own */
        dialogue->sure.names[side] =
            format(" %s%s%s", token, prompt, setup->human == "XO"[side] ? "ann " : "");
    }
    for (int side = 0; side < 2; side++) {
        const char *usual = format("%s%s", setup->game->usual_names[side],
                                   side == first ? "1 one ann" : "2 two bob");

        dialogue->likely.names[side] =
            format("%s%s", dialogue->sure.names[side], unclaimed(usual, &dialogue->sure));
    }
    dialogue->sure.human = setup->human;
    dialogue->likely.human = setup->human;
}

Dialogue study_dialogue(const Setup *setup, Records records)
{
    Dialogue dialogue = {0};

    for (int i = 0; i < records.count; i++)
        note_running_turns(&dialogue, setup, &records.at[i]);
    name_sides(&dialogue, setup, records);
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

bool tells_result(const Dialogue *dialogue, const Turn *turn)
{
    return find_results(fresh_lines(dialogue, turn), &dialogue->likely).endings != 0;
}
