#include "observe/observe.h"

#include <ctype.h>

#define EFFORT_OF_TROUBLE 40 /* such a run takes much longer */
#define SECONDS_MOST 60

static const Reply *last_reply(const Trial *trial)
{
    return trial->count > 0 ? &trial->replies[trial->count - 1] : &trial->opening;
}

static Trial run_trial(Lab *lab, const Program *program, Manners *manners, const Entry entries[],
                       int count)
{
    Run run;
    Trial trial = {.opening = open_game(&run, program, manners, 1)};

    while (trial.count < count && last_reply(&trial)->outcome == WAITING) {
        trial.replies[trial.count] = type_entry(&run, manners, entries[trial.count]);
        trial.count++;
    }
    lab->seconds += run.process.seconds;
    stop_run(&run);
    return trial;
}

/* Letters make many programs loop, which no patience cures. */
static bool has_typed_letter(const Reply *reply)
{
    for (const char *c = reply->typed; *c != '\0'; c++)
        if (isalpha((unsigned char)*c))
            return true;
    return false;
}

bool is_out_of_time(const Lab *lab)
{
    return lab->seconds > SECONDS_MOST * seconds_for_a_move();
}

/* The first trial that hits a limit is run again with ten times as much. If that helps, the program
 * keeps it. If not, the program loops on a wrong guess, and later guesses get less time. */
Trial try_entries(Lab *lab, Manners *manners, const Entry entries[], int count)
{
    Program program = *lab->program;

    if (lab->is_timed && is_out_of_time(lab))
        return (Trial){.opening = make_reply(NULL, "", ENDED)};
    program.is_hurried = lab->has_retried;
    lab->effort++;

    Trial trial = run_trial(lab, &program, manners, entries, count);
    const Reply *last = last_reply(&trial);

    if (trial.count > 0 && last->outcome == WAITING && is_blank_reply(&trial.replies[0]))
        lab->has_met_silence = true;
    if (last->trouble != NULL)
        lab->effort += EFFORT_OF_TROUBLE;
    if (!has_hit_limit(last) || program.is_patient || lab->has_retried || has_typed_letter(last))
        return trial;
    program.is_patient = true;
    trial = run_trial(lab, &program, manners, entries, count);
    if (has_hit_limit(last_reply(&trial)))
        lab->has_retried = true;
    else
        lab->program->is_patient = true;
    return trial;
}

Reply whole_trial(const Trial *trial)
{
    Reply whole = trial->opening;

    for (int i = 0; i < trial->count; i++)
        whole = join_replies(whole, trial->replies[i]);
    return whole;
}
