#include "marking/marking.h"

/* A slow program gets fewer games: those that fit into about so many seconds of its own. */
#define SECONDS_AT_HANDOUT_SIZE 12
#define SECONDS_OTHERWISE 3

static const Plan SANITIZED_PLAN = {.least = 6, .most = 6, .guarded = 4};

/* One build while it is being observed. */
typedef struct {
    Submission *submission;
    Stage stage;
    Program program;
    bool can_call; /* found_winner */
} Bench;

static Source source_for(const Observations *seen, const Setup *setup)
{
    const Assignment *assignment = seen->assignment;
    Source source = with_constant(&seen->source, assignment->size_name, setup->size);

    if (assignment->length_name != NULL)
        return with_constant(&source, assignment->length_name, setup->length);
    return source;
}

/* Builds it so that found_winner can be called, if it should have one and does. Sets the stage's
 * obstacle if it does not build at all. */
static Bench build_stage(Submission *submission, Setup setup, bool is_sanitized)
{
    const Observations *seen = submission->seen;
    Source source = source_for(seen, &setup);
    const char *flags = seen->builds.flags, *error = "the file has no function of that name";
    Bench bench = {.submission = submission, .stage.setup = setup};

    bench.program = (Program){
        .path = BUILT_PROGRAM, .is_sanitized = is_sanitized, .is_patient = submission->is_patient};
    if (seen->assignment->has_found_winner &&
        find(seen->compiled.code, "(^|[^A-Za-z0-9_])found_winner[ \t\n]*[(]", 0) != NULL)
        error = build_for_play(flags, &source, code_for_calls(setup.size), is_sanitized);
    bench.can_call = error == NULL;
    if (!bench.can_call)
        bench.stage.obstacle = build_for_play(flags, &source, "", is_sanitized);
    if (seen->assignment->has_found_winner && !bench.can_call && bench.stage.obstacle == NULL)
        judge_uncallable(error, &bench.stage.findings);
    return bench;
}

static Setup setup_for(const Submission *submission, const Plan *plan)
{
    return (Setup){
        .game = submission->seen->assignment->game, .size = plan->size, .length = plan->length};
}

/* Will the report have this finding of the stage? */
static bool is_told(const Bench *bench, Kind kind)
{
    if (bench->program.is_sanitized)
        return bench->stage.findings.of[kind].complaint != NULL;
    return is_new_fault(&bench->submission->seen->first, &bench->stage, kind);
}

static void play_and_judge(Bench *bench, const Plan *plan, double seconds)
{
    Stage *stage = &bench->stage;
    Records records = play_series(&bench->program, &stage->setup, plan,
                                  seconds * seconds_for_a_move(), bench->submission->confirmed);

    stage->dialogue = study_dialogue(&stage->setup, records);
    judge_setup(&stage->setup, &stage->findings);
    judge_games(&stage->setup, &stage->dialogue, records, &stage->findings);
    for (Kind kind = FIRST_KIND; kind < KINDS; kind++)
        if (is_told(bench, kind) && stage->findings.of[kind].scene.record != NULL)
            replay_game(&bench->program, stage, kind);
    if (!bench->program.is_sanitized)
        replay_setup(&bench->program, bench->submission->seen->assignment, stage);
    stage->is_followed = true;
    bench->submission->is_patient = bench->program.is_patient;
}

/* Types the handout's first move, for a program whose moves could not be followed. */
static void try_first_move(Lab lab, Setup setup, Findings *findings)
{
    Entry entry = {setup.size / 2, setup.size / 2 - 2, NO_WISH, false};

    if (!lab.knows_manners)
        setup.manners = (Manners){.notation = setup.game->notation};
    lab.has_retried = false;

    Trial trial = try_entries(&lab, &setup.manners, &entry, 1);

    judge_failure(&lab, &setup, &trial, findings);
}

/* The assignment that a file plays whose own game was not found on its screen, or NULL. */
static const Assignment *find_other_game(const Game *own, Program *program)
{
    const Assignment *found = NULL;

    for (const Assignment *one = ASSIGNMENTS; one < ASSIGNMENTS + ASSIGNMENT_COUNT; one++) {
        const Plan *plan = &one->game->plans[0];
        Setup setup = {.game = one->game, .size = plan->size, .length = plan->length};
        Lab lab = {.program = program, .has_retried = true};

        if (one->game == own)
            continue;
        if (!learn_setup(&lab, &setup, one->has_computer))
            break;
        found = one;
        if ((setup.human != BOTH) == one->has_computer)
            break;
    }
    return found;
}

/* No run that has such an answer in it backs a FAIL. */
static void doubt_unoffered_answer(Stage *stage)
{
    const char *answer = stage->setup.manners.unoffered;

    for (Finding *finding = stage->findings.of; finding < stage->findings.of + KINDS; finding++)
        if (answer != NULL && finding->typed != NULL)
            lower_to_look(finding,
                          format("the marker answered \"%s\", which was not offered", answer));
}

/* The last use of the stage, since the ordinary build takes the place of its program. */
static void try_page_commands(Bench *bench)
{
    const Observations *seen = bench->submission->seen;
    Source source = source_for(seen, &bench->stage.setup);
    bool is_built = false;

    for (Kind kind = FIRST_KIND; kind < KINDS; kind++) {
        Finding *finding = &bench->stage.findings.of[kind];

        if (!is_told(bench, kind) || !can_try_plainly(finding))
            continue;
        if (!is_built && build_plainly(seen->builds.flags, &source) != NULL)
            return;
        is_built = true;
        if (!shows_plainly(finding))
            add_remark(finding, "this fault comes and goes: an ordinary build did not show it");
    }
}

static Stage finish_stage(Bench *bench)
{
    Stage *stage = &bench->stage;
    Recipe recipe = recipe_for(bench->submission->seen, &stage->setup, bench->program.is_sanitized);

    if (bench->can_call) {
        Calls calls = planned_calls(stage->setup.size, stage->setup.length);

        calls = call_found_winner(&bench->program, &stage->setup, calls);
        replay_call(&bench->program, stage, judge_calls(&stage->setup, calls, &stage->findings));
    }
    lower_outranked(&stage->findings);
    doubt_unoffered_answer(stage);
    if (bench->submission->wants_page)
        try_page_commands(bench);
    stage->command = command_for(recipe, &(Finding){0});
    for (Finding *finding = stage->findings.of; finding < stage->findings.of + KINDS; finding++)
        if (finding->typed != NULL || finding->caller != NULL)
            finding->command = command_for(recipe, finding);
    return *stage;
}

Stage run_at_handout_size(Submission *submission)
{
    const Assignment *assignment = submission->seen->assignment;
    const Plan *plan = &assignment->game->plans[0];
    Bench bench = build_stage(submission, setup_for(submission, plan), false);
    Stage *stage = &bench.stage;
    Lab lab = {.program = &bench.program};

    if (stage->obstacle != NULL)
        return *stage;
    if (learn_setup(&lab, &stage->setup, assignment->has_computer)) {
        judge_players(assignment, &stage->setup, &stage->findings);
        play_and_judge(&bench, plan, SECONDS_AT_HANDOUT_SIZE);
        stage->after_letter = type_letter(&bench.program, &stage->setup).outcome;
    } else {
        if (!is_out_of_time(&lab))
            stage->plays = find_other_game(assignment->game, &bench.program);
        try_first_move(lab, stage->setup, &stage->findings);
    }
    return finish_stage(&bench);
}

Stage run_with_sanitizers(Submission *submission)
{
    const Stage *first = &submission->seen->first;
    Bench bench = build_stage(submission, first->setup, true);

    if (bench.stage.obstacle != NULL || !can_start(&bench.program))
        return (Stage){.obstacle = "the sanitizers do not work"};
    if (first->is_followed)
        play_and_judge(&bench, &SANITIZED_PLAN, SECONDS_OTHERWISE);
    return finish_stage(&bench);
}

Stage run_at_other_size(Submission *submission, const Plan *plan)
{
    const Stage *first = &submission->seen->first;
    Bench bench = build_stage(submission, setup_for(submission, plan), false);
    Stage *stage = &bench.stage;
    Lab lab = {.program = &bench.program, .knows_manners = true};

    stage->setup.manners = first->setup.manners;
    if (stage->obstacle == NULL && first->is_followed) {
        if (learn_setup(&lab, &stage->setup, first->setup.human != BOTH))
            play_and_judge(&bench, plan, SECONDS_OTHERWISE);
        else
            try_first_move(lab, stage->setup, &stage->findings);
    }
    return finish_stage(&bench);
}
