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

/* A command that types the lines, and then leaves the keyboard to the student. The lines are the
 * marker's own, and have no quote in them. */
static void add_typing_command(Text *page, const char *typed)
{
    Strings lines = split_lines(typed);
    size_t start = page->length;

    add(page, "          (printf '%%s\\n'");
    for (int i = 0; i < lines.count; i++) {
        if (page->length - start + strlen(lines.at[i]) > PAGE_WIDTH - 6) {
            add(page, " \\\n");
            start = page->length;
            add(page, "           ");
        }
        add(page, " '%s'", safe(lines.at[i]));
    }
    add(page, "; cat) | ./a.out\n");
}

/* How the student can see the fault for themselves, or NULL if the evidence says it all. */
static const char *way_to_see(const Part *part, Requirement requirement)
{
    const Row *row = &part->marks.rows[requirement];
    const char *flags = part->assignment->must_be_ansi && requirement == BUILDS ? " -ansi" : "";
    const char *edit = requirement == SIZES ? "change the size as named above, " : "";

    if (strstr(row->evidence, "a sanitizer says") != NULL && row->verdict == LOOK)
        flags = " -g -fsanitize=address,undefined";

    const char *build = format("%sbuild it with \"gcc%s %s\"", edit, flags, part->name);

    if (requirement == BUILDS && row->verdict == FAIL)
        return format("%s, and mend the first error first.", build);
    if (strstr(row->evidence, "on this board found_winner") != NULL)
        return format(
            "%sfill an array like the picture, with a dot for an empty square, and print what "
            "found_winner returns for it.",
            edit);
    if (*row->typed == '\0')
        return *row->screen != '\0' || requirement == SIZES ? format("%s, and run it.", build)
                                                            : NULL;

    if (*row->replies == '\0')
        return format("%s. Then this types the moves for you:", build);
    return format(
        "%s. Your computer will pick other columns than it did here, so let it play these for "
        "once: %s. Then this types your moves:",
        build, row->replies);
}

static void add_requirement(Text *page, const Part *part, Requirement requirement)
{
    const Row *row = &part->marks.rows[requirement];
    const char *way = row->verdict >= LOOK && part->marks.assignment != NULL
                          ? way_to_see(part, requirement)
                          : NULL;

    add(page, "\n");
    add_wrapped(page, format("%s: ", REQUIREMENT_NAMES[requirement]),
                part->assignment->asks[requirement]);
    add_wrapped(page, format("  %-5s ", VERDICT_NAMES[row->verdict]), row->evidence);
    if (*row->picture != '\0')
        add(page, "\n");
    add_picture(page, row->picture, 8);
    if (way != NULL) {
        add(page, "\n");
        add_wrapped(page, "        ", format("To see it, %s", way));
    }
    if (way != NULL && *row->typed != '\0') {
        add(page, "\n");
        add_typing_command(page, row->typed);
    }
}

static void add_advice(Text *page, const char *warnings)
{
    Strings lines = split_lines(warnings);

    if (lines.count > 0)
        add(page, "\nAdvice, which has no verdict: \"gcc -Wall -O\" warns of these likely bugs.\n");
    for (int i = 0; i < lines.count; i++)
        add_wrapped(page, "  - ", lines.at[i]);
}

static void add_part(Text *page, const Part *part)
{
    const char *place = part->upload != NULL ? part->upload->place : part->name;

    add(page, "\n\n== %s%s ==\n", part->name,
        strcmp(place, part->name) != 0 ? format(", from your %s", safe(place)) : "");
    if (part->upload == NULL) {
        add(page, "\n  missing: no file of this name was found among yours.\n");
    } else if (part->assignment == NULL) {
        add(page, "\n");
        add_wrapped(page, format("  %-5s ", VERDICT_NAMES[part->marks.rows[BUILDS].verdict]),
                    part->marks.rows[BUILDS].evidence);
    } else {
        for (Requirement requirement = 0; requirement < REQUIREMENTS; requirement++)
            if (has_row(&part->marks, requirement))
                add_requirement(page, part, requirement);
        add_advice(page, part->marks.warnings);
    }
}

static const char *rows_with(const Marks *marks, Verdict verdict)
{
    Strings names = {0};

    for (Requirement requirement = 0; requirement < REQUIREMENTS; requirement++)
        if (has_row(marks, requirement) && marks->rows[requirement].verdict == verdict)
            PUSH(names, REQUIREMENT_NAMES[requirement]);
    return join(names, ", ");
}

static const char *summary_of(const Part *part)
{
    Strings groups = {0};

    if (part->upload == NULL)
        return "missing";
    if (part->assignment == NULL)
        return part->marks.rows[BUILDS].verdict == OK ? "found" : "look";
    for (Verdict verdict = FAIL; verdict >= LOOK; verdict--)
        if (*rows_with(&part->marks, verdict) != '\0')
            PUSH(groups,
                 format("%s at %s", VERDICT_NAMES[verdict], rows_with(&part->marks, verdict)));
    return groups.count > 0 ? join(groups, "; ") : "all that was tried is ok";
}

static Text page_of(const Sheet *sheet)
{
    Text page = {0};

    add(&page, "Feedback for %s\n\n", sheet->student->name);
    for (int i = 0; i < sheet->count; i++)
        add_wrapped(&page, format("  %-12s", sheet->parts[i].name), summary_of(&sheet->parts[i]));
    add(&page,
        "\nA program, the marker, has built your work and played against it. It gives no\n"
        "points. Below, each requirement says what it asks, and gets a "
        "verdict:\n\n" VERDICTS_EXPLAINED);
    for (int i = 0; i < sheet->count; i++)
        add_part(&page, &sheet->parts[i]);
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
        for (Requirement requirement = 0; requirement < REQUIREMENTS; requirement++)
            if (assignment->asks[requirement] != NULL)
                add_wrapped(&text, format("  %-14s", REQUIREMENT_NAMES[requirement]),
                            assignment->asks[requirement]);
    }
    return chars(&text);
}
