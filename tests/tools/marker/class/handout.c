#include "class/handout.h"

#include "class/choice.h"

static const char *PROJECT_FILES[] = {"proj5.c"};
static const char *LAB_FILES[] = {"othello.c", "computer.c", "report.txt"};

Strings all_file_names(void)
{
    Strings names = {0};

    for (int i = 0; i < ASSIGNMENT_COUNT; i++)
        PUSH(names, format("%s.c", ASSIGNMENTS[i].name));
    return names;
}

static bool has_file_of(const Student *student, Strings names)
{
    for (int i = 0; i < student->uploads.count; i++)
        for (int j = 0; j < names.count; j++)
            if (is_c_file(names.at[j]) && is_c_file(student->uploads.at[i].place) &&
                resembles(&student->uploads.at[i], names.at[j]))
                return true;
    return false;
}

static int count_students_with(const Roster *roster, Strings names)
{
    int count = 0;

    for (int i = 0; i < roster->count; i++)
        if (has_file_of(&roster->at[i], names))
            count++;
    return count;
}

Handout handout_of(const Assignment *assignment, const Roster *roster)
{
    Strings project = {PROJECT_FILES, COUNT(PROJECT_FILES)}, lab = {LAB_FILES, COUNT(LAB_FILES)};
    int in_project = count_students_with(roster, project),
        in_lab = count_students_with(roster, lab);

    if (assignment == NULL && in_project + in_lab == 0)
        return (Handout){0};
    if (assignment != NULL ? assignment == &ASSIGNMENTS[PROJ5_C] : in_project > in_lab)
        return (Handout){project, lab};
    return (Handout){lab, project};
}
