#include "report/report.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define NAME_KEPT 100 /* bytes from the end of a path */

/* A spreadsheet would take a cell that starts with a sign for a formula. */
const char *csv_cell(const char *text)
{
    const char *clean = safe(text);
    const char *quote = strpbrk(clean, ",;\"") != NULL ? "\"" : "";
    Text cell = {0};

    add(&cell, "%s%s", quote, strspn(clean + strspn(clean, " "), "=+-@") > 0 ? "'" : "");
    for (const char *c = clean; *c != '\0'; c++)
        add(&cell, *c == '"' ? "\"%c" : "%c", *c);
    add(&cell, "%s", quote);
    return chars(&cell);
}

void add_picture(Text *out, const char *picture, int indent)
{
    Strings lines = split_lines(picture);

    for (int i = 0; i < lines.count; i++) {
        const char *line = safe(lines.at[i]);
        int length = (int)strlen(line);

        while (length > 0 && line[length - 1] == ' ')
            length--;
        add(out, "%*s%.*s\n", length > 0 ? indent : 0, "", length, line);
    }
}

void print_row(const char *name, const Row *row, const char *kept, int indent)
{
    Text picture = {0};

    add_picture(&picture, row->picture, indent + 4);
    printf("%*s%-13s %-5s %s\n%s", indent, "", name, VERDICT_NAMES[row->verdict],
           safe(row->evidence), chars(&picture));
    if (kept != NULL)
        printf("%*s%s\n", indent + 4, "", kept);
}

int width_on_screen(const char *text)
{
    Screen screen = render(format("%s|", safe(text)), 0);
    int width = screen.at[0].count - 1;

    free_screen(screen);
    return width;
}

const char *padded(const char *text, int width)
{
    int lacking = width - width_on_screen(text);

    return format("%s%*s", safe(text), lacking > 0 ? lacking : 0, "");
}

void flush_report(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        give_up("the report could not be written");
}

static void keep_file(const char *stem, const char *ending, const char *content, Strings *kept,
                      bool *has_failed)
{
    const char *path = format("%s%s", stem, ending);
    Strings lines = split_lines(content);
    Text text = {0};

    for (int i = 0; i < lines.count; i++)
        add(&text, "%s\n", safe(lines.at[i]));
    if (text.length == 0)
        return;
    if (save_file(path, &text))
        PUSH(*kept, kept->count == 0 ? path : ending);
    else
        *has_failed = true;
}

const char *keep_evidence(const char *folder, int number, const char *path, const Marks *marks,
                          Requirement requirement, bool *has_failed)
{
    const Row *row = &marks->rows[requirement];
    char *name = format("%s", path + (strlen(path) > NAME_KEPT ? strlen(path) - NAME_KEPT : 0));
    Strings kept = {0};

    if (folder == NULL || row->verdict < LOOK)
        return NULL;
    for (char *c = name; *c != '\0'; c++)
        if (!isalnum((unsigned char)*c))
            *c = '_';

    const char *stem = format("%s/%d-%s.%s", folder, number, name, REQUIREMENT_NAMES[requirement]);
    const char *screen =
        *row->screen != '\0' ? row->screen : format("%s\n%s", row->evidence, row->picture);

    keep_file(stem, ".input", row->typed, &kept, has_failed);
    keep_file(stem, ".screen", screen, &kept, has_failed);
    return kept.count > 0 ? format("kept in %s", safe(join(kept, " and "))) : NULL;
}
