/* Growing strings and patterns. */
#include "marker.h"

#include <regex.h>
#include <stdarg.h>

const char *chars(const Text *text)
{
    return text->length > 0 ? text->bytes : "";
}

void clear(Text *text)
{
    text->length = 0;
}

void add_bytes(Text *text, const char *bytes, size_t count)
{
    if (text->length + count >= text->room) {
        text->room = 2 * (text->length + count + 1);
        text->bytes = realloc(text->bytes, text->room);
    }
    if (text->bytes == NULL) {
        fputs("mark: there is not enough memory\n", stderr);
        exit(1);
    }
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
    text->bytes[text->length] = '\0';
}

/* This and format cut what they make at 8,000 characters. */
void add(Text *text, const char *form, ...)
{
    char made[8000];
    va_list arguments;

    va_start(arguments, form);
    vsnprintf(made, sizeof made, form, arguments);
    va_end(arguments);
    add_bytes(text, made, strlen(made));
}

/* The result lasts for 16 calls. */
const char *format(const char *form, ...)
{
    static char ring[16][8000];
    static unsigned next;
    char *made = ring[next++ % 16];
    va_list arguments;

    va_start(arguments, form);
    vsnprintf(made, sizeof *ring, form, arguments);
    va_end(arguments);
    return made;
}

/* Patterns are string constants, so each is compiled once. */
static const regex_t *compiled(const char *pattern)
{
    static const char *patterns[100];
    static regex_t programs[100];
    int i = 0;

    while (patterns[i] != NULL && patterns[i] != pattern)
        i++;
    if (patterns[i] == NULL &&
        regcomp(&programs[i], pattern, REG_EXTENDED | REG_ICASE | REG_NEWLINE) != 0)
        abort();
    patterns[i] = pattern;
    return &programs[i];
}

/* Where a group of the pattern first matches, in either case, or NULL. */
const char *find(const char *text, const char *pattern, int group)
{
    regmatch_t groups[10];

    if (regexec(compiled(pattern), text, (size_t)group + 1, groups, 0) != 0)
        return NULL;
    return text + groups[group].rm_so;
}

/* Takes a line off the text, or returns NULL. It is cut after a word within 250 characters, and
 * lasts for 16 calls. */
const char *next_line(const char **text)
{
    static char ring[16][251];
    static unsigned next;
    char *line = ring[next++ % 16];
    size_t length = strcspn(*text, "\n"), kept = length > 250 ? 250 : length;

    if (**text == '\0')
        return NULL;
    while (kept > 200 && kept < length && (*text)[kept] != ' ')
        kept--;
    sprintf(line, "%.*s", (int)kept, *text);
    *text += length + ((*text)[length] == '\n');
    return line;
}

/* The last one that is not blank, or "". */
const char *last_line(const char *text)
{
    const char *start = text + strlen(text);

    while (start > text && isspace((unsigned char)start[-1]))
        start--;
    while (start > text && start[-1] != '\n')
        start--;
    return *start == '\0' ? "" : next_line(&start);
}
