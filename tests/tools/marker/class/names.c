#include "class/class.h"

#include <string.h>

/* After ten copies or so, Canvas takes a UUID in place of a number. A longer number is more likely
 * a student's. */
#define COPY_NUMBER                                                                                \
    "((-[0-9]{1,2}|[ _]?[(][0-9]+[)]|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})+)[.][a-z0-9]+$"

bool is_c_file(const char *name)
{
    return strcasecmp(ending_of_name(name), ".c") == 0;
}

const char *copy_number(const char *name)
{
    const char *number = capture(name, COPY_NUMBER, 1);

    return number != NULL ? number : "";
}

const char *without_copy_number(const char *name)
{
    const char *ending = ending_of_name(name);
    int length = (int)(ending - name) - (int)strlen(copy_number(name));

    return format("%.*s%s", length, name, ending);
}

static const char *without_outer_separators(const char *text)
{
    const char *start = text + strspn(text, SEPARATORS);
    size_t length = strlen(start);

    while (length > 0 && strchr(SEPARATORS, start[length - 1]) != NULL)
        length--;
    return format("%.*s", (int)length, start);
}

/* The last such name counts, as in othello_computer.c. A report has to be a .txt. */
Labeled labeled(const char *name)
{
    const char *ending = ending_of_name(name);
    const char *rest = format("%.*s", (int)(ending - name), name), *found = NULL;
    const char *pattern = strcasecmp(ending, ".txt") == 0 ? "proj5|othello|computer|report"
                                                          : "proj5|othello|computer";
    Text label = {0};

    for (const char *word; (word = find_in_any_case(rest, pattern, 0)) != NULL;) {
        found = capture(word, pattern, 0);
        add(&label, "%.*s", (int)(word - rest), rest);
        rest = word + strlen(found);
        rest += strspn(rest, SEPARATORS);
    }
    return (Labeled){.file = found != NULL ? format("%s%s", found, ending) : NULL,
                     .label = without_outer_separators(format("%s%s", chars(&label), rest)),
                     .is_label_first = *without_outer_separators(chars(&label)) != '\0'};
}

void drop_shared_start(Strings names, const char *separators)
{
    size_t length = names.count > 0 ? strlen(names.at[0]) : 0;

    for (int i = 0; i < names.count; i++)
        while (length > 0 && (strchr(separators, names.at[0][length - 1]) == NULL ||
                              strncmp(names.at[0], names.at[i], length) != 0))
            length--;
    for (int i = 0; i < names.count; i++)
        names.at[i] += length;
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) > strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

void drop_shared_end(Strings names, const char *separators)
{
    const char *end = names.count > 0 ? names.at[0] : "";

    for (int i = 0; i < names.count; i++)
        while (*end != '\0' && (strchr(separators, *end) == NULL || !ends_with(names.at[i], end)))
            end++;
    for (int i = 0; i < names.count; i++)
        names.at[i] = format("%.*s", (int)(strlen(names.at[i]) - strlen(end)), names.at[i]);
}

const char *unmarked_name(const char *name)
{
    if (*base_name(name) == '\0')
        return format("%s, an empty folder", name);
    if (is_archive(name))
        return format("%s, which is still packed; unpack it", name);
    if (strcasecmp(ending_of_name(name), ".h") == 0)
        return format("%s, except as part of a file that includes it", name);
    return name;
}
