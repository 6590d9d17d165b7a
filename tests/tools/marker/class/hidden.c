/* A row may be two students', or lack a student's last word. Where the files leave that open, its
 * builds is at best a look, which names them. */
#include "class/class.h"

#include <string.h>

static bool is_marked_program(const Choice *choice)
{
    return choice->upload != NULL && is_c_file(choice->upload->place);
}

/* A copy hides nothing either. */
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

Strings unmarked_programs(const Student *student, Handout handout)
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
