#include "class/class.h"

#include <stdlib.h>
#include <string.h>

void start_marking(const Roster *roster, bool wants_page)
{
    Students students = roster->students;
    Jobs jobs = {.wants_page = wants_page};

    for (const Student *student = students.at; student < students.at + students.count; student++)
        for (int part = 0; part < roster->handout.names.count; part++) {
            const Upload *upload = student->choices[part].upload;
            const Assignment *assignment = assignment_in(roster->handout.names.at[part]);

            if (upload != NULL && assignment != NULL)
                PUSH(jobs, (Job){upload->path, base_name(own_place(upload)), assignment,
                                 student->aliases});
        }
    start_jobs(jobs);
}

static Marks marks_of_report(const Upload *upload)
{
    Text content = {0};
    const char *trouble = read_file(upload->path, &content);
    Marks marks =
        with_one_row(verdict_with(OK, "it is there; the marker does not judge what it says"));

    if (trouble != NULL)
        marks = unmarked(format("the file could not be read: %s", trouble), NULL);
    else if (content.length == strspn(chars(&content), " \t\r\n"))
        marks = unmarked("the file is empty", NULL);
    free(content.bytes);
    return marks;
}

/* A doubt about which file was meant is a look in its first row. */
static Part part_of(const char *name, Choice choice)
{
    Part part = {.name = name, .assignment = assignment_in(name), .upload = choice.upload};

    if (choice.upload != NULL)
        part.marks = part.assignment != NULL ? next_marks() : marks_of_report(choice.upload);
    if (choice.doubt != NULL) {
        Finding *first = &part.marks.at[0].at[0];

        add_remark(first, choice.doubt);
        if (first->verdict != FAIL)
            first->verdict = LOOK;
    }
    return part;
}

Sheet sheet_of(const Roster *roster, const Student *student)
{
    Sheet sheet = {.student = student,
                   .count = roster->handout.names.count,
                   .not_marked = not_marked(student)};

    for (int part = 0; part < sheet.count; part++)
        sheet.parts[part] = part_of(roster->handout.names.at[part], student->choices[part]);
    return sheet;
}
