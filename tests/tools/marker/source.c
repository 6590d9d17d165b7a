/* The submission's text: its header, its functions, and its sizes. */
#include "marker.h"

#include <sys/stat.h>

#define SOURCE_LIMIT 5000000L
#define CONSTANT(name)                                                                             \
    "(#[ \t]*define[ \t]+" name "[ \t(]+|[^a-z0-9_]" name "[ \t]*=[ \t]*)([0-9]+)"
#define DEFINED_AS(name, value) "^[ \t]*#[ \t]*define[ \t]+" name "[ \t]+[(]?" value "[)]?[ \t]*$"

static Text source; /* with LF for every line end */
static Text code;   /* the same, with spaces for comments and literals */

/* The length of the comment or literal that starts here, or 0. */
static size_t aside_length(const char *here)
{
    const char *end = here + 1;

    if (here[0] == '/' && here[1] == '/')
        return strcspn(here, "\n");
    if (here[0] == '/' && here[1] == '*') {
        end = strstr(here + 2, "*/");
        return end == NULL ? strlen(here) : (size_t)(end + 2 - here);
    }
    if (*here != '"' && *here != '\'')
        return 0;
    while (*end != '\0' && *end != *here && *end != '\n')
        end += *end == '\\' && end[1] != '\0' ? 2 : 1;
    return (size_t)(end - here) + (*end == *here);
}

static void blank_asides(void)
{
    size_t i, left = 0;

    clear(&code);
    for (i = 0; i < source.length; i++) {
        if (left == 0)
            left = aside_length(source.bytes + i);
        add_bytes(&code, left > 0 && source.bytes[i] != '\n' ? " " : source.bytes + i, 1);
        left -= left > 0;
    }
}

/* Could it be read? */
int read_source(const char *path)
{
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size < SOURCE_LIMIT
                     ? fopen(path, "rb")
                     : NULL;
    int c, last = 0;

    clear(&source);
    for (; file != NULL && (c = getc(file)) != EOF; last = c) {
        char byte = (char)(c == '\r' ? '\n' : c);

        if (c != '\n' || last != '\r')
            add_bytes(&source, &byte, 1);
    }
    blank_asides();
    return file != NULL && fclose(file) == 0;
}

int is_utf16(void)
{
    return strncmp(chars(&source), "\377\376", 2) == 0 ||
           strncmp(chars(&source), "\376\377", 2) == 0;
}

/* Constants belong before the first function's body. */
static int is_at_beginning(const char *place)
{
    const char *body = find(chars(&code), "[)][ \t\n]*[{]", 0);

    return place != NULL && (body == NULL || place < body);
}

static void check_first_line(void)
{
    const char *rest = chars(&source) + (strncmp(chars(&source), "\357\273\277", 3) == 0 ? 3 : 0);
    const char *line = *rest == '\0' ? "" : next_line(&rest);
    int is_close = find(line, "MCS.?260.*Project.*(Five|5).*by +[^ <*]", 0) != NULL;

    if (find(line, "^[ \t]*/[*/]+[ \t]*MCS +260 +Project +Five +by +[^ <*]", 0) == NULL)
        judge(HEADER, is_close ? LOOK : FAIL,
              format("the first line should be like /* MCS 260 Project Five by <Author> */, with a "
                     "name, and is \"%.80s\"",
                     line));
}

static const char *size_digits(void)
{
    if (build.assignment == PROJ5)
        return find(chars(&code), "(#[ \t]*define[ \t]+N[ \t(]+)([0-9]+)", 2);
    return find(chars(&code), CONSTANT("BOARD_SIZE"), 2);
}

static const char *length_digits(void)
{
    return find(chars(&code), "(#[ \t]*define[ \t]+F[ \t(]+)([0-9]+)", 2);
}

void check_header(void)
{
    if (build.assignment == PROJ5) {
        check_first_line();
        if (!is_at_beginning(find(chars(&code), DEFINED_AS("N", "7"), 0)))
            judge(HEADER, FAIL, "the beginning should have #define N 7, and does not");
        if (!is_at_beginning(find(chars(&code), DEFINED_AS("F", "4"), 0)))
            judge(HEADER, FAIL, "the beginning should have #define F 4, and does not");
        judge(HEADER, OK, "the first line, #define N 7 and #define F 4");
    } else if (!is_at_beginning(size_digits())) {
        judge(HEADER, FAIL, "the beginning should define BOARD_SIZE as 8, and does not");
    } else {
        judge(HEADER, atoi(size_digits()) == 8 ? OK : FAIL,
              format("BOARD_SIZE is %d%s", atoi(size_digits()),
                     atoi(size_digits()) == 8 ? "" : ", and should be 8"));
    }
}

int can_edit_sizes(void)
{
    return size_digits() != NULL && (build.assignment != PROJ5 || length_digits() != NULL);
}

/* The word before the first parenthesis of a declaration, or "" if it is data. */
static const char *function_name(const char *start, const char *brace)
{
    const char *open = strchr(start, '('), *name = open;

    if (open == NULL || open > brace || memchr(start, '=', (size_t)(brace - start)) != NULL)
        return "";
    while (name > start && isspace((unsigned char)name[-1]))
        open = --name;
    while (name > start && (isalnum((unsigned char)name[-1]) || name[-1] == '_'))
        name--;
    return format("%.*s", (int)(open - name), name);
}

/* Counts the lines between a function's braces. */
void check_functions(void)
{
    static Text long_ones;
    const char *c, *start = chars(&code), *name = "";
    int depth = 0, lines = 0, count = 0;

    clear(&long_ones);
    for (c = start; *c != '\0'; c++) {
        if (*c == '#')
            start = (c += strcspn(c, "\n") - 1) + 1;
        lines += *c == '\n';
        if (*c == '{' && depth++ == 0) {
            name = function_name(start, c);
            lines = -1;
        } else if (*c == '}' && --depth == 0 && *name != '\0') {
            count++;
            if (lines > 10)
                add(&long_ones, ", %s has %d", name, lines);
        }
        if (depth == 0 && (*c == ';' || *c == '}'))
            start = c + 1;
    }
    if (long_ones.length > 0)
        judge(FUNCTIONS, LOOK,
              format("more than 10 lines between the braces:%.300s", chars(&long_ones) + 1));
    judge(FUNCTIONS, count > 0 ? OK : LOOK,
          format("%d functions, none with more than 10 lines", count));
}

/* Writes it to the scratch folder. For play it gets the sizes of the build. */
void write_source(Form form)
{
    FILE *file = fopen(format("%s/submission.c", getenv("SCRATCH")), "wb");
    const char *size = form != AS_GIVEN ? size_digits() : NULL;
    const char *length = form != AS_GIVEN && build.assignment == PROJ5 ? length_digits() : NULL;
    size_t i;

    for (i = 0; file != NULL && i < source.length; i++)
        if (code.bytes + i == size || code.bytes + i == length) {
            fprintf(file, "%d", code.bytes + i == size ? build.size : build.length);
            i += strspn(code.bytes + i, "0123456789") - 1;
        } else {
            putc(source.bytes[i], file);
        }
    if (file != NULL && form == CALLABLE)
        fputs(
            "\n\nint marker_call(void *marker_b, char marker_c)\n{ return found_winner(marker_b, "
            "marker_c); }\n",
            file);
    if (file == NULL || fclose(file) != 0) {
        perror("mark: the scratch folder could not be written");
        exit(1);
    }
}
