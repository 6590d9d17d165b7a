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
    Requirement requirement;
    const char *file, *name;
} Column;

typedef struct {
    const Request *request;
    Roster roster;
    struct {
        Column *at;
        int count;
    } columns;
    Strings table; /* the verdicts of each student so far */
    int files;     /* that were marked so far */
    bool has_failed;
} Class;

static void plan_columns(Class *class)
{
    for (int part = 0; part < class->roster.handout.names.count; part++) {
        const Assignment *assignment = assignment_in(class->roster.handout.names.at[part]);
        const char *file = class->roster.handout.names.at[part];

        if (assignment == NULL)
            PUSH(class->columns, (Column){part, BUILDS, "", file});
        for (Requirement i = 0; i < REQUIREMENTS && assignment != NULL; i++)
            if (assignment->asks[i] != NULL)
                PUSH(class->columns, (Column){part, i, file, REQUIREMENT_NAMES[i]});
    }
}

static const char *cell_of_sheet(const Sheet *sheet, const Column *column)
{
    const Part *part = &sheet->parts[column->part];

    if (part->upload == NULL)
        return MISSING;
    return VERDICT_NAMES[has_row(&part->marks, column->requirement)
                             ? part->marks.rows[column->requirement].verdict
                             : SKIP];
}

static int width_of_column(const Column *column)
{
    return (int)(strlen(column->name) > strlen(MISSING) ? strlen(column->name) : strlen(MISSING));
}

static const char *heading_of(const Column *column)
{
    return format("%s%s%s", column->file, *column->file != '\0' ? " " : "", column->name);
}

static const char *notes_of(const Class *class, const Sheet *sheet)
{
    Strings notes = {0};

    for (const Column *column = class->columns.at;
         column < class->columns.at + class->columns.count; column++) {
        const Part *part = &sheet->parts[column->part];
        const Row *row = &part->marks.rows[column->requirement];

        if (part->upload != NULL && row->verdict >= LOOK)
            PUSH(notes, format("%s: %s", heading_of(column), row->evidence));
    }
    return join(notes, " | ");
}

static void add_to_table(Class *class, const Sheet *sheet)
{
    Text cells = {0};

    for (const Column *column = class->columns.at;
         column < class->columns.at + class->columns.count; column++) {
        if (class->request->wants_csv)
            add(&cells, ",%s", cell_of_sheet(sheet, column));
        else
            add(&cells, "%-*s ", width_of_column(column), cell_of_sheet(sheet, column));
    }
    if (class->request->wants_csv)
        printf("%s%s,%s\n", csv_cell(sheet->student->name), chars(&cells),
               csv_cell(notes_of(class, sheet)));
    else
        PUSH(class->table, trimmed(chars(&cells)));
    free(cells.bytes);
}

/* Under --csv these lines go to standard error, so that they are not lost. */
static void print_not_marked(const Class *class, const char *student, Strings lines)
{
    for (int i = 0; i < lines.count; i++) {
        if (class->request->wants_csv)
            fprintf(stderr, "mark: %s%snot marked: %s\n", student, *student != '\0' ? ": " : "",
                    safe(lines.at[i]));
        else
            printf("%snot marked: %s\n", *student != '\0' ? "  " : "", safe(lines.at[i]));
    }
}

/* Only what needs attention is told, since the table has the rest. */
static void print_part(Class *class, const Part *part)
{
    bool is_shown = !class->request->wants_csv;

    if (part->upload == NULL && is_shown)
        printf("  %s is " MISSING "\n", part->name);
    if (part->upload == NULL || !needs_attention(&part->marks))
        return;
    if (is_shown)
        printf("  %s\n", safe(part->upload->place));
    class->files++;
    for (Requirement i = 0; i < REQUIREMENTS; i++) {
        if (!has_row(&part->marks, i) || part->marks.rows[i].verdict < LOOK)
            continue;

        const char *kept = keep_evidence(class->request->keep_folder, class->files,
                                         part->upload->path, &part->marks, i, &class->has_failed);

        if (is_shown)
            print_row(part->assignment != NULL ? REQUIREMENT_NAMES[i] : "", &part->marks.rows[i],
                      kept, 4);
    }
}

static void report_on_student(Class *class, const Sheet *sheet)
{
    bool has_news = sheet->not_marked.count > 0;

    for (const Part *part = sheet->parts; part < sheet->parts + sheet->count; part++)
        if (part->upload == NULL || needs_attention(&part->marks)) {
            has_news = true;
            class->has_failed = true;
        }
    if (class->request->feedback_folder != NULL &&
        !write_page(class->request->feedback_folder, sheet))
        class->has_failed = true;
    if (has_news && !class->request->wants_csv)
        printf("%s\n", sheet->student->name);
    for (int i = 0; i < sheet->count; i++)
        print_part(class, &sheet->parts[i]);
    print_not_marked(class, sheet->student->name, sheet->not_marked);
    if (has_news && !class->request->wants_csv)
        putchar('\n');
    add_to_table(class, sheet);
    flush_report();
}

static void print_csv_heading(const Class *class)
{
    printf(BYTE_ORDER_MARK "student");
    for (const Column *column = class->columns.at;
         column < class->columns.at + class->columns.count; column++)
        printf(",%s", heading_of(column));
    puts(",notes");
}

static void print_class_table(const Class *class)
{
    Text files = {0}, names = {0};
    int width = (int)strlen("student");

    for (int i = 0; i < class->roster.students.count; i++)
        if (width_on_screen(class->roster.students.at[i].name) > width)
            width = width_on_screen(class->roster.students.at[i].name);
    for (const Column *column = class->columns.at;
         column < class->columns.at + class->columns.count; column++) {
        if (column->requirement == BUILDS)
            add(&files, "%*s%s", (int)(names.length - files.length), "", column->file);
        add(&names, "%-*s ", width_of_column(column), column->name);
    }
    printf("%s  %s\n", padded("", width), trimmed(chars(&files)));
    printf("%s  %s\n", padded("student", width), trimmed(chars(&names)));
    for (int i = 0; i < class->roster.students.count; i++)
        printf("%s  %s\n", padded(class->roster.students.at[i].name, width), class->table.at[i]);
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
    Class class = {.request = request, .roster = roster_of(request)};
    Students students = class.roster.students;

    announce(&class.roster, request->paths.at[0]);
    plan_columns(&class);
    start_marking(&class.roster, request->feedback_folder != NULL);
    if (request->wants_csv)
        print_csv_heading(&class);
    for (int i = 0; i < students.count; i++) {
        say_if_stopped(format("stopped after %d of %d students, so the %s is partial", i,
                              students.count,
                              request->wants_csv ? "table" : "report has no table and"));
        flush_report();
        show_progress(i, students.count, true);

        Sheet sheet = sheet_of(&class.roster, &students.at[i]);

        show_progress(i, students.count, false);
        report_on_student(&class, &sheet);
    }
    print_not_marked(&class, "", class.roster.notes);
    if (class.roster.notes.count > 0 && !request->wants_csv)
        putchar('\n');
    if (!request->wants_csv)
        print_class_table(&class);
    say_if_stopped(NULL);
    flush_report();
    return !class.has_failed;
}
