/* Two files with the same claim may be two students'. Where their paths part, each folder then gets
 * a row of its own. If they lie in one folder, each gets a row with the files of its label. */
#include "class/class.h"

#include <string.h>

/* How the files of a student are dealt out. */
typedef struct {
    const char *folder; /* the deepest that both rivals are in: "", or a path with its slash */
    bool is_by_folder;
    bool is_by_whole_name; /* since their labels are the same */
    Strings labels;        /* of the two */
} Parting;

static const char *label_in(const Parting *parting, const Upload *upload)
{
    const char *name = base_name(upload->path), *label = labeled(name).label;

    return parting->is_by_whole_name || *label == '\0' ? name : label;
}

static Parting parting_of(const Choice *choice)
{
    const char *one = choice->upload->place, *another = choice->rival->place;
    size_t length = 0;

    for (size_t i = 0; one[i] != '\0' && one[i] == another[i]; i++)
        if (one[i] == '/')
            length = i + 1;

    Parting parting = {.folder = format("%.*s", (int)length, one),
                       .is_by_folder = strchr(one + length, '/') != NULL};

    parting.is_by_whole_name =
        strcmp(label_in(&parting, choice->upload), label_in(&parting, choice->rival)) == 0;
    PUSH(parting.labels, label_in(&parting, choice->upload));
    PUSH(parting.labels, label_in(&parting, choice->rival));
    return parting;
}

/* The name of the row that the file goes to, or NULL if it stays. */
static const char *share_of(const Parting *parting, const Upload *upload)
{
    if (strncmp(upload->place, parting->folder, strlen(parting->folder)) != 0)
        return NULL;

    const char *rest = upload->place + strlen(parting->folder), *slash = strchr(rest, '/');

    if (parting->is_by_folder)
        return slash != NULL ? format("%.*s", (int)(slash - rest), rest) : NULL;
    if (slash == NULL && has_string(parting->labels, label_in(parting, upload)))
        return label_in(parting, upload);
    return NULL;
}

static void add_to_share(Students *shares, const Student *whole, const char *share, Upload upload)
{
    const char *key = format("%s/%s", whole->key, share);
    int i = 0;

    while (i < shares->count && strcmp(shares->at[i].key, key) != 0)
        i++;
    if (i == shares->count)
        PUSH(*shares, (Student){.name = format("%s (%s)", whole->name, share),
                                .key = key,
                                .id = whole->id,
                                .attempt = whole->attempt,
                                .aliases = whole->aliases});
    PUSH(shares->at[i].uploads, upload);
}

/* What is left has a row only if it has something to mark. */
static void add_the_rest(Roster *roster, Student rest)
{
    choose_files(&rest, roster->handout);
    for (int i = 0; i < WANTED_MOST; i++)
        if (rest.choices[i].upload != NULL) {
            add_or_split(roster, rest);
            return;
        }

    Strings lines = not_marked(&rest);

    note_suspects(roster, &rest);
    for (int i = 0; i < lines.count; i++)
        PUSH(roster->notes, format("%s: %s", rest.name, lines.at[i]));
}

/* Returns false if that leaves the files together, as it does if both have one name and place. */
static bool split(Roster *roster, const Student *student, const Choice *choice)
{
    Parting parting = parting_of(choice);
    Students shares = {0};
    Student rest = *student;

    rest.uploads = (Uploads){0};
    for (int i = 0; i < student->uploads.count; i++) {
        const char *share = share_of(&parting, &student->uploads.at[i]);

        if (share != NULL)
            add_to_share(&shares, student, share, student->uploads.at[i]);
        else
            PUSH(rest.uploads, student->uploads.at[i]);
    }
    if (shares.count < 2)
        return false;
    for (int i = 0; i < shares.count; i++)
        add_or_split(roster, shares.at[i]);
    add_the_rest(roster, rest);
    return true;
}

void add_or_split(Roster *roster, Student student)
{
    choose_files(&student, roster->handout);
    for (Choice *choice = student.choices; choice < student.choices + WANTED_MOST; choice++) {
        if (choice->rival == NULL)
            continue;
        if (split(roster, &student, choice))
            return;
        choice->doubt = format("there are two files called %s", choice->rival->place);
    }
    PUSH(roster->students, student);
}
