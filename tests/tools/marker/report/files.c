#include "report/report.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A line of the closing tables. */
typedef struct {
    const Assignment *assignment;
    const char *verdicts;
} Summary;

static void report_row(const Request *request, int number, const Marks *marks,
                       Requirement requirement, bool *has_failed)
{
    const Row *row = &marks->rows[requirement];
    const char *path = request->paths.at[number];
    const char *name = REQUIREMENT_NAMES[requirement], *verdict = VERDICT_NAMES[row->verdict];
    const char *kept =
        keep_evidence(request->keep_folder, number + 1, path, marks, requirement, has_failed);

    if (request->wants_csv)
        printf("%s,%s,%s,%s\n", csv_cell(path), name, verdict, csv_cell(row->evidence));
    else
        print_row(name, row, kept, 2);
}

/* With the names of the requirements, or with the verdicts under them. */
static const char *table_cells(const Marks *marks, bool is_heading)
{
    Text cells = {0};

    for (Requirement i = 0; i < REQUIREMENTS; i++)
        if (has_row(marks, i))
            add(&cells, " %-*s", (int)strlen(REQUIREMENT_NAMES[i]),
                is_heading ? REQUIREMENT_NAMES[i] : VERDICT_NAMES[marks->rows[i].verdict]);
    return trimmed(chars(&cells));
}

static void print_table(Strings paths, const Summary summaries[], const Assignment *assignment)
{
    bool has_heading = false;
    int width = (int)strlen("file");

    for (int i = 0; i < paths.count; i++)
        if (width_on_screen(paths.at[i]) > width)
            width = width_on_screen(paths.at[i]);
    for (int i = 0; i < paths.count; i++) {
        if (summaries[i].assignment != assignment)
            continue;
        if (!has_heading)
            printf("\n%s  %s\n", padded("file", width),
                   table_cells(&(Marks){.assignment = assignment}, true));
        has_heading = true;
        printf("%s  %s\n", padded(paths.at[i], width), summaries[i].verdicts);
    }
}

/* Where the report goes to a file, the terminal shows the progress. */
static void begin_file(const Request *request, int number)
{
    const char *path = safe(request->paths.at[number]);

    if (!request->wants_csv)
        printf("%s%s\n", number > 0 ? "\n" : "", path);
    if (request->paths.count > 1 && isatty(STDERR_FILENO) && !isatty(STDOUT_FILENO))
        fprintf(stderr, "%d of %d: %s\n", number + 1, request->paths.count, path);
    flush_report();
}

bool report_on_files(const Request *request)
{
    Strings paths = request->paths;
    Summary *summaries = allocate((size_t)paths.count * sizeof *summaries);
    Jobs jobs = {0};
    bool has_failed = false;

    for (int i = 0; i < paths.count; i++)
        PUSH(jobs, (Job){.path = paths.at[i],
                         .assignment = request->assignment != NULL ? request->assignment
                                                                   : assignment_in(paths.at[i])});
    start_jobs(jobs);
    if (request->wants_csv)
        puts("file,requirement,verdict,evidence");
    for (int i = 0; i < paths.count; i++) {
        if (paths.count > 1)
            say_if_stopped(
                format("stopped after %d of %d files, so the report is partial", i, paths.count));
        begin_file(request, i);

        Marks marks = next_marks();

        for (Requirement requirement = 0; requirement < REQUIREMENTS; requirement++)
            if (has_row(&marks, requirement))
                report_row(request, i, &marks, requirement, &has_failed);
        has_failed = has_failed || needs_attention(&marks);
        summaries[i] = (Summary){marks.assignment, table_cells(&marks, false)};
    }
    for (int i = 0; i <= ASSIGNMENT_COUNT && paths.count > 1 && !request->wants_csv; i++)
        print_table(paths, summaries, i < ASSIGNMENT_COUNT ? &ASSIGNMENTS[i] : NULL);
    say_if_stopped(NULL);
    flush_report();
    return !has_failed;
}
