#include "report/report.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define NAME_KEPT 100 /* bytes from the end of a path */

const char *line_for_student(const Finding *finding)
{
    Text line = {0};

    add(&line, "%s", finding->cause);
    if (finding->moves != NULL)
        add(&line, " (%s)", finding->moves);
    if (finding->remark != NULL)
        add(&line, "; %s", finding->remark);
    return chars(&line);
}

const char *line_for_grader(const Finding *finding)
{
    if (finding->advice == NULL)
        return line_for_student(finding);
    return format("%s; %s", line_for_student(finding), finding->advice);
}

const char *evidence_of(const Row *row)
{
    Strings lines = {0};

    for (int i = 0; i < row->count; i++)
        PUSH(lines, line_for_grader(&row->at[i]));
    return join(lines, "; also, ");
}

void add_indented(Text *out, const char *text, int indent)
{
    Strings lines = split_lines(text);

    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.at[i];
        int length = (int)strlen(line);

        while (length > 0 && line[length - 1] == ' ')
            length--;
        add(out, "%*s%.*s\n", length > 0 ? indent : 0, "", length, line);
    }
}

static const char *safe_lines(const char *text)
{
    Strings lines = split_lines(text);
    Text clean = {0};

    for (int i = 0; i < lines.count; i++)
        add(&clean, "%s\n", safe(lines.at[i]));
    return chars(&clean);
}

const char *new_picture(const Finding *finding, Strings *shown)
{
    if (finding->picture == NULL || has_string(*shown, finding->picture))
        return "";
    PUSH(*shown, finding->picture);
    return safe_lines(finding->picture);
}

void flush_report(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        give_up("the report could not be written");
}

static void keep_file(Reporter *reporter, const char *stem, const char *ending, const char *content,
                      Strings *kept)
{
    const char *path = format("%s%s", stem, ending);
    Text text = {0};

    if (content == NULL)
        return;
    add(&text, "%s", safe_lines(content));
    if (save_file(path, &text))
        PUSH(*kept, kept->count == 0 ? path : ending);
    else
        reporter->has_failed = true;
}

/* Saves the input and the screen behind a FAIL or a look. Returns the files that it has written. */
static Strings keep_evidence(Reporter *reporter, const char *path, const Row *row, int number)
{
    const Finding *finding = &row->at[number];
    const char *folder = reporter->request->keep_folder;
    char *name = format("%s", path + (strlen(path) > NAME_KEPT ? strlen(path) - NAME_KEPT : 0));
    Strings kept = {0};

    if (folder == NULL || finding->verdict < LOOK)
        return kept;
    for (char *c = name; *c != '\0'; c++)
        if (!isalnum((unsigned char)*c))
            *c = '_';

    const char *stem = format("%s/%d-%s.%s%s", folder, reporter->files, name,
                              row->requirement->name, number > 0 ? format("%d", number + 1) : "");
    const char *screen = finding->screen;

    if (screen == NULL)
        screen = format("%s\n%s", finding->cause, finding->picture != NULL ? finding->picture : "");
    keep_file(reporter, stem, ".input", finding->typed, &kept);
    keep_file(reporter, stem, ".screen", screen, &kept);
    return kept;
}

static void report_row(Reporter *reporter, const char *path, const Row *row, int indent,
                       Strings *shown)
{
    for (int i = 0; i < row->count; i++) {
        const Finding *finding = &row->at[i];
        Strings kept = keep_evidence(reporter, path, row, i);
        Text text = {0};

        add(&text, "%*s%-13s %-5s %s\n", indent, "", i == 0 ? row->requirement->name : "  also",
            VERDICT_NAMES[finding->verdict], safe(line_for_grader(finding)));
        add_indented(&text, new_picture(finding, shown), indent + 4);
        if (kept.count > 0)
            add(&text, "%*s%s %s\n", indent + 4, "", "kept in", safe(join(kept, " and ")));
        if (!reporter->request->wants_csv)
            fputs(chars(&text), stdout);
    }
}

void report_rows(Reporter *reporter, const char *path, const Marks *marks, Verdict least,
                 int indent)
{
    Strings shown = {0};

    reporter->files++;
    reporter->has_failed = reporter->has_failed || needs_attention(marks);
    for (const Row *row = marks->at; row < marks->at + marks->count; row++)
        if (verdict_of(row) >= least)
            report_row(reporter, path, row, indent, &shown);
}
