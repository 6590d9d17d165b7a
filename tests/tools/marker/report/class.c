#include "report/class.h"

#include "base/files.h"
#include "class/handout.h"
#include "marking/workers.h"
#include "report/page.h"
#include "report/print.h"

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
    Handout handout;
    Choices *choices; /* for each student */
    struct {
        Column *at;
        int count;
    } columns;
    Strings table; /* the verdicts of each student so far */
    int files;     /* that were marked so far */
    bool has_failed;
} Class;

static const Assignment *assignment_of_part(const Class *class, int part)
{
    return assignment_in(class->handout.names.at[part]);
}

static void plan_columns(Class *class)
{
    for (int part = 0; part < class->handout.names.count; part++) {
        const Assignment *assignment = assignment_of_part(class, part);
        const char *file = class->handout.names.at[part];

        if (assignment == NULL)
            PUSH(class->columns, (Column){part, BUILDS, "", file});
        for (Requirement i = 0; i < REQUIREMENTS && assignment != NULL; i++)
            if (assignment->asks[i] != NULL)
                PUSH(class->columns, (Column){part, i, file, REQUIREMENT_NAMES[i]});
    }
}

static void start_marking(Class *class)
{
    Jobs jobs = {.wants_warnings = class->request->feedback_folder != NULL};

    class->choices = allocate((size_t) class->roster.count * sizeof *class->choices);
    for (int i = 0; i < class->roster.count; i++) {
        class->choices[i] =
            choose_files(&class->roster.at[i], class->handout.names, class->handout.foreign);
        for (int part = 0; part < class->handout.names.count; part++) {
            const Upload *upload = class->choices[i].of[part].upload;

            if (upload != NULL && assignment_of_part(class, part) != NULL)
                PUSH(jobs, (Job){upload->path, assignment_of_part(class, part)});
        }
    }
    start_jobs(jobs);
}

static Marks marks_of_report(const Upload *upload)
{
    Text content = {0};
    const char *trouble = read_file(upload->path, &content);
    Marks marks = unmarked("it is there; the marker does not judge what it says");

    if (trouble != NULL)
        marks = unmarked(format("the file could not be read: %s", trouble));
    else if (content.length == strspn(chars(&content), " \t\r\n"))
        marks = unmarked("the file is empty");
    else
        marks.rows[BUILDS].verdict = OK;
    free(content.bytes);
    return marks;
}

/* A doubt about which file was meant is a look in its first row. */
static Part part_of_student(const Class *class, int number, Choice choice)
{
    Part part = {
        class->handout.names.at[number], assignment_of_part(class, number), choice.upload, {0}};
    Row *first = &part.marks.rows[BUILDS];

    if (choice.upload != NULL)
        part.marks = part.assignment != NULL ? next_marks() : marks_of_report(choice.upload);
    if (choice.doubt != NULL) {
        first->evidence = format("%s; %s", first->evidence, choice.doubt);
        first->verdict = first->verdict == FAIL ? FAIL : LOOK;
    }
    return part;
}

static Sheet sheet_of(const Class *class, int student)
{
    Sheet sheet = {.student = class->roster.at[student].name,
                   .count = class->handout.names.count,
                   .not_marked = class->choices[student].not_marked};

    for (int part = 0; part < sheet.count; part++)
        sheet.parts[part] = part_of_student(class, part, class->choices[student].of[part]);
    return sheet;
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
        printf("%s%s\n", csv_cell(sheet->student), chars(&cells));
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
        printf("%s\n", sheet->student);
    for (int i = 0; i < sheet->count; i++)
        print_part(class, &sheet->parts[i]);
    print_not_marked(class, sheet->student, sheet->not_marked);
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
        printf(",%s%s%s", column->file, *column->file != '\0' ? " " : "", column->name);
    putchar('\n');
}

static void print_class_table(const Class *class)
{
    Text files = {0}, names = {0};
    int width = (int)strlen("student");

    for (int i = 0; i < class->roster.count; i++)
        if (width_on_screen(class->roster.at[i].name) > width)
            width = width_on_screen(class->roster.at[i].name);
    for (const Column *column = class->columns.at;
         column < class->columns.at + class->columns.count; column++) {
        if (column->requirement == BUILDS)
            add(&files, "%*s%s", (int)(names.length - files.length), "", column->file);
        add(&names, "%-*s ", width_of_column(column), column->name);
    }
    printf("%s  %s\n", padded("", width), trimmed(chars(&files)));
    printf("%s  %s\n", padded("student", width), trimmed(chars(&names)));
    for (int i = 0; i < class->roster.count; i++)
        printf("%s  %s\n", padded(class->roster.at[i].name, width), class->table.at[i]);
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
    return find_students(request->paths.at[0], all_file_names(), outputs);
}

/* Says why there is nothing to mark. */
static bool has_anything_to_mark(const Class *class)
{
    if (class->roster.count > 0 && class->handout.names.count > 0)
        return true;
    for (const Student *student = class->roster.at;
         student < class->roster.at + class->roster.count; student++) {
        Choices choices = choose_files(student, (Strings){0}, (Strings){0});

        for (int i = 0; i < choices.not_marked.count; i++)
            fprintf(stderr, "mark: %s: not marked: %s\n", student->name,
                    safe(choices.not_marked.at[i]));
    }
    for (int i = 0; i < class->roster.notes.count; i++)
        fprintf(stderr, "mark: not marked: %s\n", safe(class->roster.notes.at[i]));
    fprintf(stderr, "mark: %s \"%s\"%s\n",
            class->roster.count == 0 ? "there is no student's work in"
                                     : "no file's name tells the assignment in",
            safe(class->request->paths.at[0]),
            class->roster.count == 0 ? "" : "; give --as proj5 or --as othello");
    return false;
}

bool report_on_class(const Request *request)
{
    Class class = {.request = request, .roster = roster_of(request)};

    class.handout = handout_of(request->assignment, &class.roster);
    if (!has_anything_to_mark(&class))
        return false;
    plan_columns(&class);
    start_marking(&class);
    if (request->wants_csv)
        print_csv_heading(&class);
    for (int i = 0; i < class.roster.count; i++) {
        flush_report();
        show_progress(i, class.roster.count, true);

        Sheet sheet = sheet_of(&class, i);

        show_progress(i, class.roster.count, false);
        report_on_student(&class, &sheet);
    }
    print_not_marked(&class, "", class.roster.notes);
    if (class.roster.notes.count > 0 && !request->wants_csv)
        putchar('\n');
    if (!request->wants_csv)
        print_class_table(&class);
    flush_report();
    return !class.has_failed;
}
