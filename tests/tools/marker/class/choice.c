#include "class/choice.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Canvas and browsers number a second file of one name: othello-1.c, othello (2).c. */
#define NUMBERED_NAME "^(.*)(-|[ _]?[(])([0-9]+)[)]?([.][a-z]+)$"

static const char *name_without_number(const Upload *upload)
{
    const char *name = base_name(upload->place), *stem = capture(name, NUMBERED_NAME, 1);

    return stem != NULL ? format("%s%s", stem, capture(name, NUMBERED_NAME, 4)) : name;
}

static int number_of_copy(const Upload *upload)
{
    const char *number = capture(base_name(upload->place), NUMBERED_NAME, 3);

    return number != NULL ? atoi(number) : 0;
}

bool resembles(const Upload *upload, const char *wanted_name)
{
    const char *stem = format("%.*s", (int)strcspn(wanted_name, "."), wanted_name);

    return strcasestr(base_name(upload->place), stem) != NULL;
}

/* Positive if the names show the first to be the later, and 0 if they do not tell. */
static int compare_attempts(const Upload *one, const Upload *another)
{
    int order = strverscmp(one->attempt, another->attempt);

    return order != 0 ? order : number_of_copy(one) - number_of_copy(another);
}

static int depth_of(const Upload *upload)
{
    int depth = 0;

    for (const char *c = strchr(upload->place, '/'); c != NULL; c = strchr(c + 1, '/'))
        depth++;
    return depth;
}

static time_t time_of(const Upload *upload)
{
    struct stat facts;

    return stat(upload->path, &facts) == 0 ? facts.st_mtime : 0;
}

/* Where the names do not tell, a file further down is likely a backup. */
static bool is_later(const Upload *one, const Upload *another)
{
    if (compare_attempts(one, another) != 0)
        return compare_attempts(one, another) > 0;
    if (depth_of(one) != depth_of(another))
        return depth_of(one) < depth_of(another);
    return time_of(one) >= time_of(another);
}

static const char *content_of(const Upload *upload)
{
    Text content = {0};

    read_file(upload->path, &content);
    return chars(&content);
}

static Choice latest_called(const Student *student, const char *name)
{
    const Upload *first = student->uploads.at, *end = first + student->uploads.count;
    Choice choice = {0};

    for (const Upload *upload = first; upload < end; upload++)
        if (strcasecmp(name_without_number(upload), name) == 0 &&
            (choice.upload == NULL || is_later(upload, choice.upload)))
            choice.upload = upload;
    for (const Upload *upload = first; upload < end && choice.upload != NULL; upload++)
        if (upload != choice.upload && strcasecmp(name_without_number(upload), name) == 0 &&
            compare_attempts(upload, choice.upload) == 0 &&
            strcmp(content_of(upload), content_of(choice.upload)) != 0)
            choice.doubt = format("%s was taken for the latest, and %s differs",
                                  choice.upload->place, upload->place);
    return choice;
}

static bool has_name_of(const Upload *upload, Strings names)
{
    for (int i = 0; i < names.count; i++)
        if (strcasecmp(name_without_number(upload), names.at[i]) == 0)
            return true;
    return false;
}

/* A file without a main is no program. Nor may an earlier attempt of a chosen file stand in. */
static bool may_stand_in(const Upload *upload, const Choices *choices, Strings wanted_names,
                         Strings foreign_names)
{
    for (int i = 0; i < wanted_names.count; i++)
        if (choices->of[i].upload != NULL &&
            strcasecmp(name_without_number(upload), name_without_number(choices->of[i].upload)) ==
                0)
            return false;
    return is_c_file(upload->place) && !has_name_of(upload, foreign_names) &&
           find(content_of(upload), "main[ \t\r\n]*[(]", 0) != NULL;
}

/* For the wanted name at that place in the list. A name that resembles another wanted one will not
 * do. */
static Choice stand_in(const Student *student, const Choices *choices, Strings wanted_names,
                       Strings foreign_names, int place, bool must_resemble)
{
    const char *name = wanted_names.at[place];

    for (const Upload *upload = student->uploads.at;
         upload < student->uploads.at + student->uploads.count; upload++) {
        int resembled = -1; /* the last counts, as in othello_computer.c */

        for (int i = 0; i < wanted_names.count; i++)
            if (is_c_file(wanted_names.at[i]) && resembles(upload, wanted_names.at[i]))
                resembled = i;
        if (resembled != (must_resemble ? place : -1) ||
            !may_stand_in(upload, choices, wanted_names, foreign_names))
            continue;

        Choice choice = latest_called(student, name_without_number(upload));

        choice.doubt = format("there is no %s, so %s stands in for it", name, choice.upload->place);
        return choice;
    }
    return (Choice){0};
}

static void list_the_rest(const Student *student, Choices *choices, int count)
{
    for (const Upload *upload = student->uploads.at;
         upload < student->uploads.at + student->uploads.count; upload++) {
        const char *line = unmarked_name(upload->place);

        for (int i = 0; i < count && line != NULL; i++) {
            const Upload *chosen = choices->of[i].upload;

            if (chosen == upload)
                line = NULL;
            else if (chosen != NULL &&
                     strcasecmp(name_without_number(upload), name_without_number(chosen)) == 0 &&
                     compare_attempts(chosen, upload) > 0)
                line = format("%s, of an earlier attempt", upload->place);
        }
        if (line != NULL)
            PUSH(choices->not_marked, line);
    }
    for (int i = 0; i < student->notes.count; i++)
        PUSH(choices->not_marked, student->notes.at[i]);
}

Choices choose_files(const Student *student, Strings wanted_names, Strings foreign_names)
{
    Choices choices = {0};

    for (int i = 0; i < wanted_names.count; i++)
        choices.of[i] = latest_called(student, wanted_names.at[i]);
    for (int round = 0; round < 2; round++)
        for (int i = 0; i < wanted_names.count; i++)
            if (choices.of[i].upload == NULL && is_c_file(wanted_names.at[i]))
                choices.of[i] =
                    stand_in(student, &choices, wanted_names, foreign_names, i, round == 0);
    list_the_rest(student, &choices, wanted_names.count);
    return choices;
}
