#include "marking/marking.h"

#include <stdlib.h>
#include <string.h>

Marks with_one_row(Finding finding)
{
    Marks marks = {0};
    Row row = {.requirement = REQUIREMENTS};

    PUSH(row, finding);
    PUSH(marks, row);
    return marks;
}

Marks unmarked(const char *why, const char *advice)
{
    return with_one_row((Finding){.verdict = LOOK, .cause = why, .advice = advice});
}

Verdict verdict_of(const Row *row)
{
    return row != NULL ? row->at[0].verdict : SKIP;
}

const Row *row_in(const Marks *marks, const Requirement *requirement)
{
    for (const Row *row = marks->at; row < marks->at + marks->count; row++)
        if (row->requirement == requirement)
            return row;
    return NULL;
}

bool needs_attention(const Marks *marks)
{
    for (int i = 0; i < marks->count; i++)
        if (verdict_of(&marks->at[i]) >= LOOK)
            return true;
    return false;
}

/* The file is a series of strings, each with its closing zero. NULL is written as "". */
static void put_string(Text *file, const char *string)
{
    add(file, "%s", string != NULL ? string : "");
    add_bytes(file, "", 1);
}

static const char *take_string(const char **rest)
{
    const char *string = *rest;

    *rest += strlen(string) + 1;
    return *string != '\0' ? string : NULL;
}

/* All of a finding that the reports use. */
#define TEXTS_OF(finding)                                                                          \
    {                                                                                              \
        &(finding).cause, &(finding).long_cause, &(finding).moves, &(finding).remark,              \
            &(finding).advice, &(finding).picture, &(finding).typed, &(finding).screen,            \
            &(finding).command                                                                     \
    }

static void put_finding(Text *file, Finding finding)
{
    const char **texts[] = TEXTS_OF(finding);

    put_string(file, format("%d", finding.verdict));
    for (int i = 0; i < COUNT(texts); i++)
        put_string(file, *texts[i]);
}

static Finding take_finding(const char **rest)
{
    Finding finding = {.verdict = (Verdict)atoi(take_string(rest))};
    const char **texts[] = TEXTS_OF(finding);

    for (int i = 0; i < COUNT(texts); i++)
        *texts[i] = take_string(rest);
    return finding;
}

void save_marks(const Marks *marks, const char *path)
{
    Text file = {0};

    put_string(&file, marks->assignment != NULL ? marks->assignment->name : NULL);
    put_string(&file, marks->warnings);
    for (const Row *row = marks->at; row < marks->at + marks->count; row++) {
        put_string(&file, row->requirement->name);
        put_string(&file, format("%d", row->count));
        for (int i = 0; i < row->count; i++)
            put_finding(&file, row->at[i]);
    }
    write_scratch(path, file.bytes, file.length);
}

Marks load_marks(const char *path)
{
    Text file = {0};
    const char *trouble = read_file(path, &file), *rest = chars(&file);

    if (trouble != NULL)
        give_up("the scratch folder could not be read: %s", trouble);

    const char *name = take_string(&rest);
    Marks marks = {.assignment = name != NULL ? assignment_called(name) : NULL};

    marks.warnings = take_string(&rest);
    while (rest < file.bytes + file.length) {
        Row row = {.requirement = requirement_called(take_string(&rest))};

        for (int count = atoi(take_string(&rest)); count > 0; count--)
            PUSH(row, take_finding(&rest));
        PUSH(marks, row);
    }
    return marks;
}
