#include "class/class.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#define OF_THE_SYSTEM "^([.].*|__MACOSX|Thumbs[.]db|desktop[.]ini)$"

/* Returns NULL if it worked, and otherwise why not. */
static const char *list_folder(const char *folder, Strings *names, int *hidden)
{
    struct dirent **found;
    int count = scandir(folder, &found, NULL, versionsort);

    if (count < 0)
        return strerror(errno);
    for (int i = 0; i < count; i++) {
        const char *name = found[i]->d_name;

        if (find_in_any_case(name, OF_THE_SYSTEM, 0) == NULL)
            PUSH(*names, name);
        else if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            ++*hidden;
    }
    return NULL;
}

/* Why an entry of the folder is passed over, or NULL. A student's link to a folder might lead to
 * another student's files. */
static const char *trouble_with(const char *folder, const char *path, bool may_link_folder)
{
    struct stat facts;

    if (stat(path, &facts) != 0)
        return errno == ELOOP ? "a link that leads in a circle"
                              : format("which cannot be read: %s", strerror(errno));
    if (!is_link(path) || !S_ISDIR(facts.st_mode))
        return NULL;

    const char *target = format("%s/", real_path(path));

    if (strncmp(format("%s/", real_path(folder)), target, strlen(target)) == 0)
        return "a link that leads in a circle";
    return may_link_folder ? NULL : "a link to a folder, which is not followed";
}

/* The place is that of the folder within the entry: "", or a path that ends in a slash. */
static void gather(FolderEntry *entry, const char *folder, const char *place, Strings left_out,
                   int *hidden)
{
    Strings names = {0};
    const char *trouble = list_folder(folder, &names, hidden);

    if (trouble != NULL)
        PUSH(entry->notes,
             format("%s, which cannot be read: %s", *place != '\0' ? place : "./", trouble));
    else if (names.count == 0)
        PUSH(entry->uploads, (Upload){.path = format("%s/", folder), .place = place});
    for (int i = 0; i < names.count; i++) {
        const char *path = format("%s/%s", folder, names.at[i]);
        const char *inner = format("%s%s", place, names.at[i]);

        trouble = trouble_with(folder, path, false);
        if (trouble != NULL) {
            PUSH(entry->notes, format("%s, %s", inner, trouble));
        } else if (!is_folder(path)) {
            PUSH(entry->uploads, (Upload){.path = path, .place = inner});
            entry->has_c_file = entry->has_c_file || is_c_file(inner);
        } else if (!has_string(left_out, real_path(path))) {
            gather(entry, path, format("%s/", inner), left_out, hidden);
        }
    }
}

/* Is it the page of a student who is not the folder's owner? A grader may have written on it. */
static bool is_page_of_another(const FolderEntry *folder, const Upload *upload)
{
    const char *student = capture(upload->place, "^_?(.*)[.]txt$", 1);
    Text content = {0};

    if (student == NULL || strstr(folder->name, student) != NULL)
        return false;
    read_file(upload->path, &content);
    return strstr(chars(&content), format(PAGE_TITLE "%s\n", student)) != NULL;
}

/* Did an earlier run write it, with --feedback or --keep? */
static bool is_earlier_output(const FolderEntry *folder)
{
    for (int i = 0; i < folder->uploads.count && !folder->has_c_file; i++)
        if (is_page_of_another(folder, &folder->uploads.at[i]) ||
            find(folder->uploads.at[i].place, "^[0-9]+-.*_[cC][.][a-z_0-9]+[.]screen$", 0) != NULL)
            return true;
    return false;
}

FolderEntries read_entries(const char *folder, Strings left_out)
{
    FolderEntries entries = {0};
    Strings names = {0};
    const char *trouble = list_folder(folder, &names, &entries.hidden);

    if (trouble != NULL)
        PUSH(entries.notes, format("the folder, which cannot be read: %s", trouble));
    for (int i = 0; i < names.count; i++) {
        FolderEntry entry = {.name = names.at[i], .path = format("%s/%s", folder, names.at[i])};

        trouble = trouble_with(folder, entry.path, true);
        entry.is_folder = is_folder(entry.path);
        if (trouble != NULL) {
            PUSH(entries.notes, format("%s, %s", entry.name, trouble));
        } else if (!entry.is_folder) {
            PUSH(entry.uploads, (Upload){.path = entry.path, .place = ""});
            entry.has_c_file = is_c_file(entry.name);
            PUSH(entries, entry);
        } else if (!has_string(left_out, real_path(entry.path))) {
            gather(&entry, entry.path, "", left_out, &entries.hidden);
            if (is_earlier_output(&entry))
                PUSH(entries.notes, format("%s, which an earlier marking has written", entry.name));
            else
                PUSH(entries, entry);
        }
    }
    return entries;
}
