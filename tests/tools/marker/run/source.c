#include "run/run.h"

#include <string.h>

/* The length of the comment that starts here, or 0. */
static size_t comment_length(const char *here)
{
    if (here[0] == '/' && here[1] == '/')
        return strcspn(here, "\n");
    if (here[0] != '/' || here[1] != '*')
        return 0;

    const char *end = strstr(here + 2, "*/");

    return end == NULL ? strlen(here) : (size_t)(end + 2 - here);
}

/* The length of what stands between the quote here and the one that closes it. */
static size_t literal_length(const char *quote)
{
    const char *end = quote + 1;

    while (*end != '\0' && *end != *quote && *end != '\n')
        end += *end == '\\' && end[1] != '\0' ? 2 : 1;
    return (size_t)(end - quote) - 1;
}

static char *blank_out(char *start, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (start[i] != '\n')
            start[i] = ' ';
    return start + count;
}

static const char *code_of(const char *text, size_t length)
{
    char *code = memcpy(allocate(length + 1), text, length);

    for (char *c = code; c < code + length;) {
        if (comment_length(c) > 0)
            c = blank_out(c, comment_length(c));
        else if (*c == '"' || *c == '\'')
            c = blank_out(c + 1, literal_length(c)) + 1;
        else
            c++;
    }
    return code;
}

Source make_source(const char *bytes, size_t length)
{
    Text text = {0};

    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\r')
            add_bytes(&text, "\n", 1);
        else if (bytes[i] != '\n' || i == 0 || bytes[i - 1] != '\r')
            add_bytes(&text, bytes + i, 1);
    }
    return (Source){.text = chars(&text),
                    .code = code_of(chars(&text), text.length),
                    .length = text.length,
                    .is_utf16 =
                        strncmp(bytes, "\377\376", 2) == 0 || strncmp(bytes, "\376\377", 2) == 0};
}

static const char *start_of_line(const char *text, const char *place)
{
    while (place > text && place[-1] != '\n')
        place--;
    return place;
}

const char *find_constant(const Source *source, const char *name)
{
    const char *code = source->code;

    for (const char *c = strstr(code, name); c != NULL; c = strstr(c + 1, name)) {
        const char *line = start_of_line(code, c), *after = c + strlen(name);
        const char *before = format("%.*s", (int)(c - line), line);
        const char *rest = format("%.*s", (int)strcspn(after, "\n"), after);
        const char *digits = NULL;

        if (find(before, "^[ \t]*#[ \t]*define[ \t]+$", 0) != NULL)
            digits = find(rest, "^[ \t][ \t(]*([0-9]+)", 1);
        else if (find(before, "(const|enum|int).*[^A-Za-z0-9_]$|^[ \t]*$", 0) != NULL)
            digits = find(rest, "^[ \t]*=[ \t]*([0-9]+)", 1);
        if (digits != NULL)
            return after + (digits - rest);
    }
    return NULL;
}

bool is_macro(const Source *source, const char *name)
{
    const char *digits = find_constant(source, name);

    return digits != NULL && *trimmed(start_of_line(source->code, digits)) == '#';
}

Source with_constant(const Source *source, const char *name, int value)
{
    const char *digits = find_constant(source, name);
    Text text = {0};

    if (digits == NULL)
        return *source;

    size_t start = (size_t)(digits - source->code), end = start + strspn(digits, "0123456789");

    add_bytes(&text, source->text, start);
    add(&text, "%d", value);
    add_bytes(&text, source->text + end, source->length - end);
    return make_source(text.bytes, text.length);
}

#define BLANKS "[ \t\n]*"
#define NAME "[A-Za-z_][A-Za-z_0-9]*"

/* A parenthesis with a star after it belongs to the type that the function returns. */
#define FUNCTION "(" NAME ")" BLANKS "[(]" BLANKS "[^ \t\n*(]"

/* In the old style, the names of the parameters are followed by their declarations. */
#define OLD_FUNCTION "(" NAME ")" BLANKS "[(][A-Za-z_0-9, \t\n]+[)]" BLANKS "[A-Za-z]"

/* The name of the function whose body follows this declaration, or NULL if it declares data. */
static const char *function_name(const char *declaration, const char *last_old_function)
{
    if (*trimmed(declaration) == '\0')
        return last_old_function;
    return strchr(declaration, '=') == NULL ? capture(declaration, FUNCTION, 1) : NULL;
}

static const char *closing_brace(const char *brace)
{
    int depth = 0;

    for (; *brace != '\0'; brace++) {
        if (*brace == '{')
            depth++;
        if (*brace == '}' && --depth == 0)
            break;
    }
    return brace;
}

static int count_lines_of_code(const char *brace, const char *end)
{
    Strings lines = split_lines(format("%.*s", (int)(end - brace - 1), brace + 1));
    int count = 0;

    for (int i = 0; i < lines.count; i++)
        if (*trimmed(lines.at[i]) != '\0')
            count++;
    return count;
}

Functions functions_of(const Source *source)
{
    Functions functions = {0};
    const char *last_old_function = NULL;

    for (const char *c = source->code, *end; (end = strpbrk(c, "{;")) != NULL; c = end + 1) {
        const char *declaration = format("%.*s", (int)(end - c), c), *brace = end;

        if (*end == ';' && find(declaration, OLD_FUNCTION, 0) != NULL)
            last_old_function = capture(declaration, OLD_FUNCTION, 1);
        if (*end == ';')
            continue;

        const char *name = function_name(declaration, last_old_function);

        end = closing_brace(brace);
        if (name != NULL)
            PUSH(functions, (Function){name, count_lines_of_code(brace, end)});
        if (*end == '\0')
            break;
    }
    return functions;
}

/* The length of the escape sequence or the conversion that starts here, or 0. */
static size_t code_length(const char *here)
{
    const char *code =
        capture(format("%.24s", here),
                "^((\\\\(0?33|x1b|e)\\[?|\\[)[0-9;?]+[a-z]|\\\\(0?33|x1b|e)\\[?[a-z]|"
                "\\\\x[0-9a-f]+|\\\\[0-7]{1,3}|\\\\.|%[-+ #0-9.*]*[lhz]*([a-z%]|\\[[^]]*]))",
                0);

    return code == NULL ? 0 : strlen(code);
}

static void add_literal(Text *string, const char *quote)
{
    const char *end = quote + 1 + literal_length(quote);

    for (const char *c = quote + 1; c < end;) {
        size_t length = strchr("\\%[", *c) != NULL ? code_length(c) : 0;

        if (length == 0)
            add_bytes(string, c, 1);
        else
            add(string, c[0] == '\\' && c[1] == '\'' ? "'" : "~");
        c += length > 0 ? length : 1;
    }
}

/* Names of files and commands, formats for input and words to compare with are no dialogue. */
static bool is_printed(const char *code, const char *quote)
{
    const char *line = start_of_line(code, quote);

    return find(format("%.*s", (int)(quote - line), line),
                "#[ \t]*pragma|(system|scanf|fopen|setlocale|getenv|cmp)[ "
                "\t]*[(][^()]*$",
                0) == NULL;
}

Strings strings_of(const Source *source)
{
    Strings strings = {0};
    const char *code = source->code;

    for (const char *quote = strchr(code, '"'); quote != NULL;) {
        bool is_dialogue = is_printed(code, quote);
        Text string = {0};

        while (*quote == '"') {
            add_literal(&string, source->text + (quote - code));
            quote += 2 + literal_length(source->text + (quote - code));
            quote += strspn(quote, " \t\n");
        }
        if (is_dialogue)
            PUSH(strings, chars(&string));
        quote = strchr(quote, '"');
    }
    return strings;
}
