#include "marking/marking.h"

/* A slow program gets fewer games: those that fit into about so many seconds of its own. */
#define SECONDS_AT_HANDOUT_SIZE 12
#define SECONDS_OTHERWISE 3

static const Plan SANITIZED_PLAN = {.least = 6, .most = 6, .guarded = 2};

static Stage new_stage(const Submission *submission, const Plan *plan)
{
    return (Stage){.setup = {.game = submission->assignment->game,
                             .size = plan->size,
                             .length = plan->length}};
}

static Program program_of(const Submission *submission, bool is_sanitized)
{
    return (Program){
        .path = BUILT_PROGRAM, .is_sanitized = is_sanitized, .is_patient = submission->is_patient};
}

static Source source_for(const Submission *submission, const Setup *setup)
{
    const Assignment *assignment = submission->assignment;
    Source source = with_constant(&submission->source, assignment->size_name, setup->size);

    if (assignment->length_name != NULL)
        return with_constant(&source, assignment->length_name, setup->length);
    return source;
}

/* Builds it so that found_winner can be called, if it should have one and does. Returns whether it
 * can. Sets the stage's obstacle if it does not build at all. */
static bool build_stage(const Submission *submission, Stage *stage, bool is_sanitized)
{
    Source source = source_for(submission, &stage->setup);

    if (submission->assignment->asks[FOUND_WINNER] != NULL) {
        const char *error = "the file has no function of that name";

        if (find(source.code, "(^|[^A-Za-z0-9_])found_winner[ \t\n]*[(]", 0) != NULL)
            error = build_for_play(submission->flags, &source, code_for_calls(stage->setup.size),
                                   is_sanitized);
        if (error == NULL)
            return true;
        note(&stage->findings, CANNOT_BE_CALLED,
             (Finding){.verdict = FAIL,
                       .cause = format("found_winner(b, c) cannot be called: %s", error)});
    }
    stage->obstacle = build_for_play(submission->flags, &source, "", is_sanitized);
    return false;
}

static void play_and_judge(Submission *submission, Program *program, Stage *stage, const Plan *plan,
                           double seconds)
{
    judge_setup(&stage->setup, &stage->findings);

    Records records = play_series(program, &stage->setup, plan, seconds, submission->confirmed);

    judge_games(&stage->setup, records, &stage->findings);
    stage->is_followed = true;
    submission->is_patient = program->is_patient;
}

/* Says why no move could be followed, from a run with the handout's first move. A crash or a
 * loop is a FAIL, unless that move may have answered another question. */
static void explain_failure(Lab *lab, Stage *stage)
{
    Setup *setup = &stage->setup;
    Entry entry = {setup->size / 2, setup->size / 2 - 2, NO_WISH, false};

    if (!lab->knows_manners)
        setup->manners =
            (Manners){.notation = {'0', setup->game->has_flips ? '0' : NO_ROW, false, " "}};
    lab->has_retried = false;

    Trial trial = try_entries(lab, &setup->manners, &entry, 1);
    Reply run = whole_trial(&trial);
    bool was_move =
        !lab->has_questions && (split_lines(trial.opening.text).count > setup->size ||
                                find_in_any_case(last_line(trial.opening.text),
                                                 "move|col|turn|row|between|drop", 0) != NULL);

    if (run.trouble != NULL && (trial.count == 0 || was_move))
        note(&stage->findings, trial.count == 0 ? START_TROUBLE : MOVE_TROUBLE,
             finding_in(&run, verdict_on_trouble(&run), run.trouble));
    else if (trial.count == 0)
        note(&stage->findings, START_TROUBLE,
             finding_in(&run, FAIL, "the program should ask for a move, and ends first"));
    else if (is_out_of_time(lab))
        note(&stage->findings, CANNOT_FOLLOW,
             finding_in(&run, LOOK,
                        "it is so slow that the marker gave up its search for the first move; play "
                        "it yourself"));
    else
        note(&stage->findings, CANNOT_FOLLOW,
             finding_in(&run, LOOK,
                        "the marker cannot find the first move on the screen; play it yourself"));
}

/* The assignment that a file plays whose own game was not found on its screen, or NULL. */
static const Assignment *find_other_game(const Submission *submission, Program *program)
{
    const Assignment *other_one =
        &ASSIGNMENTS[submission->assignment->game == &OTHELLO ? PROJ5_C : OTHELLO_C];
    const Plan *plan = &other_one->game->plans[0];
    Setup setup = {.game = other_one->game, .size = plan->size, .length = plan->length};
    Lab lab = {.program = program, .has_retried = true};

    if (!learn_setup(&lab, &setup, true))
        return NULL;
    return other_one->game == &OTHELLO && setup.human != BOTH ? &ASSIGNMENTS[COMPUTER_C]
                                                              : other_one;
}

static void judge_players(const Assignment *assignment, Stage *stage)
{
    const Reply *example = &stage->setup.example;

    if ((stage->setup.human != BOTH) == assignment->has_computer)
        return;
    if (assignment == &ASSIGNMENTS[PROJ5_C])
        note(&stage->findings, NO_COMPUTER,
             finding_in(example, FAIL,
                        "the computer should answer the move, and a second person is "
                        "asked" MARKED_THAT_WAY));
    else if (assignment->has_computer)
        note(&stage->findings, NO_COMPUTER,
             finding_in(example, LOOK,
                        "it is a game for two people, with no computer; if it is part 1, give --as "
                        "othello"));
    else
        note(&stage->findings, OTHER_ASSIGNMENT,
             finding_in(example, LOOK,
                        "it plays against a computer; if it is part 2, give --as computer"));
}

Stage run_at_handout_size(Submission *submission)
{
    const Assignment *assignment = submission->assignment;
    const Plan *plan = &assignment->game->plans[0];
    Stage stage = new_stage(submission, plan);
    Program program = program_of(submission, false);
    Lab lab = {.program = &program};
    bool can_call = build_stage(submission, &stage, false);

    if (stage.obstacle != NULL)
        return stage;
    if (learn_setup(&lab, &stage.setup, assignment->has_computer)) {
        judge_players(assignment, &stage);
        play_and_judge(submission, &program, &stage, plan, SECONDS_AT_HANDOUT_SIZE);

        Reply letter = type_letter(&program, &stage.setup);

        if (letter.outcome == LOOPED || letter.outcome == FLOODED)
            stage.with_letter = "loop for ever";
        if (letter.outcome == CRASHED)
            stage.with_letter = "crash";
    } else {
        if (!is_out_of_time(&lab))
            stage.plays = find_other_game(submission, &program);
        explain_failure(&lab, &stage);
    }
    if (can_call)
        judge_calls(&stage.setup, call_found_winner(&program, &stage.setup), &stage.findings);
    return stage;
}

Stage run_with_sanitizers(Submission *submission, const Stage *first)
{
    Stage stage = {.setup = first->setup};
    Program program = program_of(submission, true);
    bool can_call = build_stage(submission, &stage, true);

    if (stage.obstacle != NULL || !can_start(&program)) {
        stage.obstacle = "the sanitizers were left out, since they do not work on this machine";
        return stage;
    }
    if (first->is_followed)
        play_and_judge(submission, &program, &stage, &SANITIZED_PLAN, SECONDS_OTHERWISE);
    if (can_call)
        judge_calls(&stage.setup, call_found_winner(&program, &stage.setup), &stage.findings);
    return stage;
}

Stage run_at_other_size(Submission *submission, const Stage *first, const Plan *plan)
{
    Stage stage = new_stage(submission, plan);
    Program program = program_of(submission, false);
    Lab lab = {.program = &program, .knows_manners = true};
    bool can_call = build_stage(submission, &stage, false);

    if (stage.obstacle != NULL)
        return stage;
    stage.setup.manners = first->setup.manners;
    if (first->is_followed && learn_setup(&lab, &stage.setup, first->setup.human != BOTH))
        play_and_judge(submission, &program, &stage, plan, SECONDS_OTHERWISE);
    else if (first->is_followed)
        explain_failure(&lab, &stage);
    if (can_call)
        judge_calls(&stage.setup, call_found_winner(&program, &stage.setup), &stage.findings);
    return stage;
}
