#include "class/class.h"

#include <ctype.h>
#include <string.h>

/* Ada King_5100_assignsubmission_file_ is a folder, or has a file's name after it. */
#define MOODLE_ENTRY "^(.*)_([0-9]+)_assignsubmission_[a-z]+_?(.*)$"

/* Lab 6_aking_attempt_2026-10-29-11-50-00_othello.c, or .txt for the receipt. The word "attempt"
 * may be in any language. It is part of the key, in case it is a student's name after all. */
#define BLACKBOARD_ENTRY "^(.*)_([^_]+)_([0-9]{4}-[0-9-]{14})([.]txt$|_(.*)$|$)"

/* Canvas writes NAME[_LATE]_USER_REST, or [LATE_]anon_CODE_REST in an anonymous export. REST is
 * NUMBER_FILE, text.html or link.html. A name may hold underscores, but Canvas takes out any number
 * that stands between two. One at its end, as in team_2, is told from a user's by its length. */
#define CANVAS_REST "_(([0-9]+)_(.+)|(text|link)[.]html)$"
#define CANVAS_NAME "[^_]*(_|_[^_]*[^0-9_][^_]*)*(_[0-9]{1,2})?(_late)?"
#define CANVAS_ENTRY "^(" CANVAS_NAME ")_([0-9]+)" CANVAS_REST
#define ANONYMOUS_ENTRY "^(late_)?(anon_[a-z0-9]{5})" CANVAS_REST
#define A_DATE "^_(19|20)[0-9]{2}_[01]?[0-9]_[0-3]?[0-9]([^0-9]|$)"

static const char *group_of(const char *name, const char *pattern, int group)
{
    const char *part = capture(name, pattern, group);

    return part != NULL ? part : "";
}

static Owner owner_called(const char *key, const char *name, const char *place)
{
    return (Owner){.key = key, .name = name, .id = "", .place = place, .attempt = "", .serial = ""};
}

Owner owner_in_moodle(const FolderEntry *entry)
{
    const char *name = capture(entry->name, MOODLE_ENTRY, 1),
               *id = capture(entry->name, MOODLE_ENTRY, 2);

    if (name == NULL)
        return (Owner){0};

    Owner owner =
        owner_called(format("%s/%s", name, id), name, group_of(entry->name, MOODLE_ENTRY, 3));

    owner.id = id;
    return owner;
}

Owner owner_in_blackboard(const FolderEntry *entry)
{
    const char *name = capture(entry->name, BLACKBOARD_ENTRY, 1);

    if (name == NULL)
        return (Owner){0};

    const char *key = format("%s/%s", name, group_of(entry->name, BLACKBOARD_ENTRY, 2));
    Owner owner = owner_called(key, name, group_of(entry->name, BLACKBOARD_ENTRY, 5));

    owner.attempt = group_of(entry->name, BLACKBOARD_ENTRY, 3);
    owner.is_receipt = *owner.place == '\0' && !entry->is_folder;
    return owner;
}

/* The rest starts with the underscore after the user's number or code. A folder is an archive that
 * was unpacked, unless its name only looks like Canvas's, so its number is not relied on. */
static Owner canvas_owner(const char *name, const char *id, const char *rest, bool is_folder)
{
    const char *file = capture(rest, "^" CANVAS_REST, 3);
    Owner owner = owner_called(format("%s/%s", name, id), *name != '\0' ? name : id,
                               file != NULL ? file : rest + 1);

    owner.id = id;
    if (!is_folder)
        owner.serial = group_of(rest, "^" CANVAS_REST, 2);
    return owner;
}

Owner owner_in_canvas(const FolderEntry *entry)
{
    const char *code = capture(entry->name, ANONYMOUS_ENTRY, 2);

    if (code != NULL)
        return canvas_owner(code, "", strstr(entry->name, code) + strlen(code), entry->is_folder);

    const char *name = capture(entry->name, CANVAS_ENTRY, 1),
               *id = capture(entry->name, CANVAS_ENTRY, 5);

    if (name == NULL || find(entry->name + strlen(name), A_DATE, 0) != NULL)
        return (Owner){0};

    const char *rest = entry->name + strlen(name) + 1 + strlen(id);
    const char *if_late = capture(name, "^(.*)_late$", 1);

    return canvas_owner(if_late != NULL ? if_late : name, id, rest, entry->is_folder);
}

Owner owner_of_folder(const FolderEntry *entry)
{
    return entry->is_folder ? owner_called(entry->name, entry->name, "") : (Owner){0};
}

Owner owner_of_own_file(const FolderEntry *entry)
{
    return owner_called(OWN_KEY, "", entry->name);
}

/* The key starts with a slash, so that it is no folder's, and without a label it is OWN_KEY. */
Owner owner_by_label(const FolderEntry *entry)
{
    Labeled name = labeled(entry->name);
    char *key = format("/%s", name.label);

    if (entry->is_folder || name.file == NULL)
        return (Owner){0};
    for (char *c = key; *c != '\0'; c++)
        *c = (char)tolower((unsigned char)*c);
    return owner_called(key, name.label, name.file);
}
