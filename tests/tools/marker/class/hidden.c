/* A row may be two students', or lack a student's last word. Where the files leave that open, its
 * builds is at best a look, which names them. Where only another student may be missing, that costs
 * the status 0. */
#include "class/class.h"

#include <string.h>

static bool is_marked_program(const Choice *choice)
{
    return choice->upload != NULL && is_c_file(choice->upload->place);
}

/* A copy casts no doubt on the marks either. */
static bool is_earlier_version(const Student *student, const Upload *upload)
{
    for (const Choice *choice = student->choices; choice < student->choices + WANTED_MOST; choice++)
        if (is_marked_program(choice) && (strcmp(upload->attempt, choice->upload->attempt) < 0 ||
                                          !differ(upload, choice->upload)))
            return true;
    return is_replaced(upload, student->uploads);
}

static const char *folder_of(const char *place)
{
    return format("%.*s", (int)(base_name(place) - place), place);
}

/* A proj5.c beside the marked othello.c is the same student's other assignment. */
static bool is_other_assignment(const Student *student, const Upload *upload, Handout handout)
{
    for (const Choice *choice = student->choices; choice < student->choices + WANTED_MOST; choice++)
        if (is_marked_program(choice) &&
            strcmp(folder_of(choice->upload->place), folder_of(upload->place)) == 0)
            return has_string(handout.foreign, base_name(upload->place));
    return false;
}

/* The places of the programs that are not marked, apart from earlier versions of one that is, and
 * from the other assignment beside it. */
static Strings unmarked_programs(const Student *student, Handout handout)
{
    Uploads uploads = student->uploads;
    Strings places = {0};

    for (const Upload *upload = uploads.at; upload < uploads.at + uploads.count; upload++)
        if (!is_chosen(student, upload) && is_program(upload) &&
            !is_earlier_version(student, upload) && !is_other_assignment(student, upload, handout))
            PUSH(places, upload->place);
    return places;
}

/* The places of the marked C files if they lie in several folders, and otherwise none. */
static Strings scattered_programs(const Student *student)
{
    Strings places = {0}, folders = {0};

    for (const Choice *choice = student->choices; choice < student->choices + WANTED_MOST; choice++)
        if (is_marked_program(choice)) {
            PUSH(places, choice->upload->place);
            add_once(&folders, folder_of(choice->upload->place));
        }
    return folders.count > 1 ? places : (Strings){0};
}

static bool is_version_of(const char *place, const Choice *choice)
{
    return choice->upload != NULL &&
           strcasecmp(without_copy_number(base_name(place)),
                      without_copy_number(base_name(choice->upload->place))) == 0;
}

/* Another computer.c casts no doubt on othello.c. */
static Strings programs_against(const Student *student, const Choice *choice, Strings left_over)
{
    Strings places = {0};

    for (int i = 0; i < left_over.count; i++) {
        bool is_of_another = false;

        for (const Choice *one = student->choices; one < student->choices + WANTED_MOST; one++)
            is_of_another = is_of_another || (one != choice && is_version_of(left_over.at[i], one));
        if (!is_of_another)
            PUSH(places, left_over.at[i]);
    }
    return places;
}

static void add_doubt(Choice *choice, const char *doubt)
{
    choice->doubt = choice->doubt != NULL ? format("%s; %s", choice->doubt, doubt) : doubt;
}

void doubt_hidden_work(Student *student, Handout handout)
{
    Strings left_over = unmarked_programs(student, handout),
            scattered = scattered_programs(student);

    for (Choice *choice = student->choices; choice < student->choices + WANTED_MOST; choice++) {
        if (!is_marked_program(choice))
            continue;

        Strings others = programs_against(student, choice, left_over);

        if (others.count > 0)
            add_doubt(choice, format("not marked, though with a main: %s", join(others, ", ")));
        if (scattered.count > 0)
            add_doubt(choice, format("%s come from two folders", join(scattered, " and ")));
    }
}

bool may_be_work(const Upload *upload, const char *name)
{
    return is_program(upload) || is_archive(name) || *base_name(name) == '\0' ||
           labeled(base_name(name)).file != NULL;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* What lies beside a marked file is that student's. A folder beside the marked file's own may be
 * another student's whatever it holds, and anywhere else it takes a sign of work. */
static bool is_suspect(const Student *student, const Upload *upload)
{
    const char *folder = folder_of(upload->place);
    bool has_marked_file = false, is_in_line = false;

    for (const Choice *choice = student->choices; choice < student->choices + WANTED_MOST;
         choice++) {
        const char *own = choice->upload != NULL ? folder_of(choice->upload->place) : NULL;

        if (own == NULL)
            continue;
        if (strcmp(own, folder) == 0)
            return false;
        has_marked_file = true;
        is_in_line = is_in_line || starts_with(own, folder) || starts_with(folder, own);
    }
    return (has_marked_file && !is_in_line) || may_be_work(upload, upload->place);
}

/* An export names the owner of each file, so its rows hold nobody else's. */
void note_suspects(Roster *roster, const Student *student)
{
    Uploads uploads = student->uploads;

    for (const Upload *upload = uploads.at; upload < uploads.at + uploads.count; upload++)
        if (*student->id == '\0' && *upload->attempt == '\0' && *upload->serial == '\0' &&
            is_suspect(student, upload))
            PUSH(roster->suspects, format("%s: %s", student->name, upload->place));
}
