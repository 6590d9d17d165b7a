/* Strings, lists, patterns and whole files. */
#ifndef BASE_H
#define BASE_H

#include <stdbool.h>
#include <stddef.h>

/* ---- text.c: Strings, lists and patterns. Whatever a function here returns is newly allocated or
 * part of its argument, and stays valid. Nothing is freed: each file is marked by a process of its
 * own. */

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define PRINTF_LIKE(n) __attribute__((format(printf, n, n + 1)))

/* A list is a struct with the members "at" and "count", and starts as zeros. */
#define PUSH(list, ...)                                                                            \
    do {                                                                                           \
        (list).at = with_room((list).at, (list).count, sizeof *(list).at);                         \
        (list).at[(list).count] = (__VA_ARGS__);                                                   \
        (list).count++;                                                                            \
    } while (0)

typedef struct {
    char *bytes;
    size_t length, room;
} Text;

typedef struct {
    const char **at;
    int count;
} Strings;

/* Ends the process over trouble of the marker's own, with a line on standard error. */
_Noreturn void give_up(const char *form, ...) PRINTF_LIKE(1);

void *allocate(size_t size); /* zeroed */
void *with_room(void *items, int count, size_t size);

char *format(const char *form, ...) PRINTF_LIKE(1);
void add(Text *text, const char *form, ...) PRINTF_LIKE(2);
void add_bytes(Text *text, const char *bytes, size_t count);
const char *chars(const Text *text);

Strings split_lines(const char *text);
const char *join(Strings strings, const char *between);
bool has_string(Strings strings, const char *string);
void add_once(Strings *strings, const char *string);
const char *trimmed(const char *text);
const char *last_line(const char *text); /* that is not blank, or "" */

/* Where a group of an extended regular expression first matches, or NULL. ^ and $ match at each
 * line. The pattern must be a constant, since it is compiled only once. */
const char *find(const char *text, const char *pattern, int group);
const char *find_in_any_case(const char *text, const char *pattern, int group);

/* The text of that group, in any case, or NULL. */
const char *capture(const char *text, const char *pattern, int group);

/* The texts of all groups, with "" for one that took no part, or none if there is no match. */
Strings captures(const char *text, const char *pattern);

/* ---- characters.c: UTF-8. */

typedef struct {
    int code, length, width; /* its number, its bytes and its columns */
    bool is_safe;            /* or else it is a control character, or a byte that is no UTF-8 */
} Character;

/* A byte that is no UTF-8 counts as Latin-1. */
Character first_character(const char *text);
void add_character(Text *text, int code);

/* At most so many bytes, and no half of a character. */
const char *shortened(const char *text, size_t most);

/* With ? for each character that is not safe. */
const char *safe(const char *text);

int width_on_screen(const char *text);

/* ---- files.c: Whole files. */

/* Returns NULL if it worked, and otherwise why not. Only a regular file is read. */
const char *read_file(const char *path, Text *content);

/* Leaves no file if it fails, and errno says why. */
bool write_file(const char *path, const char *bytes, size_t count);

/* The same for the scratch folder, where a failure stops the marker. */
void write_scratch(const char *path, const char *bytes, size_t count);

const char *base_name(const char *path);
const char *ending_of_name(const char *path); /* from its last dot on, or "" */
const char *real_path(const char *path);      /* or the path itself, if it leads nowhere */
bool is_link(const char *path);
bool is_folder(const char *path);
bool is_archive(const char *name);

#endif
