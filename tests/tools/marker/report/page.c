#include "report/report.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PAGE_WIDTH 78
#define LONGEST_NAME 200 /* bytes of a file's name */
#define VERDICTS_EXPLAINED                                                                         \
    "  ok    It was tried, and it held.\n"                                                         \
    "  FAIL  It did not hold. The evidence shows what happened.\n"                                 \
    "  look  The marker cannot tell, so a person should look. It may well be right.\n"             \
    "  skip  It could not be tried, mostly because something else is in the way.\n"

/* Up to the next space, but a move such as "4 2" stays together. */
static const char *take_unbroken(char **rest)
{
    char *word = *rest, *space = strchr(word, ' ');

    if (space != NULL && space > word && isdigit((unsigned char)space[-1]) &&
        isdigit((unsigned char)space[1]))
        space = strchr(space + 1, ' ');
    *rest = space != NULL ? space + 1 : NULL;
    if (space != NULL)
        *space = '\0';
    return word;
}

/* Breaks the text at spaces. Its first line starts with the lead, and the others stand under it. */
static void add_wrapped(Text *page, const char *lead, const char *text)
{
    int indent = (int)strlen(lead), column = indent;
    char *words = format("%s", safe(text));

    add(page, "%s", lead);
    for (char *rest = words; rest != NULL;) {
        const char *word = take_unbroken(&rest);

        if (column > indent && column + 1 + (int)strlen(word) > PAGE_WIDTH) {
            add(page, "\n%*s", indent, "");
            column = indent;
        }
        add(page, "%s%s", column > indent ? " " : "", word);
        column += (int)strlen(word) + (column > indent ? 1 : 0);
    }
    add(page, "\n");
    free(words);
}

static void add_finding(Text *page, const Finding *finding, Strings *shown)
{
    const char *picture = new_picture(finding, shown);
    Finding whole = *finding;

    if (finding->long_cause != NULL)
        whole.cause = finding->long_cause;
    add(page, "\n");
    add_wrapped(page, format("  %-5s ", VERDICT_NAMES[finding->verdict]), line_for_student(&whole));
    if (*picture != '\0')
        add(page, "\n");
    add_indented(page, picture, 8);
    if (finding->command == NULL)
        return;
    add(page, "\n        To see it, paste this into a terminal, in the folder of your file:\n\n");
    add_indented(page, finding->command, 10);
}

static size_t length_of(const Finding *finding)
{
    return finding->moves != NULL ? strlen(finding->moves) : 0;
}

/* The graver first, and of equals the one with less to type. */
static bool comes_before(const Finding *one, const Finding *another)
{
    if (one->verdict != another->verdict)
        return one->verdict > another->verdict;
    return length_of(one) < length_of(another);
}

static Row with_shortest_first(const Row *row)
{
    Row sorted = {.requirement = row->requirement};

    for (int i = 0; i < row->count; i++) {
        int place = i;

        PUSH(sorted, row->at[i]);
        for (; place > 0 && comes_before(&row->at[i], &sorted.at[place - 1]); place--)
            sorted.at[place] = sorted.at[place - 1];
        sorted.at[place] = row->at[i];
    }
    return sorted;
}

static Marks in_page_order(const Marks *marks)
{
    Marks sorted = {0};

    for (int i = 0; i < marks->count; i++) {
        Row row = with_shortest_first(&marks->at[i]);
        int place = i;

        PUSH(sorted, row);
        for (; place > 0 && comes_before(row.at, sorted.at[place - 1].at); place--)
            sorted.at[place] = sorted.at[place - 1];
        sorted.at[place] = row;
    }
    return sorted;
}

/* Those with that verdict or a graver one. */
static void add_rows(Text *page, const Part *part, Verdict least, Strings *shown)
{
    Marks marks = in_page_order(&part->marks);

    for (const Row *row = marks.at; row < marks.at + marks.count; row++) {
        if (verdict_of(row) < least)
            continue;
        if (part->marks.assignment != NULL) {
            add(page, "\n");
            add_wrapped(page, format("%s: ", row->requirement->name),
                        asks_of(row->requirement, part->assignment));
        }
        for (int i = 0; i < row->count; i++)
            add_finding(page, &row->at[i], shown);
    }
}

static void add_advice(Text *page, const char *warnings)
{
    Strings lines = split_lines(warnings != NULL ? warnings : "");

    if (lines.count > 0)
        add(page, "\nAdvice, which has no verdict: \"gcc -Wall -O\" warns of these likely bugs.\n");
    for (int i = 0; i < lines.count; i++)
        add_wrapped(page, "  - ", lines.at[i]);
}

/* Their names. A skip also says why. */
static const char *rows_with(const Marks *marks, Verdict verdict)
{
    Strings names = {0};

    for (const Row *row = marks->at; row < marks->at + marks->count; row++)
        if (verdict_of(row) == verdict)
            PUSH(names, verdict == SKIP
                            ? format("%s (%s)", row->requirement->name, row->at[0].cause)
                            : row->requirement->name);
    return join(names, ", ");
}

static void add_line_of_rows(Text *page, const char *lead, const char *names)
{
    if (*names == '\0')
        return;
    add(page, "\n");
    add_wrapped(page, lead, names);
}

static void add_part(Text *page, const Part *part, Strings *shown)
{
    const char *place = part->upload != NULL ? own_place(part->upload) : part->name;

    add(page, "\n\n== %s%s ==\n", part->name,
        strcmp(place, part->name) != 0 ? format(", from your %s", safe(place)) : "");
    if (part->upload == NULL)
        add(page, "\n  missing: no file of this name was found among yours.\n");
    if (part->marks.assignment == NULL) {
        add_rows(page, part, OK, shown);
        return;
    }
    add_rows(page, part, LOOK, shown);
    add_advice(page, part->marks.warnings);
    add_line_of_rows(page, "Not tried: ", rows_with(&part->marks, SKIP));
    add_line_of_rows(page, "These are ok: ", rows_with(&part->marks, OK));
}

static const char *summary_of(const Part *part)
{
    Strings groups = {0};

    if (part->upload == NULL)
        return "missing";
    if (part->assignment == NULL)
        return needs_attention(&part->marks) ? "look" : "found";
    for (Verdict verdict = FAIL; verdict >= LOOK; verdict--)
        if (*rows_with(&part->marks, verdict) != '\0')
            PUSH(groups,
                 format("%s at %s", VERDICT_NAMES[verdict], rows_with(&part->marks, verdict)));
    return groups.count > 0 ? join(groups, "; ") : "all that was tried is ok";
}

static Text page_of(const Sheet *sheet)
{
    Text page = {0};
    Strings shown = {0};

    add(&page, PAGE_TITLE "%s\n\n", sheet->student->name);
    for (int i = 0; i < sheet->count; i++)
        add_wrapped(&page, format("  %-12s", sheet->parts[i].name), summary_of(&sheet->parts[i]));
    add(&page,
        "\nA program, the marker, has built your work and played against it. It gives no\n"
        "points. FAIL means that it saw a fault, which needs mending. look means that it\n"
        "cannot tell, so check that yourself; it may well be right.\n");
    for (int i = 0; i < sheet->count; i++)
        add_part(&page, &sheet->parts[i], &shown);
    if (sheet->not_marked.count > 0)
        add(&page, "\n\n== Files that were not marked ==\n\n");
    for (int i = 0; i < sheet->not_marked.count; i++)
        add_wrapped(&page, "  - ", sheet->not_marked.at[i]);
    return page;
}

/* A name came from a file's, so it has no slash. A dot or a dash in front would hide the page, or
 * make an option of it. */
static const char *page_name(const char *student)
{
    return format("%s%s.txt", strspn(student, ".-") > 0 || *student == '\0' ? "_" : "", student);
}

static bool is_students_own(const char *path, const Student *student)
{
    for (int i = 0; i < student->uploads.count; i++)
        if (strcmp(real_path(path), real_path(student->uploads.at[i].path)) == 0)
            return true;
    return false;
}

bool write_page(const char *folder, const Sheet *sheet)
{
    const char *name = page_name(shortened(sheet->student->name, LONGEST_NAME));
    const char *path = format("%s/%s", folder, name);

    if (is_students_own(path, sheet->student)) {
        fprintf(stderr, "mark: %s was not written: another file has that name\n", safe(path));
        return false;
    }

    Text page = page_of(sheet);
    bool is_saved = save_file(path, &page);

    free(page.bytes);
    return is_saved;
}

/* computer.c has all the requirements of othello.c. */
const char *legend(void)
{
    static const int SHOWN[] = {PROJ5_C, COMPUTER_C};
    Text text = {0};

    add(&text, "Verdicts:\n" VERDICTS_EXPLAINED);
    for (int i = 0; i < COUNT(SHOWN); i++) {
        const Assignment *assignment = &ASSIGNMENTS[SHOWN[i]];

        add(&text, "\nRequirements of %s:\n",
            i == 0 ? "proj5.c" : "computer.c, and of othello.c apart from computer and greedy");
        for (const Requirement *one = REQUIREMENTS; one->name != NULL; one++)
            if (asks_of(one, assignment) != NULL)
                add_wrapped(&text, format("  %-14s", one->name), asks_of(one, assignment));
    }
    return chars(&text);
}
