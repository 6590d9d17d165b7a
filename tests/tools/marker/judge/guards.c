#include "judge/judge.h"

/* The entry may be a way out, as in "-1 to quit". */
static bool may_mean_quit(Scene scene)
{
    const char *opening = scene.record->turns.at[0].reply.text;

    return find_in_any_case(opening, "quit|exit|stop|resign|give up|to end", 0) != NULL;
}

/* Two entries in a row that each cost the turn would give it back, so one alone must show it. */
static bool is_turn_kept(Scene scene)
{
    const Turn *turn = scene.turn, *next = turn + 1;

    return turn < last_turn(scene.record) && turn[-1].kind == LEGAL && next->kind == LEGAL &&
           is_made(next) && next->steps.at[0].after.at[next->square] == turn->mover;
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
        if (is_turn_kept(scene))
            findings->tally.refusals[turn->kind]++;
        return true;
    }
    return false;
}

/* Which of several entries has done the harm, only further games can tell. */
static void blame_invalid_entries(Finding finding, Findings *findings)
{
    const Turn *last = NULL;
    Strings names = {0};

    for (const Turn *turn = finding.scene.record->turns.at; turn <= finding.scene.turn; turn++)
        if (turn->kind != LEGAL) {
            PUSH(names, format("\"%s\"", turn->name));
            last = turn;
        }
    if (last == NULL)
        return;
    if (names.count <= 2)
        finding.cause =
            format("after the invalid %s %s, %s", names.count == 1 ? "entry" : "entries",
                   join(names, " and "), finding.cause);
    else
        finding.cause = format("after %d invalid entries, %s", names.count, finding.cause);
    note(findings, kind_of_trouble(finding.scene.setup, last), finding);
}

void merge_guarded_game(const Findings *guarded, const Findings *plain, Findings *findings)
{
    for (EntryKind kind = OFF_BOARD; kind < ENTRY_KINDS; kind++)
        findings->tally.refusals[kind] += guarded->tally.refusals[kind];
    for (Kind kind = FIRST_KIND; kind < KINDS; kind++) {
        if (FAULTS[kind].needs_entry != LEGAL)
            note(findings, kind, guarded->of[kind]);
        else if (has_fault(guarded, kind) && !has_fault(plain, kind))
            blame_invalid_entries(guarded->of[kind], findings);
    }
}
