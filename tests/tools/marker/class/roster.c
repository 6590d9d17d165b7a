#include "class/roster.h"

#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* How an export names its entries. The numbers say which group of the pattern holds what, and 0
 * that none does. An entry that leaves the file's name empty is a folder, or else a receipt. */
typedef struct {
    const char *pattern;
    int student, id, attempt, file;
} Export;

static const Export EXPORTS[] = {
    /* Moodle: Ada King_5100_assignsubmission_file_ */
    {"^(.*)_([0-9]+)_assignsubmission_[a-z]+_?(.*)$", .student = 1, .id = 2, .file = 3},
    /* Blackboard: Lab 6_aking_attempt_2026-10-29-11-50-00_othello.c, or .txt for the receipt */
    {"^(.*)_attempt_([0-9-]{19})([.]txt$|_(.*)$|$)", .student = 1, .attempt = 2, .file = 4},
    /* Canvas: kingada_LATE_5100_88001_othello-1.c */
    {"^([^_]+)(_late)?_([0-9]+)_([0-9]+)_(.+)$", .student = 1, .id = 3, .attempt = 4, .file = 5}};

static const Export *const BLACKBOARD = &EXPORTS[1];

#define NO_SUBMISSION "^([.].*|__MACOSX|Thumbs[.]db|desktop[.]ini)$"

bool is_c_file(const char *name)
{
    return find_in_any_case(name, "[.]c$", 0) != NULL;
}

const char *unmarked_name(const char *name)
{
    return is_archive(name) ? format("%s, which is still packed; unpack it", name) : name;
}

static const char *real_path(const char *path)
{
    const char *real = realpath(path, NULL);

    return real != NULL ? real : path;
}

/* Returns NULL if it worked, and otherwise why not. */
static const char *list_folder(const char *folder, Strings *names)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, versionsort);

    for (int i = 0; i < count; i++)
        if (find_in_any_case(entries[i]->d_name, NO_SUBMISSION, 0) == NULL)
            PUSH(*names, entries[i]->d_name);
    return count < 0 ? strerror(errno) : NULL;
}

/* Why an entry of the folder is passed over, or NULL. A student's link to a folder might lead to
 * another student's files. */
static const char *trouble_with(const char *folder, const char *path, bool may_link_folder)
{
    struct stat facts;
    bool is_link = lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode);

    if (stat(path, &facts) != 0)
        return errno == ELOOP ? "a link that leads in a circle"
                              : format("which cannot be read: %s", strerror(errno));
    if (!is_link || !S_ISDIR(facts.st_mode))
        return NULL;

    const char *target = format("%s/", real_path(path));

    if (strncmp(format("%s/", real_path(folder)), target, strlen(target)) == 0)
        return "a link that leads in a circle";
    return may_link_folder ? NULL : "a link to a folder, which is not followed";
}

static void gather(Student *student, const char *path, const char *place, const char *attempt,
                   Strings left_out)
{
    Strings names = {0};

    if (!is_folder(path)) {
        PUSH(student->uploads, (Upload){path, place, attempt});
        return;
    }
    if (has_string(left_out, real_path(path)) && *place != '\0')
        return;

    const char *trouble = list_folder(path, &names);

    if (trouble != NULL)
        PUSH(student->notes,
             format("%s/, which cannot be read: %s", *place != '\0' ? place : ".", trouble));
    for (int i = 0; i < names.count; i++) {
        const char *inner = format("%s/%s", path, names.at[i]);
        const char *inner_place =
            *place != '\0' ? format("%s/%s", place, names.at[i]) : names.at[i];

        trouble = trouble_with(path, inner, false);
        if (trouble != NULL)
            PUSH(student->notes, format("%s, %s", inner_place, trouble));
        else
            gather(student, inner, inner_place, attempt, left_out);
    }
}

static bool holds_c_file(const char *folder)
{
    Student student = {0};

    gather(&student, folder, "", "", (Strings){0});
    for (int i = 0; i < student.uploads.count; i++)
        if (is_c_file(student.uploads.at[i].place))
            return true;
    return false;
}

static const Export *export_of(const char *name)
{
    for (int i = 0; i < COUNT(EXPORTS); i++)
        if (find_in_any_case(name, EXPORTS[i].pattern, 0) != NULL)
            return &EXPORTS[i];
    return NULL;
}

static const char *part_of(const char *name, const Export *export, int group)
{
    const char *part = group > 0 ? capture(name, export->pattern, group) : NULL;

    return part != NULL ? part : "";
}

static Student *student_with(Roster *roster, const char *key, const char *name, const char *id)
{
    for (int i = roster->count - 1; i >= 0; i--)
        if (strcmp(roster->at[i].key, key) == 0)
            return &roster->at[i];
    PUSH(*roster, (Student){.name = name, .key = key, .id = id});
    return &roster->at[roster->count - 1];
}

/* Blackboard puts the assignment's title before each name, and either may hold an underscore. The
 * title is as much as all entries have in common, up to one. */
static size_t length_of_title(Strings names)
{
    const char *first = NULL;
    size_t length = 0;

    for (int i = 0; i < names.count; i++) {
        if (export_of(names.at[i]) != BLACKBOARD)
            continue;

        const char *both = part_of(names.at[i], BLACKBOARD, BLACKBOARD->student);

        if (first == NULL) {
            first = both;
            length = strlen(both);
        }
        while (length > 0 && (first[length - 1] != '_' || strncmp(first, both, length) != 0))
            length--;
    }
    return length;
}

static void add_exported(Roster *roster, const char *path, const Export *export, size_t title,
                         Strings left_out)
{
    const char *entry = base_name(path);
    const char *name = part_of(entry, export, export->student) + (export == BLACKBOARD ? title : 0);
    const char *id = part_of(entry, export, export->id),
               *file = part_of(entry, export, export->file);
    Student *student = student_with(roster, format("%s/%s", name, id), name, id);

    if (*file != '\0' || is_folder(path))
        gather(student, path, file, part_of(entry, export, export->attempt), left_out);
}

static bool has_wanted_file(const char *folder, Strings names, Strings wanted_names)
{
    for (int i = 0; i < names.count; i++)
        for (int j = 0; j < wanted_names.count; j++)
            if (strcasecmp(names.at[i], wanted_names.at[j]) == 0 &&
                !is_folder(format("%s/%s", folder, names.at[i])))
                return true;
    return false;
}

/* One student's folder has C files of its own, and at most one folder with more, such as a backup.
 */
static bool is_one_students(const char *folder, Strings names, Strings wanted_names)
{
    int own_files = 0, folders = 0;

    for (int i = 0; i < names.count; i++) {
        const char *path = format("%s/%s", folder, names.at[i]);

        if (export_of(names.at[i]) != NULL)
            return false;
        if (!is_folder(path) && is_c_file(names.at[i]))
            own_files++;
        if (is_folder(path) && trouble_with(folder, path, true) == NULL && holds_c_file(path))
            folders++;
    }
    return own_files > 0 && folders <= (has_wanted_file(folder, names, wanted_names) ? 1 : 0);
}

/* Loose files with a wanted name beside the students' folders are marked too, under the folder's
 * name. */
static void add_entries(Roster *roster, const char *folder, Strings names, Strings wanted_names,
                        Strings left_out)
{
    size_t title = length_of_title(names);

    for (int i = 0; i < names.count; i++) {
        const char *name = names.at[i], *path = format("%s/%s", folder, name);
        const char *trouble = trouble_with(folder, path, true);
        const Export *export = export_of(name);

        if (trouble != NULL)
            PUSH(roster->notes, format("%s, %s", name, trouble));
        else if (has_string(left_out, real_path(path)))
            continue;
        else if (export != NULL)
            add_exported(roster, path, export, title, left_out);
        else if (is_folder(path))
            gather(student_with(roster, name, name, ""), path, "", "", left_out);
        else if (has_wanted_file(folder, (Strings){&names.at[i], 1}, wanted_names))
            gather(student_with(roster, "/", base_name(real_path(folder)), ""), path, name, "",
                   left_out);
        else
            PUSH(roster->notes, unmarked_name(name));
    }
}

static int by_name(const void *one, const void *another)
{
    const Student *a = one, *b = another;
    int order = strcasecmp(a->name, b->name);

    return order != 0 ? order : strverscmp(a->key, b->key);
}

/* Students of one name get their number after it, or else a count. */
static void tell_apart(Roster *roster)
{
    for (int i = 0; i < roster->count; i++)
        roster->at[i].name = safe(roster->at[i].name);
    if (roster->count > 1)
        qsort(roster->at, (size_t)roster->count, sizeof *roster->at, by_name);
    for (int first = 0, end = 0; first < roster->count; first = end) {
        while (end < roster->count && strcasecmp(roster->at[first].name, roster->at[end].name) == 0)
            end++;
        for (int i = first; i < end && end - first > 1; i++) {
            Student *student = &roster->at[i];

            student->name =
                format("%s (%s)", student->name,
                       *student->id != '\0' ? student->id : format("%d", i - first + 1));
        }
    }
}

/* An archive is often unpacked into a folder of its own name. */
static bool wraps_export(const char *folder, Strings names)
{
    Strings inner = {0};

    if (names.count != 1 || export_of(names.at[0]) != NULL)
        return false;
    list_folder(format("%s/%s", folder, names.at[0]), &inner);
    return inner.count > 0 && export_of(inner.at[0]) != NULL;
}

Roster find_students(const char *folder, Strings wanted_names, Strings left_out)
{
    Roster roster = {0};
    Strings names = {0}, outputs = {0};
    const char *trouble = list_folder(folder, &names);

    if (trouble != NULL)
        PUSH(roster.notes, format("the folder, which cannot be read: %s", trouble));
    if (wraps_export(folder, names))
        return find_students(format("%s/%s", folder, names.at[0]), wanted_names, left_out);
    for (int i = 0; i < left_out.count; i++)
        if (!holds_c_file(left_out.at[i]))
            PUSH(outputs, real_path(left_out.at[i]));
    if (is_one_students(folder, names, wanted_names))
        gather(student_with(&roster, "/", base_name(real_path(folder)), ""), folder, "", "",
               outputs);
    else
        add_entries(&roster, folder, names, wanted_names, outputs);
    tell_apart(&roster);
    return roster;
}
