#include "base/base.h"

#include <ctype.h>
#include <regex.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void give_up(const char *form, ...)
{
    va_list arguments;

    va_start(arguments, form);
    fputs("mark: ", stderr);
    vfprintf(stderr, form, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

static void *resized(void *block, size_t size)
{
    void *moved = realloc(block, size);

    if (moved == NULL)
        give_up("there is not enough memory");
    return moved;
}

void *allocate(size_t size)
{
    return memset(resized(NULL, size + 1), 0, size + 1);
}

/* The room doubles whenever the count reaches a power of two. */
void *with_room(void *items, int count, size_t size)
{
    if (count == 0)
        return resized(items, size);
    if ((count & (count - 1)) == 0)
        return resized(items, 2 * (size_t)count * size);
    return items;
}

static char *format_list(const char *form, va_list arguments)
{
    char *made;

    if (vasprintf(&made, form, arguments) < 0)
        give_up("there is not enough memory");
    return made;
}

char *format(const char *form, ...)
{
    va_list arguments;

    va_start(arguments, form);
    char *made = format_list(form, arguments);
    va_end(arguments);
    return made;
}

void add(Text *text, const char *form, ...)
{
    va_list arguments;

    va_start(arguments, form);
    char *made = format_list(form, arguments);
    va_end(arguments);
    add_bytes(text, made, strlen(made));
    free(made);
}

void add_bytes(Text *text, const char *bytes, size_t count)
{
    if (text->length + count >= text->room) {
        text->room = 2 * (text->length + count + 1);
        text->bytes = resized(text->bytes, text->room);
    }
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
    text->bytes[text->length] = '\0';
}

const char *chars(const Text *text)
{
    return text->length > 0 ? text->bytes : "";
}

Strings split_lines(const char *text)
{
    Strings lines = {0};
    char *rest = format("%s", text);

    while (rest != NULL && *rest != '\0')
        PUSH(lines, strsep(&rest, "\n"));
    return lines;
}

const char *join(Strings strings, const char *between)
{
    Text joined = {0};

    for (int i = 0; i < strings.count; i++)
        add(&joined, "%s%s", i > 0 ? between : "", strings.at[i]);
    return chars(&joined);
}

bool has_string(Strings strings, const char *string)
{
    for (int i = 0; i < strings.count; i++)
        if (strcmp(strings.at[i], string) == 0)
            return true;
    return false;
}

void add_once(Strings *strings, const char *string)
{
    if (!has_string(*strings, string))
        PUSH(*strings, string);
}

const char *trimmed(const char *text)
{
    const char *start = text + strspn(text, " \t\n");
    size_t length = strlen(start);

    while (length > 0 && isspace((unsigned char)start[length - 1]))
        length--;
    return format("%.*s", (int)length, start);
}

const char *last_line(const char *text)
{
    const char *start = text + strlen(text);

    while (start > text && isspace((unsigned char)start[-1]))
        start--;
    while (start > text && start[-1] != '\n')
        start--;
    return trimmed(start);
}

#define GROUPS_MOST 16

typedef struct {
    const char *pattern;
    int flags;
    regex_t *program;
} Compiled;

static const regex_t *compiled(const char *pattern, int flags)
{
    static struct {
        Compiled *at;
        int count;
    } cache;

    for (int i = 0; i < cache.count; i++)
        if (cache.at[i].pattern == pattern && cache.at[i].flags == flags)
            return cache.at[i].program;

    regex_t *program = allocate(sizeof *program);

    if (regcomp(program, pattern, REG_EXTENDED | REG_NEWLINE | flags) != 0)
        give_up("the pattern %s could not be compiled", pattern);
    PUSH(cache, (Compiled){pattern, flags, program});
    return program;
}

/* Its start is negative if there is no match. */
static regmatch_t match_of(const char *text, const char *pattern, int flags, int group)
{
    regmatch_t groups[GROUPS_MOST];

    if (regexec(compiled(pattern, flags), text, (size_t)group + 1, groups, 0) != 0)
        return (regmatch_t){-1, -1};
    return groups[group];
}

const char *find(const char *text, const char *pattern, int group)
{
    regmatch_t match = match_of(text, pattern, 0, group);

    return match.rm_so < 0 ? NULL : text + match.rm_so;
}

const char *find_in_any_case(const char *text, const char *pattern, int group)
{
    regmatch_t match = match_of(text, pattern, REG_ICASE, group);

    return match.rm_so < 0 ? NULL : text + match.rm_so;
}

const char *capture(const char *text, const char *pattern, int group)
{
    regmatch_t match = match_of(text, pattern, REG_ICASE, group);

    return match.rm_so < 0 ? NULL : format("%.*s", match.rm_eo - match.rm_so, text + match.rm_so);
}

Strings captures(const char *text, const char *pattern)
{
    regmatch_t groups[GROUPS_MOST];
    Strings texts = {0};

    if (regexec(compiled(pattern, REG_ICASE), text, GROUPS_MOST, groups, 0) != 0)
        return texts;
    for (const regmatch_t *group = groups; group < groups + GROUPS_MOST; group++)
        PUSH(texts, group->rm_so < 0
                        ? ""
                        : format("%.*s", group->rm_eo - group->rm_so, text + group->rm_so));
    return texts;
}
