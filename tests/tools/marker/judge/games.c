#include "judge/judge.h"

static void note_unfinished(Scene scene, Findings *findings)
{
    const Turn *turn = scene.turn;
    int pieces = count_pieces(&turn->after);
    const char *why = turn->reply.trouble;

    if (why == NULL && scene.record->is_out_of_time)
        why = "the program is so slow that the marker left it";
    if (why == NULL)
        why = format("its last words are \"%s\"", shortened(last_line(turn->reply.text), 70));
    findings->tally.unfinished++;
    note(findings, UNFINISHED,
         finding_at(
             scene,
             format("a game could not be finished, and stuck with %d piece%s on the board; %s",
                    pieces, pieces == 1 ? "" : "s", why),
             NULL));
}

static void judge_game(const Setup *setup, const Record *record, const Dialogue *dialogue,
                       Findings *findings, Closes *closes)
{
    Scene scene = {setup, record, NULL};

    for (const Turn *turn = record->turns.at; turn <= last_turn(record); turn++) {
        if (has_lost_track((Scene){setup, record, turn}, dialogue, findings))
            break;
        scene.turn = turn;
        if (turn->kind != LEGAL) {
            if (!judge_invalid_entry(scene, findings))
                return;
            continue;
        }

        bool can_go_on = judge_turn(scene, dialogue, findings);

        /* The handout does not say what follows when a program's own rule leaves nobody a move. */
        bool is_over = ending_of(setup, &turn->after) != NO_ENDING;
        bool must_stop = is_over && (!setup->must_flip || count_of(&turn->after, EMPTY) == 0);

        if (must_stop || has_program_stopped(scene, dialogue)) {
            judge_ending(scene, dialogue, findings, closes);
            return;
        }
        if (is_over || !can_go_on)
            break;
    }
    note_unfinished(scene, findings);
}

/* A guard that fails alone also fails in a pair of entries, which would tell nothing new. */
static bool repeats_a_fault(const Record *record, const Findings *findings)
{
    for (Kind kind = FIRST_KIND; kind < KINDS && record->script.mixes_kinds; kind++)
        if (FAULTS[kind].needs_entry != LEGAL && findings->of[kind].verdict == FAIL)
            return true;
    return false;
}

void judge_games(const Setup *setup, const Dialogue *dialogue, Records records, Findings *findings)
{
    Closes closes = {0};

    for (int i = 0; i < records.count; i++)
        if (!records.at[i].has_invalid_entries)
            judge_game(setup, &records.at[i], dialogue, findings, &closes);
    judge_closes(closes, findings);
    if (findings->tally.unfinished > 1)
        add_remark(&findings->of[UNFINISHED],
                   format("%d games in all stuck", findings->tally.unfinished));

    Findings plain = *findings;

    for (int i = 0; i < records.count; i++) {
        Findings guarded = {0};

        if (records.at[i].has_invalid_entries && !repeats_a_fault(&records.at[i], findings)) {
            judge_game(setup, &records.at[i], dialogue, &guarded, &closes);
            merge_guarded_game(&guarded, &plain, findings);
        }
    }
    judge_range(setup, records, findings);
    if (setup->human != BOTH)
        setup->game->judge_computer(setup, records, findings);
}
