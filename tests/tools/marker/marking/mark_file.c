#include "marking/marking.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* The words that the dictionary lacks, or NULL if there is none. */
static const char *look_up_words(Strings strings)
{
    const char *text = join(strings, "\n");
    Text unknown = {0};

    write_scratch("strings", text, strlen(text));
    if (!run_script("sh \"$MARKER/spell.sh\" <../strings", &unknown))
        return NULL;
    return trimmed(chars(&unknown));
}

static void observe_text(Observations *seen)
{
    seen->included = included_files(&seen->source);
    seen->compiled = as_compiled(&seen->source, &seen->included);
    if (asks_of(requirement_called("spelling"), seen->assignment) != NULL)
        seen->unknown_words = look_up_words(strings_of(&seen->compiled));
}

/* One size that fails is enough. */
static void observe_play(Observations *seen, bool wants_page)
{
    Submission submission = {.seen = seen, .wants_page = wants_page};
    const Plan *plans = seen->assignment->game->plans;

    seen->has_fixed_addresses = fix_addresses();
    seen->first = run_at_handout_size(&submission);
    if (seen->first.obstacle != NULL || seen->first.plays != NULL)
        return;
    seen->sanitized = run_with_sanitizers(&submission);
    for (int i = 1; i < PLANS && can_edit_sizes(seen) && judge_sizes(seen).verdict != FAIL; i++)
        PUSH(seen->others, run_at_other_size(&submission, &plans[i]));
}

static Marks marks_of(const Observations *seen)
{
    const Assignment *plays = seen->first.plays;
    Marks marks = {.assignment = seen->assignment};

    if (plays != NULL)
        return unmarked(format("it plays %s, which is another assignment", plays->game->name),
                        format("give --as %s", plays->name));
    for (const Requirement *requirement = REQUIREMENTS; requirement->name != NULL; requirement++)
        if (asks_of(requirement, seen->assignment) != NULL)
            PUSH(marks, row_for(requirement, seen));
    return marks;
}

Marks mark_file(Job job, bool wants_page)
{
    Text bytes = {0};
    const char *trouble = read_file(job.path, &bytes);

    if (is_folder(job.path))
        return unmarked("it is a folder", "give one folder alone to mark it as a class");
    if (is_archive(job.path))
        return unmarked("it is still packed", "unpack it, and give the folder");
    if (trouble != NULL)
        return unmarked(format("the file could not be read: %s", trouble), NULL);
    if (job.assignment == NULL)
        return unmarked("its name does not tell the assignment",
                        "give --as proj5, othello or computer");
    if (mkdir("work", 0700) != 0)
        give_up("the scratch folder could not be written: %s", strerror(errno));

    Observations seen = {.assignment = job.assignment,
                         .file = for_shell(job.name),
                         .source = make_source(chars(&bytes), bytes.length)};

    link_own_files(job.path, job.aliases);
    if (!seen.source.is_utf16) {
        observe_text(&seen);
        seen.builds = try_builds(&seen.source, job.assignment->must_be_ansi);
    }
    if (seen.builds.flags != NULL)
        observe_play(&seen, wants_page);

    Marks marks = marks_of(&seen);

    if (wants_page && seen.builds.flags != NULL)
        marks.warnings = join(find_warnings(seen.builds.flags, &seen.source), "\n");
    return marks;
}
