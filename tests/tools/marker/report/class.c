#include "report/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\357\273\277" /* tells a spreadsheet that the file is UTF-8 */
#define MISSING "missing"

/* A column of the table: a requirement of a file, or the report. */
typedef struct {
    int part;
    const Requirement *requirement;
    const char *file, *name; /* the report has no file */
} Column;

typedef struct {
    Column *at;
    int count;
} Columns;

static Columns columns_of(Handout handout)
{
    Columns columns = {0};

    for (int part = 0; part < handout.names.count; part++) {
        const char *file = handout.names.at[part];
        const Assignment *assignment = assignment_in(file);

        if (assignment == NULL)
            PUSH(columns, (Column){part, REQUIREMENTS, "", file});
        for (const Requirement *one = REQUIREMENTS; one->name != NULL && assignment != NULL; one++)
            if (asks_of(one, assignment) != NULL)
                PUSH(columns, (Column){part, one, file, one->name});
    }
    return columns;
}

static const char *whole_name(const Column *column)
{
    return trimmed(format("%s %s", column->file, column->name));
}

/* In a terminal, each file's name stands once, above its first column. */
static Table table_with_heading(Columns columns, bool is_csv)
{
    Table table = {.least_width = (int)strlen(MISSING)};
    Strings heading = {0};

    PUSH(heading, is_csv ? BYTE_ORDER_MARK "student" : "student");
    PUSH(table.titles, "");
    for (const Column *column = columns.at; column < columns.at + columns.count; column++) {
        PUSH(heading, is_csv ? whole_name(column) : column->name);
        PUSH(table.titles, column->requirement == REQUIREMENTS ? column->file : "");
    }
    if (is_csv)
        PUSH(heading, "notes");
    PUSH(table, heading);
    return table;
}

/* The moves are on the page and in the report, and would only fill the cell. */
static const char *note_for_table(const Finding *finding)
{
    Finding brief = *finding;

    brief.moves = NULL;
    return line_for_grader(&brief);
}

static Strings cells_of(const Sheet *sheet, Columns columns, bool is_csv)
{
    Strings cells = {0}, notes = {0};

    PUSH(cells, sheet->student->name);
    for (const Column *column = columns.at; column < columns.at + columns.count; column++) {
        const Part *part = &sheet->parts[column->part];
        const Row *row = row_in(&part->marks, column->requirement);

        PUSH(cells, part->upload != NULL ? VERDICT_NAMES[verdict_of(row)] : MISSING);
        if (verdict_of(row) >= LOOK)
            PUSH(notes, format("%s: %s", whole_name(column), note_for_table(&row->at[0])));
    }
    if (is_csv)
        PUSH(cells, join(notes, " | "));
    return cells;
}

/* Under --csv these lines go to standard error, so that they are not lost. */
static void print_not_marked(const Request *request, const char *student, Strings lines)
{
    for (int i = 0; i < lines.count; i++) {
        if (request->wants_csv)
            fprintf(stderr, "mark: %s%snot marked: %s\n", student, *student != '\0' ? ": " : "",
                    safe(lines.at[i]));
        else
            printf("%snot marked: %s\n", *student != '\0' ? "  " : "", safe(lines.at[i]));
    }
}

/* Only what needs attention is told, since the table has the rest. */
static void report_on_student(Reporter *reporter, const Sheet *sheet)
{
    const Request *request = reporter->request;
    bool is_shown = !request->wants_csv, has_news = sheet->not_marked.count > 0;

    if (request->feedback_folder != NULL && !write_page(request->feedback_folder, sheet))
        reporter->has_failed = true;
    for (const Part *part = sheet->parts; part < sheet->parts + sheet->count; part++)
        has_news = has_news || part->upload == NULL || needs_attention(&part->marks);
    if (has_news && is_shown)
        printf("%s\n", sheet->student->name);
    for (const Part *part = sheet->parts; part < sheet->parts + sheet->count; part++) {
        if (part->upload == NULL) {
            reporter->has_failed = true;
            if (is_shown)
                printf("  %s is " MISSING "\n", part->name);
        } else if (needs_attention(&part->marks)) {
            if (is_shown)
                printf("  %s\n", safe(part->upload->place));
            report_rows(reporter, part->upload->path, &part->marks, LOOK, 4);
        }
    }
    print_not_marked(request, sheet->student->name, sheet->not_marked);
    if (has_news && is_shown)
        putchar('\n');
}

/* On a terminal only, and wiped again before anything else is printed. */
static void show_progress(int done, int count, bool is_shown)
{
    const char *line = format("%d of %d students are done", done, count);

    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%*s\r", (int)strlen(line), is_shown ? line : "");
}

static Roster roster_of(const Request *request)
{
    Strings outputs = {0};

    if (request->feedback_folder != NULL)
        PUSH(outputs, request->feedback_folder);
    if (request->keep_folder != NULL)
        PUSH(outputs, request->keep_folder);
    return read_roster(request->paths.at[0], request->assignment, outputs);
}

static void list_all_files(const Roster *roster)
{
    for (int i = 0; i < roster->students.count; i++) {
        const Student *student = &roster->students.at[i];
        Strings lines = not_marked(student);

        for (int n = 0; n < lines.count; n++)
            fprintf(stderr, "mark: %s: not marked: %s\n", student->name, safe(lines.at[n]));
    }
    for (int i = 0; i < roster->notes.count; i++)
        fprintf(stderr, "mark: not marked: %s\n", safe(roster->notes.at[i]));
}

/* Says what was found. If there is nothing to mark, it says why and ends the marker. */
static void announce(const Roster *roster, const char *folder)
{
    int count = roster->students.count;

    if (roster->layout == NULL) {
        list_all_files(roster);
        fprintf(stderr,
                "mark: there is no student's work in \"%s\" that fits one of these layouts:\n%s"
                "C files under other names can be given one by one, with --as.\n",
                safe(folder), known_layouts());
        exit(BAD_USAGE);
    }
    if (roster->handout.names.count == 0) {
        list_all_files(roster);
        give_up("no file's name tells the assignment in \"%s\"; give --as proj5 or --as othello",
                safe(folder));
    }
    fprintf(stderr, "mark: found %s, and %d student%s\n", roster->layout, count,
            count == 1 ? "" : "s");
}

bool report_on_class(const Request *request)
{
    Reporter reporter = {.request = request};
    Roster roster = roster_of(request);
    Students students = roster.students;
    Columns columns = columns_of(roster.handout);
    bool is_csv = request->wants_csv;
    Table table = table_with_heading(columns, is_csv);

    announce(&roster, request->paths.at[0]);
    start_marking(&roster, request->feedback_folder != NULL);
    if (is_csv)
        print_csv_line(table.at[0]);
    for (int i = 0; i < students.count; i++) {
        say_if_stopped(format("stopped after %d of %d students, so the %s is partial", i,
                              students.count, is_csv ? "table" : "report has no table and"));
        flush_report();
        show_progress(i, students.count, true);

        Sheet sheet = sheet_of(&roster, &students.at[i]);

        show_progress(i, students.count, false);
        report_on_student(&reporter, &sheet);
        PUSH(table, cells_of(&sheet, columns, is_csv));
        if (is_csv)
            print_csv_line(table.at[table.count - 1]);
    }
    print_not_marked(request, "", roster.notes);
    if (roster.suspects.count > 0)
        fprintf(stderr, "mark: a student may be missing, since no row accounts for: %s\n",
                safe(join(roster.suspects, ", ")));
    if (roster.notes.count > 0 && !is_csv)
        putchar('\n');
    if (!is_csv)
        print_table(&table);
    say_if_stopped(NULL);
    flush_report();
    return !reporter.has_failed && roster.suspects.count == 0;
}
