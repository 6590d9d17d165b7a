/* Chooses one layout for a whole folder. Each entry that holds a C file speaks for the first layout
 * that it fits, and the one with the most such entries is taken. */
#include "class/class.h"

#include <string.h>

enum { IN_MOODLE, IN_BLACKBOARD, IN_CANVAS, IN_FOLDERS, BY_LABELS, OWN_FILES, LAYOUT_COUNT };

/* clang-format off */
static const FolderLayout LAYOUTS[LAYOUT_COUNT] = {
    [IN_MOODLE] = {"Moodle's export", "Ada King_5100_assignsubmission_file_/proj5.c",
                   owner_in_moodle, NULL},
    [IN_BLACKBOARD] = {"Blackboard's export", "Lab 6_aking_attempt_2026-10-29-11-50-00_othello.c",
                       owner_in_blackboard, drop_blackboards_title},
    [IN_CANVAS] = {"Canvas's export", "kingada_5100_88001_proj5.c",
                   owner_in_canvas, NULL},
    [IN_FOLDERS] = {"a folder for each student", "ada/proj5.c", owner_of_folder, NULL},
    [BY_LABELS] = {"files named after the assignment", "ada_proj5.c",
                   owner_by_label, complete_labels},
    [OWN_FILES] = {"one student's own files", "proj5.c", owner_of_own_file, NULL}};
/* clang-format on */

const char *known_layouts(void)
{
    Text text = {0};

    for (const FolderLayout *layout = LAYOUTS; layout < LAYOUTS + LAYOUT_COUNT; layout++)
        add(&text, "  %-34s%s\n", layout->name, layout->example);
    return chars(&text);
}

static Owner *owners_by_layout(FolderEntries entries, const FolderLayout *layout)
{
    Owner *owners = allocate((size_t)entries.count * sizeof *owners);

    for (int i = 0; i < entries.count; i++)
        owners[i] = layout->owner_of(&entries.at[i]);
    if (layout->complete != NULL)
        layout->complete(entries, owners);
    return owners;
}

/* Work that came by another way, such as a late file put in by hand, gets a row under its name. */
Owner *owners_of(FolderEntries entries, const FolderLayout *layout)
{
    if (layout == NULL)
        return allocate((size_t)entries.count * sizeof(Owner));

    Owner *owners = owners_by_layout(entries, layout);

    for (int i = 0; i < entries.count; i++)
        if (owners[i].key == NULL && entries.at[i].has_c_file)
            owners[i] = entries.at[i].is_folder ? owner_of_folder(&entries.at[i])
                                                : owner_by_label(&entries.at[i]);
    return owners;
}

typedef struct {
    int of[LAYOUT_COUNT];      /* entries that speak for each */
    int voters;                /* all that hold a C file */
    const FolderEntry *folder; /* the last that speaks for IN_FOLDERS */
    bool has_plain_file;       /* such as proj5.c */
    Strings labels;            /* the first two different ones, of such files as ada_proj5.c */
} Votes;

/* Are the two for the same assignment, and is neither a numbered copy of the other? */
static bool are_rivals(const FolderEntry *one, const FolderEntry *another)
{
    const char *first = owner_in_canvas(one).place, *second = owner_in_canvas(another).place;

    if (assignment_in(one->name) == NULL ||
        assignment_in(one->name) != assignment_in(another->name))
        return false;
    return strcasecmp(first, second) == 0 ||
           strcasecmp(without_copy_number(first), without_copy_number(second)) != 0;
}

/* Canvas makes no folders, though a grader may unpack archives among its files. And it gives each
 * student a number: mcs_260_1001_proj5.c and mcs_260_1002_proj5.c are no class of one. */
static bool may_be_canvas(FolderEntries entries)
{
    FolderEntries files = {0};
    Strings users = {0};

    for (const FolderEntry *entry = entries.at; entry < entries.at + entries.count; entry++) {
        Owner owner = entry->has_c_file && !entry->is_folder ? owner_in_canvas(entry) : (Owner){0};

        if (owner.key == NULL)
            continue;
        PUSH(files, *entry);
        add_once(&users, *owner.id != '\0' ? owner.id : owner.key);
        if (users.count > 1)
            return true;
    }
    for (int i = 0; i < files.count; i++)
        for (int j = 0; j < i; j++)
            if (are_rivals(&files.at[i], &files.at[j]))
                return false;
    return files.count > 0;
}

static void note_label(Votes *votes, const char *name)
{
    const char *label = labeled(name).label;

    if (*label == '\0')
        votes->has_plain_file = true;
    else if (*labeled(without_copy_number(name)).label != '\0' && votes->labels.count < 2)
        add_once(&votes->labels, label);
}

static Votes count_votes(FolderEntries entries)
{
    Votes votes = {0};
    bool is_canvas_possible = may_be_canvas(entries);

    for (const FolderEntry *entry = entries.at; entry < entries.at + entries.count; entry++) {
        int layout = 0;

        if (!entry->has_c_file)
            continue;
        while (LAYOUTS[layout].owner_of(entry).key == NULL ||
               (layout == IN_CANVAS && !is_canvas_possible))
            layout++;
        if (layout == BY_LABELS)
            note_label(&votes, entry->name);
        if (layout == IN_FOLDERS)
            votes.folder = entry;
        votes.of[layout]++;
        votes.voters++;
    }
    return votes;
}

static bool has_exported_entries(const Votes *votes)
{
    return votes->of[IN_MOODLE] + votes->of[IN_BLACKBOARD] + votes->of[IN_CANVAS] > 0;
}

/* A plain file may have a backup beside it: one folder, or one other name. More may be a class. A
 * single C file is one student's whatever its name. */
static bool is_one_students(const Votes *votes)
{
    if (votes->voters == 1 && votes->of[OWN_FILES] == 1)
        return true;
    return votes->has_plain_file && !has_exported_entries(votes) && votes->of[IN_FOLDERS] <= 1 &&
           votes->labels.count <= 1;
}

/* Before its archives are unpacked, an export has no C file at all. */
static const FolderLayout *layout_without_c_files(FolderEntries entries)
{
    for (int layout = 0; layout <= IN_FOLDERS; layout++)
        for (const FolderEntry *entry = entries.at; entry < entries.at + entries.count; entry++)
            if (LAYOUTS[layout].owner_of(entry).key != NULL &&
                !(layout == IN_CANVAS && entry->is_folder))
                return &LAYOUTS[layout];
    return NULL;
}

static const FolderLayout *layout_by(const Votes *votes, FolderEntries entries)
{
    int best = 0;

    if (votes->voters == 0)
        return layout_without_c_files(entries);
    if (is_one_students(votes))
        return &LAYOUTS[OWN_FILES];
    for (int layout = 0; layout < OWN_FILES; layout++)
        if (votes->of[layout] > votes->of[best])
            best = layout;
    return votes->of[best] > 0 ? &LAYOUTS[best] : NULL;
}

static bool is_export(const FolderLayout *layout)
{
    return layout != NULL && layout <= &LAYOUTS[IN_CANVAS];
}

static bool has_two_students(FolderEntries entries, const Owner owners[])
{
    Strings keys = {0};

    for (int i = 0; i < entries.count && keys.count < 2; i++)
        if (entries.at[i].has_c_file && owners[i].key != NULL)
            add_once(&keys, owners[i].key);
    return keys.count > 1;
}

/* An export, or the C files of two students or more. */
static bool is_class(FolderEntries entries, const FolderLayout *layout)
{
    return is_export(layout) || has_two_students(entries, owners_of(entries, layout));
}

/* What stands beside a wrapper is kept, so that it is accounted for. */
static void unwrap(FolderEntries *entries, const FolderEntry *wrapper, FolderEntries inner)
{
    for (const FolderEntry *entry = entries->at; entry < entries->at + entries->count; entry++)
        if (entry != wrapper)
            PUSH(inner, *entry);
    for (int i = 0; i < entries->notes.count; i++)
        PUSH(inner.notes, entries->notes.at[i]);
    inner.hidden = entries->hidden;
    *entries = inner;
}

static const FolderLayout *layout_inside_wrappers(FolderEntries *entries, Strings left_out)
{
    Votes votes = count_votes(*entries);

    if (votes.of[IN_FOLDERS] == 1 && !has_exported_entries(&votes) && votes.labels.count <= 1) {
        FolderEntries inner = read_entries(votes.folder->path, left_out);
        const FolderLayout *layout = layout_inside_wrappers(&inner, left_out);

        if (is_class(inner, layout)) {
            unwrap(entries, votes.folder, inner);
            return layout;
        }
    }
    return layout_by(&votes, *entries);
}

static const FolderLayout *layout_of(FolderEntries entries)
{
    Votes votes = count_votes(entries);

    return layout_by(&votes, entries);
}

static bool is_exported_name(const char *name)
{
    for (int layout = 0; layout <= IN_CANVAS; layout++)
        if (LAYOUTS[layout].owner_of(&(FolderEntry){.name = name}).key != NULL)
            return true;
    return false;
}

/* Is it a folder of the grader's, with an export's name somewhere inside? */
static bool may_hold_export(const FolderEntry *entry)
{
    if (!entry->is_folder || is_link(entry->path) || is_exported_name(entry->name))
        return false;
    for (int i = 0; i < entry->uploads.count; i++) {
        char *rest = format("%s", entry->uploads.at[i].place);

        while (rest != NULL)
            if (is_exported_name(strsep(&rest, "/")))
                return true;
    }
    return false;
}

/* Puts the entries of each export in place of the folder that holds it, at any depth. */
static FolderEntries with_exports_opened(FolderEntries entries, Strings left_out)
{
    FolderEntries opened = {.hidden = entries.hidden};

    for (int i = 0; i < entries.notes.count; i++)
        PUSH(opened.notes, entries.notes.at[i]);
    for (const FolderEntry *entry = entries.at; entry < entries.at + entries.count; entry++) {
        FolderEntries inner = {0};

        if (may_hold_export(entry))
            inner = with_exports_opened(read_entries(entry->path, left_out), left_out);
        if (!is_export(layout_of(inner))) {
            PUSH(opened, *entry);
            continue;
        }
        for (int i = 0; i < inner.count; i++)
            PUSH(opened, inner.at[i]);
        for (int i = 0; i < inner.notes.count; i++)
            PUSH(opened.notes, format("%s/%s", entry->name, inner.notes.at[i]));
    }
    return opened;
}

/* One name such as lab_6_2_othello.c may look like Canvas's by chance. So this opens folders for
 * Canvas only if they hold the files of two students. */
const FolderLayout *choose_layout(FolderEntries *entries, Strings left_out)
{
    FolderEntries opened = with_exports_opened(*entries, left_out);
    const FolderLayout *layout = layout_of(opened);
    bool is_by_chance = layout == &LAYOUTS[IN_CANVAS] &&
                        !has_two_students(opened, owners_by_layout(opened, layout));

    if (!is_export(layout) || is_by_chance)
        return layout_inside_wrappers(entries, left_out);
    *entries = opened;
    return layout;
}
