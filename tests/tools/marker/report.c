/* Prints the findings as text or CSV, keeps their evidence, and ends with a table
 * of the class. */
#include "marker.h"

#include <unistd.h>

Request request;

static const char *const NAMES[] = {"builds", "header",    "found_winner", "start",  "moves",
                                    "flips",  "guards",    "computer",     "greedy", "result",
                                    "sizes",  "functions", "spelling"};
static const char *const VERDICTS[] = {"skip", "ok", "look", "FAIL"};

/* Which requirements each assignment has, in the order of NAMES. */
static const char *const APPLIES[] = {"yyy-y-yy-yy-y", "yy-yyyy--yyy-", "yy-yyyyyyyyy-",
                                      "y------------"};

static Text tables[COUNT(APPLIES)]; /* for each file, a line of verdicts and one with its name */
static int file_number, name_width, has_failed;

/* The length of the printable character here, in ASCII or UTF-8, or 0. */
static size_t printable_length(const unsigned char *c)
{
    size_t i, length = *c >= 0xF0 ? 4 : *c >= 0xE0 ? 3 : 2;

    if (*c < 0xC2 || *c > 0xF4 || (*c == 0xC2 && c[1] < 0xA0))
        return *c >= ' ' && *c < 0x7F;
    for (i = 1; i < length; i++)
        if (c[i] < 0x80 || c[i] >= 0xC0)
            return 0;
    return length;
}

/* With ? for any other byte. It lasts until the next call. */
static const char *safe(const char *text)
{
    static Text copy;

    for (clear(&copy); *text != '\0';) {
        size_t length = printable_length((const unsigned char *)text);

        add_bytes(&copy, length > 0 ? text : "?", length > 0 ? length : 1);
        text += length > 0 ? length : 1;
    }
    return chars(&copy);
}

void print_safely(FILE *out, const char *text)
{
    fputs(safe(text), out);
}

/* A spreadsheet would take a cell that starts with a sign for a formula. */
static void print_cell(const char *text, char after)
{
    const char *c = safe(text);
    int is_quoted = strpbrk(c, ",;\"") != NULL;

    fputs(is_quoted ? "\"" : "", stdout);
    fputs(strspn(c + strspn(c, " "), "=+-@") > 0 ? "'" : "", stdout);
    for (; *c != '\0'; c++)
        printf(*c == '"' ? "\"%c" : "%c", *c);
    printf("%s%c", is_quoted ? "\"" : "", after);
}

/* Where the report goes to a file, the terminal shows the progress. */
void begin_file(const char *path)
{
    if (file_number++ == 0 && request.wants_csv)
        puts("file,requirement,verdict,evidence");
    if (!request.wants_csv)
        printf("%s%s\n", file_number > 1 ? "\n" : "", safe(path));
    if (request.file_count > 1 && isatty(2) && !isatty(1))
        fprintf(stderr, "%d of %d: %s\n", file_number, request.file_count, safe(path));
    fflush(stdout);
}

static void save(const char *stem, const char *extension, const char *text)
{
    const char *name = format("%s.%s", stem, extension);
    FILE *file = fopen(name, "w");

    while (file != NULL && *text != '\0')
        fprintf(file, "%s\n", safe(next_line(&text)));
    if (file == NULL || fclose(file) != 0) {
        fprintf(stderr, "mark: %s could not be written\n", safe(name));
        has_failed = 1;
    }
}

/* Returns the start of the two files' names. */
static const char *keep(const char *path, Requirement requirement)
{
    static char stem[8000];
    const Finding *finding = &findings[requirement];
    char name[101];
    size_t i;

    sprintf(name, "%.100s", path + (strlen(path) > 100 ? strlen(path) - 100 : 0));
    for (i = 0; name[i] != '\0'; i++)
        name[i] = isalnum((unsigned char)name[i]) ? name[i] : '_';
    strcpy(stem, format("%s/%d-%s.%s", request.keep_folder, file_number, name, NAMES[requirement]));
    save(stem, "input", chars(&finding->input));
    save(stem, "screen",
         finding->screen.length > 0 ? chars(&finding->screen) : chars(&finding->evidence));
    return stem;
}

/* What was not tried names the first fault, which blocked it. */
static const char *evidence_for(Requirement requirement)
{
    int i, blocker = -1;

    if (findings[requirement].evidence.length > 0)
        return chars(&findings[requirement].evidence);
    for (i = RESULT; i >= FOUND_WINNER; i--)
        if (findings[i].verdict >= LOOK &&
            (blocker < 0 ||
             (i != FOUND_WINNER && findings[i].verdict >= findings[blocker].verdict)))
            blocker = i;
    if (requirement == SIZES && blocker < 0 && verdict_of(MOVES) == OK)
        return "the constants could not be found, to edit them";
    return format("blocked by %s", NAMES[blocker < 0 ? BUILDS : blocker]);
}

static void print_picture(const char *picture)
{
    const char *line;

    while ((line = next_line(&picture)) != NULL) {
        int length = (int)strlen(line);

        while (length > 0 && line[length - 1] == ' ')
            length--;
        printf("      %s\n", safe(format("%.*s", length, line)));
    }
}

static void report_requirement(const char *path, Requirement requirement)
{
    const Finding *finding = &findings[requirement];
    const char *kept =
        finding->verdict >= LOOK && request.keep_folder != NULL ? keep(path, requirement) : NULL;

    has_failed |= finding->verdict >= LOOK;
    if (request.wants_csv) {
        print_cell(path, ',');
        printf("%s,%s,", NAMES[requirement], VERDICTS[finding->verdict]);
        print_cell(evidence_for(requirement), '\n');
        return;
    }
    printf("  %-13s %-5s %s\n", NAMES[requirement], VERDICTS[finding->verdict],
           safe(evidence_for(requirement)));
    print_picture(chars(&finding->picture));
    if (kept != NULL)
        printf("      kept in %s.input and .screen\n", safe(kept));
}

void report_file(const char *path)
{
    Text *table = &tables[build.assignment];
    int i;

    for (i = 0; i < REQUIREMENTS; i++)
        if (APPLIES[build.assignment][i] == 'y') {
            report_requirement(path, (Requirement)i);
            add(table, " %-*s", (int)strlen(NAMES[i]), VERDICTS[findings[i].verdict]);
        }
    add(table, "\n%s\n", safe(path));
    if ((int)strlen(path) > name_width)
        name_width = strlen(path) > 250 ? 250 : (int)strlen(path);
    if (fflush(stdout) != 0)
        exit(end_report());
}

static void print_table(int assignment)
{
    const char *verdicts, *rest = chars(&tables[assignment]);
    int i;

    printf("\n%-*s ", name_width, "file");
    for (i = 0; i < REQUIREMENTS; i++)
        if (APPLIES[assignment][i] == 'y')
            printf(" %s", NAMES[i]);
    putchar('\n');
    while ((verdicts = next_line(&rest)) != NULL) {
        int length = (int)strlen(verdicts);

        while (verdicts[length - 1] == ' ')
            length--;
        printf("%-*s %.*s\n", name_width, next_line(&rest), length, verdicts);
    }
}

/* Returns the exit status. */
int end_report(void)
{
    int i;

    for (i = 0; i < COUNT(tables); i++)
        if (request.file_count > 1 && !request.wants_csv && tables[i].length > 0)
            print_table(i);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return has_failed;
    fputs("mark: the report could not be written\n", stderr);
    return 1;
}
