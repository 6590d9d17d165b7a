/* Plays the input behind each finding again. A FAIL that does not come back is only a look. */
#include "marking/marking.h"

#define NOT_REPEATED "this did not happen again when the same input was played once more"
#define SECONDS_TO_SHORTEN 10

typedef struct {
    Program program;
    Stage *stage;
    Kind kind;
    double seconds; /* that the games have taken */
} Replay;

/* One more turn shows whether the program plays on. */
static Script script_up_to(Scene scene)
{
    Script script = scene.record->script;

    script.most_turns = (int)(scene.turn - scene.record->turns.at) + 3;
    return script;
}

/* What the judges find of that kind in one more game. */
static Finding play_again(Replay *replay, Script script)
{
    Stage *stage = replay->stage;
    Scene twin = stage->findings.of[replay->kind].twin;
    Findings findings = stage->findings;
    Records records = {0};

    PUSH(records, play_game(&replay->program, &stage->setup, script));
    if (twin.record != NULL)
        PUSH(records, play_game(&replay->program, &stage->setup, script_up_to(twin)));
    replay->seconds += records.at[0].seconds;
    findings.of[replay->kind] = (Finding){0};
    judge_games(&stage->setup, &stage->dialogue, records, &findings);
    findings.of[replay->kind].draws = records.at[0].draws;
    return findings.of[replay->kind];
}

static Finding play_with_only(Replay *replay, Scene scene, int first, int last)
{
    Script script = script_up_to(scene);

    script.first_invalid = first;
    script.last_invalid = last;
    return play_again(replay, script);
}

/* Looks for the one invalid entry that causes the fault, from the last back. A program may also
 * refuse one and take a second that follows at once. */
static Finding find_cause(Replay *replay, Scene scene)
{
    for (const Turn *turn = scene.turn; turn->name != NULL && replay->seconds < SECONDS_TO_SHORTEN;
         turn--) {
        if (turn->kind == LEGAL)
            continue;

        Finding found = play_with_only(replay, scene, turn->ordinal, turn->ordinal);

        if (found.verdict != FAIL && turn[-1].kind != LEGAL)
            found = play_with_only(replay, scene, turn[-1].ordinal, turn->ordinal);
        if (found.verdict == FAIL)
            return found;
    }
    return play_again(replay, script_up_to(scene));
}

void replay_game(const Program *program, Stage *stage, Kind kind)
{
    Replay replay = {.program = *program, .stage = stage, .kind = kind};
    Finding *finding = &stage->findings.of[kind];
    bool is_guards = FAULTS[kind].needs_entry != LEGAL && finding->verdict == FAIL;

    if (finding->verdict != FAIL && finding->scene.record->is_out_of_time)
        return;
    replay.program.logs_draws = true;

    Finding again = is_guards ? find_cause(&replay, finding->scene)
                              : play_again(&replay, script_up_to(finding->scene));

    if (again.verdict == FAIL && is_guards)
        *finding = again;
    finding->draws = again.draws;
    if (again.verdict != FAIL)
        lower_to_look(finding, NOT_REPEATED);
}

static bool is_fail_of_setup(const Finding *finding)
{
    return finding->verdict == FAIL && finding->typed != NULL && finding->scene.record == NULL;
}

void replay_setup(Program *program, const Assignment *assignment, Stage *stage)
{
    const Setup *known = &stage->setup;
    Setup setup = {.game = known->game,
                   .size = known->size,
                   .length = known->length,
                   .manners = known->manners};
    Lab lab = {.program = program, .knows_manners = true};
    Findings again = {0};
    bool has_fail = false;

    for (Kind kind = FIRST_KIND; kind < KINDS; kind++)
        has_fail = has_fail || is_fail_of_setup(&stage->findings.of[kind]);
    if (has_fail && learn_setup(&lab, &setup, known->human != BOTH)) {
        judge_setup(&setup, &again);
        judge_players(assignment, &setup, &again);
    }
    for (Kind kind = FIRST_KIND; kind < KINDS; kind++)
        if (is_fail_of_setup(&stage->findings.of[kind]) && !has_fault(&again, kind))
            lower_to_look(&stage->findings.of[kind], NOT_REPEATED);
}

/* A found_winner that remembers earlier calls may be right when it is called only once. */
void replay_call(const Program *program, Stage *stage, Calls wrong)
{
    Findings again = {0};

    if (wrong.count == 0)
        return;
    judge_calls(&stage->setup, call_found_winner(program, &stage->setup, wrong), &again);
    if (!has_fault(&again, WRONG_RETURN))
        lower_to_look(&stage->findings.of[WRONG_RETURN],
                      "it does so only after calls on other boards, so it seems to remember them");
}
