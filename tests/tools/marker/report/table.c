/* Tables, for a terminal and for a spreadsheet. People's text stays text in both. */
#include "report/report.h"

#include <stdio.h>
#include <string.h>

/* A spreadsheet would take a cell that starts with a sign for a formula. */
static void print_csv_cell(const char *text)
{
    const char *clean = safe(text);
    const char *quote = strpbrk(clean, ",;\"") != NULL ? "\"" : "";

    printf("%s%s", quote, strspn(clean + strspn(clean, " "), "=+-@") > 0 ? "'" : "");
    for (const char *c = clean; *c != '\0'; c++)
        printf(*c == '"' ? "\"%c" : "%c", *c);
    printf("%s", quote);
}

void print_csv_line(Strings cells)
{
    for (int i = 0; i < cells.count; i++) {
        print_csv_cell(cells.at[i]);
        putchar(i + 1 < cells.count ? ',' : '\n');
    }
}

/* The names in the first column stand further apart. */
static int width_of_column(const Table *table, int column)
{
    int width = column > 0 ? table->least_width : 0;

    for (int i = 0; i < table->count; i++)
        if (width_on_screen(table->at[i].at[column]) > width)
            width = width_on_screen(table->at[i].at[column]);
    return width + (column == 0 ? 2 : 1);
}

/* A cell that is too wide runs on into the empty ones after it. */
static void print_line(Strings cells, const int widths[])
{
    int owed = 0;

    for (int i = 0; i < cells.count; i++) {
        if (*cells.at[i] != '\0') {
            printf("%*s%s", owed > 0 ? owed : 0, "", safe(cells.at[i]));
            owed = -width_on_screen(cells.at[i]);
        }
        owed += widths[i];
    }
    putchar('\n');
}

void print_table(const Table *table)
{
    int columns = table->at[0].count, *widths = allocate((size_t)columns * sizeof *widths);

    for (int column = 0; column < columns; column++)
        widths[column] = width_of_column(table, column);
    if (table->titles.count > 0)
        print_line(table->titles, widths);
    for (int i = 0; i < table->count; i++)
        print_line(table->at[i], widths);
}
