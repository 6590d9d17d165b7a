#include "class/class.h"

#include <stdlib.h>
#include <string.h>

/* An owner without a name is called after the folder that the entry lies in. */
static Student *student_for(Students *students, const Owner *owner, const FolderEntry *entry)
{
    const char *folder = format("%.*s", (int)(base_name(entry->path) - entry->path), entry->path);
    const char *name = *owner->name != '\0' ? owner->name : base_name(real_path(folder));

    for (int i = students->count - 1; i >= 0; i--)
        if (strcmp(students->at[i].key, owner->key) == 0)
            return &students->at[i];
    PUSH(*students, (Student){.name = name, .key = owner->key, .id = owner->id, .attempt = ""});
    return &students->at[students->count - 1];
}

static const char *joined_places(const char *outer, const char *inner)
{
    return format("%s%s%s", outer, *outer != '\0' && *inner != '\0' ? "/" : "", inner);
}

/* An empty folder ends in a slash, as its path does. */
static const char *place_below(const char *outer, const Upload *upload)
{
    bool is_empty_entry = *upload->place == '\0' && *base_name(upload->path) == '\0';

    return is_empty_entry ? format("%s/", outer) : joined_places(outer, upload->place);
}

static void add_entry(Student *student, const FolderEntry *entry, const Owner *owner)
{
    if (strcmp(owner->attempt, student->attempt) > 0)
        student->attempt = owner->attempt;
    for (int i = 0; i < entry->uploads.count && !owner->is_receipt; i++) {
        const Upload *upload = &entry->uploads.at[i];

        if (*owner->place != '\0' || *upload->place != '\0' || !entry->is_folder)
            PUSH(student->uploads, (Upload){upload->path, place_below(owner->place, upload),
                                            owner->attempt, owner->serial});
    }
    for (int i = 0; i < entry->notes.count; i++)
        PUSH(student->notes, joined_places(owner->place, entry->notes.at[i]));
}

static void list_entry(Roster *roster, const FolderEntry *entry)
{
    for (int i = 0; i < entry->uploads.count; i++) {
        const char *place = place_below(entry->name, &entry->uploads.at[i]);

        PUSH(roster->notes, unmarked_name(place));
        if (may_be_work(&entry->uploads.at[i], place))
            PUSH(roster->suspects, place);
    }
    for (int i = 0; i < entry->notes.count; i++)
        PUSH(roster->notes, joined_places(entry->name, entry->notes.at[i]));
}

/* Sets the roster's layout and notes. */
static Students find_students(Roster *roster, const char *folder, Strings left_out)
{
    FolderEntries entries = read_entries(folder, left_out);
    const FolderLayout *layout = choose_layout(&entries, left_out);
    const Owner *owners = owners_of(entries, layout);
    Students students = {0};
    int receipts = 0;

    roster->layout = layout != NULL ? layout->name : NULL;
    roster->notes = entries.notes;
    for (int i = 0; i < entries.count; i++) {
        if (owners[i].key != NULL)
            add_entry(student_for(&students, &owners[i], &entries.at[i]), &entries.at[i],
                      &owners[i]);
        else
            list_entry(roster, &entries.at[i]);
        if (owners[i].is_receipt)
            receipts++;
    }
    if (receipts > 0)
        PUSH(roster->notes, format("Blackboard's receipts (%d)", receipts));
    if (entries.hidden > 0)
        PUSH(roster->notes, format("hidden files and folders (%d)", entries.hidden));
    return students;
}

/* A program includes a header by the name that the student gave it. */
static Aliases aliases_of(Uploads uploads)
{
    Aliases aliases = {0};

    for (const Upload *upload = uploads.at; upload < uploads.at + uploads.count; upload++) {
        if (strcmp(base_name(upload->place), base_name(upload->path)) == 0 ||
            is_replaced(upload, uploads))
            continue;
        PUSH(aliases, (Alias){upload->place, upload->path});
        PUSH(aliases, (Alias){without_copy_number(upload->place), upload->path});
    }
    return aliases;
}

/* Where the file would be if no link led elsewhere. Its path starts with the class's folder. */
static const char *direct_path(const Upload *upload, const char *folder, const char *real_folder)
{
    return format("%s%s", real_folder, upload->path + strlen(folder));
}

/* The note stands on the student's page too, so it does not say whose file that is. */
static void doubt_links(Student *student, const char *folder, const char *real_folder)
{
    const char *inside = format("%s/", real_folder);

    for (Choice *choice = student->choices; choice < student->choices + WANTED_MOST; choice++) {
        if (choice->upload == NULL)
            continue;

        const char *target = real_path(choice->upload->path);
        bool is_anothers = strncmp(target, inside, strlen(inside)) == 0;

        for (int i = 0; i < student->uploads.count && is_anothers; i++)
            is_anothers =
                strcmp(target, direct_path(&student->uploads.at[i], folder, real_folder)) != 0;
        if (is_anothers)
            choice->doubt = format("%s is only a link to a file that someone else turned in",
                                   choice->upload->place);
    }
}

static int by_name(const void *one, const void *another)
{
    const Student *a = one, *b = another;
    int order = strcasecmp(a->name, b->name);

    return order != 0 ? order : strverscmp(a->key, b->key);
}

/* Students of one name get their number after it, or else a count. Returns whether any did. */
static bool tell_apart(Students students)
{
    bool has_renamed = false;

    if (students.count > 1)
        qsort(students.at, (size_t)students.count, sizeof *students.at, by_name);
    for (int first = 0, end = 0; first < students.count; first = end) {
        while (end < students.count &&
               strcasecmp(students.at[first].name, students.at[end].name) == 0)
            end++;
        for (int i = first; i < end && end - first > 1; i++) {
            Student *student = &students.at[i];
            const char *number = *student->id != '\0' ? student->id : format("%d", i - first + 1);

            student->name = format("%s (%s)", student->name, number);
            student->id = "";
            has_renamed = true;
        }
    }
    return has_renamed;
}

/* An output folder that holds C files is a student's too. */
static Strings outputs_among(Strings folders)
{
    Strings outputs = {0};

    for (int i = 0; i < folders.count; i++) {
        FolderEntries entries = read_entries(folders.at[i], (Strings){0});
        bool has_c_file = false;

        for (int j = 0; j < entries.count; j++)
            has_c_file = has_c_file || entries.at[j].has_c_file;
        if (!has_c_file)
            PUSH(outputs, real_path(folders.at[i]));
    }
    return outputs;
}

/* Any other row has the grader's attention already. */
static bool seems_complete(const Student *student, Handout handout)
{
    for (int i = 0; i < handout.names.count; i++)
        if (student->choices[i].upload == NULL || student->choices[i].doubt != NULL)
            return false;
    return true;
}

Roster read_roster(const char *folder, const Assignment *assignment, Strings left_out)
{
    Roster roster = {0};
    Students found = find_students(&roster, folder, outputs_among(left_out));
    const char *real_folder = real_path(folder);

    roster.handout = handout_of(assignment, found);
    for (int i = 0; i < found.count; i++) {
        found.at[i].aliases = aliases_of(found.at[i].uploads);
        add_or_split(&roster, found.at[i]);
    }
    for (int i = 0; i < roster.students.count; i++) {
        doubt_links(&roster.students.at[i], folder, real_folder);
        doubt_hidden_work(&roster.students.at[i], roster.handout);
        if (seems_complete(&roster.students.at[i], roster.handout))
            note_suspects(&roster, &roster.students.at[i]);
        roster.students.at[i].name = safe(roster.students.at[i].name);
    }
    for (bool has_renamed = true; has_renamed;) /* "ada (1)" may be taken too */
        has_renamed = tell_apart(roster.students);
    return roster;
}
