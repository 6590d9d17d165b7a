#include "observe/observe.h"

#define COST_OF_STOP 3 /* seconds; a fixed cost, so that the same games are played every time */
#define MIXED_GAMES 2  /* the first two games are the longest, and so have every kind of entry */

typedef struct {
    Program *program;
    Setup *setup;
    bool *confirmed;
    double seconds; /* for one game; one whole game is worth more than several halves */
    Records records;
    int reached[GOALS_MOST], finished;
} Series;

/* Trouble after an entry that follows the end of the game is nobody's fault. */
static const Turn *turn_at_limit(const Setup *setup, const Record *record)
{
    const Turn *turn = last_turn(record);

    if (has_hit_limit(&turn->reply) && ending_of(setup, &turn->before) == NO_ENDING)
        return turn;
    return NULL;
}

static Record play_with_second_try(Series *series, Script script)
{
    Record record = play_game(series->program, series->setup, script);
    const Turn *turn = turn_at_limit(series->setup, &record);

    if (turn == NULL || series->program->is_patient || series->program->is_sanitized)
        return record;

    Phase phase = phase_of(series->setup, turn);
    Program patient = *series->program;

    if (series->confirmed[phase])
        return record;
    patient.is_patient = true;
    script.seconds += 10 * seconds_for_a_move();

    Record again = play_game(&patient, series->setup, script);

    if (turn_at_limit(series->setup, &again) != NULL && again.turns.count == record.turns.count)
        series->confirmed[phase] = true;
    else
        series->program->is_patient = true;
    return again;
}

/* Returns the seconds that it has cost. */
static double add_game(Series *series, Script script)
{
    Record record = play_with_second_try(series, script);
    const Turn *last = last_turn(&record);
    bool was_over = ending_of(series->setup, &last->before) != NO_ENDING;
    int goal = goal_reached(series->setup, was_over ? &last->before : &last->after);

    PUSH(series->records, record);
    if (goal >= 0 && script.invalid == LEGAL) {
        series->reached[goal]++;
        series->finished++;
    }
    if (last->reply.outcome == LOOPED || last->reply.outcome == SILENT)
        return (was_over ? 0.2 : COST_OF_STOP) * seconds_for_a_move();
    return record.seconds;
}

/* There is no point in going on where most games cannot be finished. */
static bool is_missing_something(const Series *series)
{
    const Game *game = series->setup->game;

    if (3 * series->finished < series->records.count)
        return false;
    for (int goal = 0; goal < game->goals; goal++)
        if (series->reached[goal] == 0)
            return true;
    return game->wants_more_games != NULL && game->wants_more_games(series->setup, series->records);
}

/* The goals take turns, two games each, starting with a tie, whose games are the longest. */
static int usual_goal(const Game *game, int number)
{
    return (TIE + (number - 1) / 2) % game->goals;
}

static int missing_goal(const Series *series, int number)
{
    const Game *game = series->setup->game;
    int goal = usual_goal(game, number);

    for (int i = 0; i < game->goals && series->reached[goal] > 0; i++)
        goal = (goal + 1) % game->goals;
    return goal;
}

static Script script_for(const Series *series, int number, EntryKind invalid)
{
    return (Script){.number = number,
                    .goal = usual_goal(series->setup->game, number),
                    .invalid = invalid,
                    .column = ANY_COLUMN,
                    .seconds = series->seconds};
}

static void play_plain_games(Series *series, const Plan *plan, double seconds)
{
    for (int number = 1; number <= plan->most && seconds > 0; number++) {
        Script script = script_for(series, number, LEGAL);

        if (number > plan->least && !is_missing_something(series))
            break;
        if (number > plan->least)
            script.goal = missing_goal(series, number);
        seconds -= add_game(series, script);
    }
}

/* Each is the twin of a plain game, so a fault that only it has comes from its invalid entries. */
static void play_guarded_games(Series *series, EntryKind kind, int count, double seconds)
{
    for (int number = 1; number <= count && seconds > 0; number++)
        seconds -= add_game(series, script_for(series, number, kind));
}

/* A second prompt may check only for what the first entry had wrong. */
static void play_mixed_games(Series *series, int count, double seconds)
{
    for (int number = 1; number <= count && number <= MIXED_GAMES && seconds > 0; number++) {
        Script script = script_for(series, number, OFF_BOARD);

        script.mixes_kinds = true;
        seconds -= add_game(series, script);
    }
}

Records play_series(Program *program, Setup *setup, const Plan *plan, double seconds,
                    bool confirmed[PHASES])
{
    Series series = {
        .program = program, .setup = setup, .confirmed = confirmed, .seconds = 3 * seconds};

    play_plain_games(&series, plan, seconds);

    int twins = plan->guarded < series.records.count ? plan->guarded : series.records.count;

    for (EntryKind kind = OFF_BOARD; kind < ENTRY_KINDS; kind++)
        if (setup->game->entry_kinds[kind] != NULL)
            play_guarded_games(&series, kind, twins, seconds / 4);
    play_mixed_games(&series, twins, seconds / 4);
    return series.records;
}

Reply type_letter(const Program *program, const Setup *setup)
{
    Run run;
    Reply reply = open_game(&run, program, &setup->manners, 1);

    if (reply.outcome == WAITING)
        reply = send_line(&run, "z", NO_WISH);
    stop_run(&run);
    return reply;
}
