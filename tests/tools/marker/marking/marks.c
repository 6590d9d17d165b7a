#include "marking/marking.h"

#include <stdlib.h>
#include <string.h>

Marks unmarked(const char *why)
{
    Marks marks = {.warnings = ""};

    for (int i = 0; i < REQUIREMENTS; i++)
        marks.rows[i] = row_of((Finding){.verdict = SKIP, .cause = why});
    marks.rows[BUILDS].verdict = LOOK;
    return marks;
}

bool has_row(const Marks *marks, Requirement requirement)
{
    return marks->assignment != NULL ? marks->assignment->asks[requirement] != NULL
                                     : requirement == BUILDS;
}

bool needs_attention(const Marks *marks)
{
    for (Requirement i = 0; i < REQUIREMENTS; i++)
        if (has_row(marks, i) && marks->rows[i].verdict >= LOOK)
            return true;
    return false;
}

/* The file is a series of strings, each with its closing zero. */
static void put_string(Text *file, const char *string)
{
    add_bytes(file, string, strlen(string) + 1);
}

static const char *take_string(const char **rest)
{
    const char *string = *rest;

    *rest += strlen(string) + 1;
    return string;
}

void save_marks(const Marks *marks, const char *path)
{
    Text file = {0};

    put_string(&file, marks->assignment != NULL ? marks->assignment->name : "");
    put_string(&file, marks->warnings);
    for (const Row *row = marks->rows; row < marks->rows + REQUIREMENTS; row++) {
        put_string(&file, format("%d", row->verdict));
        put_string(&file, row->evidence);
        put_string(&file, row->picture);
        put_string(&file, row->typed);
        put_string(&file, row->screen);
        put_string(&file, row->replies);
    }
    write_scratch(path, file.bytes, file.length);
}

Marks load_marks(const char *path)
{
    Text file = {0};
    const char *trouble = read_file(path, &file), *rest = chars(&file);
    Marks marks;

    if (trouble != NULL)
        give_up("the scratch folder could not be read: %s", trouble);
    marks.assignment = assignment_called(take_string(&rest));
    marks.warnings = take_string(&rest);
    for (Row *row = marks.rows; row < marks.rows + REQUIREMENTS; row++) {
        row->verdict = (Verdict)atoi(take_string(&rest));
        row->evidence = take_string(&rest);
        row->picture = take_string(&rest);
        row->typed = take_string(&rest);
        row->screen = take_string(&rest);
        row->replies = take_string(&rest);
    }
    return marks;
}
