#include "judge/judge.h"

#include <string.h>

/* Does the opening mention the entry as a way out, as in "-1 to quit"? */
static bool may_mean_quit(Scene scene)
{
    const char *opening = scene.record->turns.at[0].reply.text;
    Strings words = split_words(scene.turn->name);

    for (int i = 0; i < words.count; i++)
        if (strstr(opening, format(" %s%s ", i > 0 && *words.at[i - 1] == '-' ? "-" : "",
                                   words.at[i])) != NULL &&
            find_in_any_case(opening, "quit|exit|stop|resign|give up|to end", 0) != NULL)
            return true;
    return find_in_any_case(opening, "(negative|-1|other).*(quit|exit)|(quit|exit).*(negative|-1)",
                            0) != NULL;
}

bool judge_invalid_entry(Scene scene, Findings *findings)
{
    const Turn *turn = scene.turn;
    Kind kind = kind_of_trouble(scene.setup, turn);
    const char *should = format("\"%s\" is %s and should be refused", turn->name,
                                scene.setup->game->entry_kinds[turn->kind]);

    if (turn->reply.trouble != NULL) {
        note(findings, kind,
             as_trouble(&turn->reply,
                        finding_at(scene, format("%s; %s", should, turn->reply.trouble), NULL)));
    } else if (is_made(turn)) {
        note(findings, kind,
             finding_at(scene, format("%s, and the board changes", should),
                        side_by_side(scene.setup, &turn->before, &turn->before, &turn->after)));
    } else if (turn->reply.outcome == ENDED || turn->has_restarted) {
        note(findings, kind,
             doubtful_if(
                 may_mean_quit(scene),
                 finding_at(scene, format("%s, and the program ends the game", should), NULL)));
    } else {
        findings->tally.refusals[turn->kind]++;
        return true;
    }
    return false;
}

/* What a lost turn, a miscounted move or overwritten memory can look like. */
static bool may_follow_invalid_entry(Kind kind)
{
    static const Kind KINDS_OF_HARM[] = {
        MOVE_TROUBLE, MISPLACED,  WRONG_SIDE,     LEGAL_REFUSED, COMPUTER_TROUBLE, COMPUTER_COUNT,
        END_TROUBLE,  ENDS_EARLY, FULL_UNNOTICED, WRONG_SCORE,   CANNOT_FOLLOW};

    for (int i = 0; i < COUNT(KINDS_OF_HARM); i++)
        if (KINDS_OF_HARM[i] == kind)
            return true;
    return false;
}

/* The last invalid entry within so much input, or NULL. */
static const Turn *last_invalid_entry(const Record *record, const char *typed)
{
    const Turn *invalid = NULL;
    size_t length = 0;

    for (const Turn *turn = record->turns.at; turn <= last_turn(record); turn++) {
        length += strlen(turn->reply.typed);
        if (turn->kind != LEGAL && length <= strlen(typed))
            invalid = turn;
    }
    return invalid;
}

void merge_guarded_game(const Record *record, const Findings *guarded, const Findings *plain,
                        Findings *findings)
{
    for (EntryKind kind = OFF_BOARD; kind < ENTRY_KINDS; kind++)
        findings->tally.refusals[kind] += guarded->tally.refusals[kind];
    for (Kind kind = FIRST_KIND; kind < KINDS; kind++) {
        Finding finding = guarded->of[kind];
        bool is_guards_own = kind >= OFF_BOARD_TAKEN && kind <= LONE_TAKEN;

        if (is_guards_own)
            note(findings, kind, finding);
        if (finding.verdict <= plain->of[kind].verdict || !may_follow_invalid_entry(kind))
            continue;

        const Turn *invalid = last_invalid_entry(record, finding.typed);

        if (invalid != NULL) {
            finding.cause =
                format("after the invalid entry \"%s\", %s", invalid->name, finding.cause);
            note(findings, (Kind)(OFF_BOARD_TAKEN + invalid->kind - OFF_BOARD), finding);
        }
    }
}
