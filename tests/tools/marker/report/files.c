#include "report/report.h"

#include <stdio.h>
#include <unistd.h>

static void print_csv_rows(const char *path, const Marks *marks)
{
    for (const Row *row = marks->at; row < marks->at + marks->count; row++) {
        const char *cells[] = {path, row->requirement->name, VERDICT_NAMES[verdict_of(row)],
                               evidence_of(row)};

        print_csv_line((Strings){cells, COUNT(cells)});
    }
}

static void add_file_to_table(Table *table, const char *path, const Marks *marks)
{
    Strings heading = {0}, cells = {0};

    PUSH(heading, "file");
    PUSH(cells, path);
    for (const Row *row = marks->at; row < marks->at + marks->count; row++) {
        PUSH(heading, row->requirement->name);
        PUSH(cells, VERDICT_NAMES[verdict_of(row)]);
    }
    if (table->count == 0)
        PUSH(*table, heading);
    PUSH(*table, cells);
}

/* Where the report goes to a file, the terminal shows the progress. */
static void begin_file(const Request *request, int number)
{
    const char *path = safe(request->paths.at[number]);
    int count = request->paths.count;

    if (count > 1)
        say_if_stopped(
            format("stopped after %d of %d files, so the report is partial", number, count));
    if (!request->wants_csv)
        printf("%s%s\n", number > 0 ? "\n" : "", path);
    if (count > 1 && isatty(STDERR_FILENO) && !isatty(STDOUT_FILENO))
        fprintf(stderr, "%d of %d: %s\n", number + 1, count, path);
    flush_report();
}

static Jobs jobs_of(const Request *request)
{
    Jobs jobs = {0};

    for (int i = 0; i < request->paths.count; i++) {
        Job job = {.path = request->paths.at[i], .assignment = request->assignment};

        job.name = base_name(job.path);
        if (job.assignment == NULL)
            job.assignment = assignment_in(job.path);
        PUSH(jobs, job);
    }
    return jobs;
}

bool report_on_files(const Request *request)
{
    Strings paths = request->paths;
    Reporter reporter = {.request = request};
    Table tables[ASSIGNMENT_COUNT + 1] = {{0}}; /* the last is for files that could not be marked */

    start_jobs(jobs_of(request));
    if (request->wants_csv)
        puts("file,requirement,verdict,evidence");
    for (int i = 0; i < paths.count; i++) {
        begin_file(request, i);

        Marks marks = next_marks();
        int table = marks.assignment != NULL ? marks.assignment->number : ASSIGNMENT_COUNT;

        report_rows(&reporter, paths.at[i], &marks, SKIP, 2);
        if (request->wants_csv)
            print_csv_rows(paths.at[i], &marks);
        else if (paths.count > 1)
            add_file_to_table(&tables[table], paths.at[i], &marks);
    }
    for (int i = 0; i < COUNT(tables); i++)
        if (tables[i].count > 0) {
            putchar('\n');
            print_table(&tables[i]);
        }
    say_if_stopped(NULL);
    flush_report();
    return !reporter.has_failed;
}
