#include "class/class.h"

#include <string.h>

static Strings names_of_owners(FolderEntries entries, const Owner owners[])
{
    Strings names = {0};

    for (int i = 0; i < entries.count; i++)
        if (owners[i].key != NULL && *owners[i].name != '\0')
            PUSH(names, owners[i].name);
    return names;
}

static void rename_owners(FolderEntries entries, Owner owners[], Strings names)
{
    for (int i = 0, named = 0; i < entries.count; i++)
        if (owners[i].key != NULL && *owners[i].name != '\0')
            owners[i].name = names.at[named++];
}

static bool has_several_owners(FolderEntries entries, const Owner owners[])
{
    Strings keys = {0};

    for (int i = 0; i < entries.count && keys.count < 2; i++)
        if (owners[i].key != NULL && *owners[i].name != '\0')
            add_once(&keys, owners[i].key);
    return keys.count > 1;
}

/* The assignment's title stands before each name, and either may hold an underscore. */
void drop_blackboards_title(FolderEntries entries, Owner owners[])
{
    Strings names = names_of_owners(entries, owners);

    drop_shared_start(names, "_");
    rename_owners(entries, owners, names);
}

static bool has_c_file_with_key(FolderEntries entries, const Owner owners[], const char *key)
{
    for (int i = 0; i < entries.count; i++)
        if (entries.at[i].has_c_file && owners[i].key != NULL && strcmp(owners[i].key, key) == 0)
            return true;
    return false;
}

/* The 1 in ada_proj5-1.c counts copies if ada has a file without it. In proj5-1.c beside proj5-2.c
 * it counts students. */
static void join_numbered_copies(FolderEntries entries, Owner owners[])
{
    for (int i = 0; i < entries.count; i++) {
        FolderEntry first = entries.at[i];
        const char *number = copy_number(first.name);

        if (owners[i].key == NULL || *number == '\0')
            continue;
        first.name = without_copy_number(first.name);

        Owner owner = owner_by_label(&first);
        const char *ending = ending_of_name(owner.place);

        owner.place = format("%.*s%s%s", (int)(ending - owner.place), owner.place, number, ending);
        if (has_c_file_with_key(entries, owners, owner.key))
            owners[i] = owner;
    }
}

/* cy_proj5.pdf beside ada_proj5.c is a student's, and proj5_grades.csv or proj5.pdf is not. */
static void drop_files_of_other_form(FolderEntries entries, Owner owners[])
{
    bool is_used[2] = {false, false}; /* the label last, and the label first */

    for (int i = 0; i < entries.count; i++)
        if (owners[i].key != NULL && entries.at[i].has_c_file && *owners[i].name != '\0')
            is_used[labeled(entries.at[i].name).is_label_first] = true;
    for (int i = 0; i < entries.count; i++) {
        if (owners[i].key == NULL || has_c_file_with_key(entries, owners, owners[i].key))
            continue;
        if (*owners[i].name == '\0' || !is_used[labeled(entries.at[i].name).is_label_first])
            owners[i] = (Owner){0};
    }
}

/* The student with the longest label that the name starts with, as ada_board.h does, or nobody. */
static Owner owner_by_start(const char *name, FolderEntries entries, const Owner owners[])
{
    Owner owner = {.name = ""};

    for (int i = 0; i < entries.count; i++) {
        size_t length = owners[i].key != NULL ? strlen(owners[i].name) : 0;

        if (length > strlen(owner.name) && strncasecmp(name, owners[i].name, length) == 0 &&
            strspn(name + length, " _-") > 0) {
            owner = owners[i];
            owner.place = name + length + strspn(name + length, " _-");
        }
    }
    return owner;
}

/* A whole program under another name, such as ada_king.c, may be another student's. */
static void add_files_of_other_names(FolderEntries entries, Owner owners[])
{
    for (int i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.at[i];

        if (owners[i].key == NULL && !entry->is_folder && !is_program(&entry->uploads.at[0]))
            owners[i] =
                owner_by_start(entry->name + strspn(entry->name, SEPARATORS), entries, owners);
    }
}

static void add_programs_of_other_names(FolderEntries entries, Owner owners[])
{
    for (int i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.at[i];

        if (owners[i].key != NULL || entry->is_folder || !is_program(&entry->uploads.at[0]))
            continue;
        owners[i] = owner_of_own_file(entry);
        owners[i].key = entry->name;
        owners[i].name = labeled(entry->name).label;
    }
}

void complete_labels(FolderEntries entries, Owner owners[])
{
    join_numbered_copies(entries, owners);
    drop_files_of_other_form(entries, owners);
    add_files_of_other_names(entries, owners);
    if (has_several_owners(entries, owners)) {
        Strings names = names_of_owners(entries, owners);

        drop_shared_start(names, SEPARATORS);
        drop_shared_end(names, SEPARATORS);
        rename_owners(entries, owners, names);
    }
    add_programs_of_other_names(entries, owners);
}
