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
    if (!run_script("sh \"$MARKER/spell.sh\" <../strings", "", &unknown))
        return NULL;
    return trimmed(chars(&unknown));
}

static void mark_text(Marks *marks, const Source *source)
{
    Source included = included_files(source);
    const char *text = format("%s\n%s", source->text, included.text);
    Source whole = make_source(text, strlen(text));

    marks->rows[HEADER] = row_of(judge_header(marks->assignment, source, &included));
    marks->rows[FUNCTIONS] = row_of(judge_functions(functions_of(&whole)));
    if (has_row(marks, SPELLING)) {
        Strings strings = strings_of(&whole);

        marks->rows[SPELLING] = row_of(judge_spelling(strings, look_up_words(strings)));
    }
}

static bool can_edit_sizes(const Submission *submission)
{
    const Assignment *assignment = submission->assignment;

    return find_constant(&submission->source, assignment->size_name) != NULL &&
           (assignment->length_name == NULL ||
            find_constant(&submission->source, assignment->length_name) != NULL);
}

static Row mark_sizes(Submission *submission, const Stage *first)
{
    Stage others[PLANS - 1];
    Row row = row_of((Finding){.cause = "the constants could not be found, to edit them"});

    for (int i = 1; i < PLANS && row.verdict != FAIL && can_edit_sizes(submission); i++) {
        others[i - 1] =
            run_at_other_size(submission, first, &submission->assignment->game->plans[i]);
        row = row_of_sizes(submission->assignment, first, others, i);
    }
    return row;
}

static Marks mark_play(Marks marks, Submission *submission)
{
    Stage first = run_at_handout_size(submission), sanitized = {0};

    if (first.plays != NULL)
        return unmarked(format("it plays %s, which is another assignment; give --as %s",
                               first.plays->game->name, first.plays->name));
    if (first.obstacle == NULL) {
        sanitized = run_with_sanitizers(submission, &first);
        marks.rows[SIZES] = mark_sizes(submission, &first);
    }
    add_rows_of_play(&marks, &first, &sanitized);
    return marks;
}

Marks mark_file(Job job, bool wants_warnings)
{
    const char *path = job.path;
    const Assignment *assignment = job.assignment;
    Text bytes = {0};
    const char *trouble = read_file(path, &bytes);
    Marks marks = unmarked("blocked by builds");

    if (is_folder(path))
        return unmarked("it is a folder; give one folder alone to mark it as a class");
    if (is_archive(path))
        return unmarked("it is still packed; unpack it, and give the folder");
    if (trouble != NULL)
        return unmarked(format("the file could not be read: %s", trouble));
    if (assignment == NULL)
        return unmarked(
            "its name does not tell the assignment; give --as proj5, othello or computer");
    if (mkdir("work", 0700) != 0)
        give_up("the scratch folder could not be written: %s", strerror(errno));

    Submission submission = {.assignment = assignment,
                             .source = make_source(chars(&bytes), bytes.length)};

    link_own_files(path, job.aliases);
    marks.assignment = assignment;
    if (submission.source.is_utf16) {
        marks.rows[BUILDS].verdict = FAIL;
        marks.rows[BUILDS].evidence =
            "it is saved as UTF-16, which gcc does not read; iconv -f UTF-16 converts it";
        return marks;
    }
    mark_text(&marks, &submission.source);

    Builds builds = try_builds(&submission.source, assignment->must_be_ansi);

    marks.rows[BUILDS] = row_of(judge_builds(assignment, builds));
    if (builds.flags == NULL)
        return marks;
    submission.flags = builds.flags;
    if (wants_warnings)
        marks.warnings = join(find_warnings(builds.flags, &submission.source), "\n");
    return mark_play(marks, &submission);
}
