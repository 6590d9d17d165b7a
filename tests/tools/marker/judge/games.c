#include "judge/judge.h"

static void judge_game(const Setup *setup, const Record *record, const Dialogue *dialogue,
                       Findings *findings, Closes *closes)
{
    for (const Turn *turn = record->turns.at; turn <= last_turn(record); turn++) {
        Scene scene = {setup, record, turn};

        if (turn->kind != LEGAL) {
            if (!judge_invalid_entry(scene, findings))
                return;
            continue;
        }
        judge_turn(scene, dialogue, findings);

        /* The handout does not say what follows when a program's own rule leaves nobody a move. */
        bool is_over = ending_of(setup, &turn->after) != NO_ENDING;
        bool must_stop = is_over && (!setup->must_flip || count_of(&turn->after, EMPTY) == 0);
        bool has_stopped = has_program_stopped(scene, dialogue);

        if (must_stop || has_stopped)
            judge_ending(scene, dialogue, findings, closes);
        if (is_over || has_stopped)
            return;
    }
}

void judge_games(const Setup *setup, const Dialogue *dialogue, Records records, Findings *findings)
{
    Closes closes = {0};

    for (int i = 0; i < records.count; i++)
        if (!records.at[i].has_invalid_entries)
            judge_game(setup, &records.at[i], dialogue, findings, &closes);
    judge_vague_endings(closes, findings);

    Findings plain = *findings;

    for (int i = 0; i < records.count; i++) {
        Findings guarded = {0};

        if (records.at[i].has_invalid_entries) {
            judge_game(setup, &records.at[i], dialogue, &guarded, &closes);
            merge_guarded_game(&records.at[i], &guarded, &plain, findings);
        }
    }
    judge_range(setup, records, findings);
    if (setup->human != BOTH)
        setup->game->judge_computer(setup, records, findings);
}
