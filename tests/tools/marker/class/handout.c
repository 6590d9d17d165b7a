#include "class/class.h"

static const char *PROJECT_FILES[] = {"proj5.c"};
static const char *LAB_FILES[] = {"othello.c", "computer.c", "report.txt"};

static bool has_file_of(const Student *student, Strings names)
{
    for (int i = 0; i < student->uploads.count; i++) {
        const char *place = student->uploads.at[i].place;
        const Assignment *assignment = is_c_file(place) ? assignment_in(place) : NULL;

        if (assignment != NULL && has_string(names, format("%s.c", assignment->name)))
            return true;
    }
    return false;
}

static int count_students_with(Students students, Strings names)
{
    int count = 0;

    for (int i = 0; i < students.count; i++)
        if (has_file_of(&students.at[i], names))
            count++;
    return count;
}

Handout handout_of(const Assignment *assignment, Students students)
{
    Strings project = {PROJECT_FILES, COUNT(PROJECT_FILES)}, lab = {LAB_FILES, COUNT(LAB_FILES)};
    int in_project = count_students_with(students, project);
    int in_lab = count_students_with(students, lab);
    bool is_project = in_project > in_lab;

    if (assignment != NULL)
        is_project = has_string(project, format("%s.c", assignment->name));
    else if (in_project + in_lab == 0)
        return (Handout){0};
    return is_project ? (Handout){project, lab} : (Handout){lab, project};
}
