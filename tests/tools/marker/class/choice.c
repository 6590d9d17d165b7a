/* Picks from a student's files the one to mark for each that is asked for: that of the latest
 * attempt, then that with the best name, then the least deep. */
#include "class/class.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_COPY_NUMBER 12 /* a longer one is a UUID, which comes after all numbers */

typedef enum { UNFIT, OTHER_NAME, SIMILAR_NAME, RIGHT_NAME } Fit;

typedef struct {
    const Upload *upload;
    Fit fit;
} Candidate;

typedef struct {
    Candidate *at;
    int count;
} Candidates;

static const char *plain_name(const Upload *upload)
{
    return without_copy_number(base_name(upload->place));
}

static const char *order_of_copy(const Upload *upload)
{
    const char *number = copy_number(upload->place);

    if (strlen(number) > LONGEST_COPY_NUMBER)
        return "999";
    return number + strcspn(number, "0123456789");
}

static bool is_later(const Upload *one, const Upload *another)
{
    int order = strcmp(one->attempt, another->attempt);

    if (order == 0)
        order = strverscmp(one->serial, another->serial);
    if (order == 0)
        order = strverscmp(order_of_copy(one), order_of_copy(another));
    return order > 0;
}

bool is_replaced(const Upload *upload, Uploads uploads)
{
    const char *place = without_copy_number(upload->place);
    size_t stem = (size_t)(ending_of_name(place) - place);

    for (const Upload *another = uploads.at; another < uploads.at + uploads.count; another++)
        if (strncasecmp(another->place, place, stem) == 0 &&
            strcasecmp(without_copy_number(another->place), place) == 0 &&
            is_later(another, upload))
            return true;
    return false;
}

const char *own_place(const Upload *upload)
{
    return *upload->serial != '\0' ? without_copy_number(upload->place) : upload->place;
}

bool is_program(const Upload *upload)
{
    Text content = {0};

    if (is_c_file(upload->path))
        read_file(upload->path, &content);

    bool is_found = find(chars(&content), "main[ \t\r\n]*[(]", 0) != NULL;

    free(content.bytes);
    return is_found;
}

bool differ(const Upload *one, const Upload *another)
{
    Text first = {0}, second = {0};

    read_file(one->path, &first);
    read_file(another->path, &second);
    return strcmp(chars(&first), chars(&second)) != 0;
}

static bool has_name_in_any_case(Strings names, const char *name)
{
    for (int i = 0; i < names.count; i++)
        if (strcasecmp(names.at[i], name) == 0)
            return true;
    return false;
}

/* A file without a main is no program. Nor does one stand in that is named after another. */
static Fit fit_of(const Upload *upload, const char *wanted, Handout handout)
{
    if (strcasecmp(ending_of_name(upload->place), ending_of_name(wanted)) != 0)
        return UNFIT;

    const char *name = plain_name(upload), *held = labeled(name).file;

    if (strcasecmp(name, wanted) == 0)
        return RIGHT_NAME;
    if (!is_c_file(wanted) || has_name_in_any_case(handout.foreign, name) || !is_program(upload))
        return UNFIT;
    if (held == NULL || !has_name_in_any_case(handout.names, held))
        return OTHER_NAME;
    return strcasecmp(held, wanted) == 0 ? SIMILAR_NAME : UNFIT;
}

static int depth_of(const Upload *upload)
{
    int depth = 0;

    for (const char *c = strchr(upload->place, '/'); c != NULL; c = strchr(c + 1, '/'))
        depth++;
    return depth;
}

/* Positive if the first has the better claim, and 0 if nothing tells. */
static int compare_claims(Candidate one, Candidate another)
{
    int order = strcmp(one.upload->attempt, another.upload->attempt);

    if (order == 0)
        order = (int)one.fit - (int)another.fit;
    return order != 0 ? order : depth_of(another.upload) - depth_of(one.upload);
}

static Candidates candidates_for(const Student *student, const char *wanted, Handout handout)
{
    Candidates candidates = {0};

    for (int i = 0; i < student->uploads.count; i++) {
        Candidate candidate = {&student->uploads.at[i], UNFIT};

        candidate.fit = fit_of(candidate.upload, wanted, handout);
        if (candidate.fit != UNFIT && !is_replaced(candidate.upload, student->uploads))
            PUSH(candidates, candidate);
    }
    return candidates;
}

bool is_chosen(const Student *student, const Upload *upload)
{
    for (int i = 0; i < WANTED_MOST; i++)
        if (student->choices[i].upload == upload)
            return true;
    return false;
}

/* A second lab6.c is another version of the first, and no second program. */
static bool is_name_chosen(const Student *student, const Upload *upload)
{
    for (const Choice *choice = student->choices; choice < student->choices + WANTED_MOST; choice++)
        if (choice->upload != NULL &&
            strcasecmp(plain_name(choice->upload), plain_name(upload)) == 0)
            return true;
    return false;
}

static Candidate best_of(const Student *student, Candidates candidates)
{
    Candidate best = {0};

    for (int i = 0; i < candidates.count; i++)
        if (!is_name_chosen(student, candidates.at[i].upload) &&
            (best.upload == NULL || compare_claims(candidates.at[i], best) > 0))
            best = candidates.at[i];
    return best;
}

static bool is_other_version(const Upload *another, const Upload *best)
{
    return strcmp(another->attempt, best->attempt) == 0 && differ(another, best);
}

/* hidden.c speaks of the C files that are left over. */
static void add_doubts(Choice *choice, const Student *student, const char *wanted, Candidate best,
                       Candidates candidates)
{
    const char *place = best.upload->place;
    Strings doubts = {0};

    if (best.fit != RIGHT_NAME)
        PUSH(doubts, format("there is no %s, so %s stands in for it", wanted, place));
    if (strcmp(best.upload->attempt, student->attempt) != 0)
        PUSH(doubts, format("the latest attempt, %s, has no %s, so that of %s was taken",
                            student->attempt, wanted, best.upload->attempt));
    for (const Candidate *another = candidates.at; another < candidates.at + candidates.count;
         another++) {
        if (is_chosen(student, another->upload))
            continue;
        if (compare_claims(*another, best) == 0)
            choice->rival = another->upload;
        else if (!is_c_file(wanted) && is_other_version(another->upload, best.upload))
            PUSH(doubts, format("%s was taken, and %s differs", place, another->upload->place));
    }
    choice->doubt = doubts.count > 0 ? join(doubts, "; ") : NULL;
}

void choose_files(Student *student, Handout handout)
{
    Candidates candidates[WANTED_MOST];
    Candidate best[WANTED_MOST];

    memset(student->choices, 0, sizeof student->choices);
    for (int i = 0; i < handout.names.count; i++) {
        candidates[i] = candidates_for(student, handout.names.at[i], handout);
        best[i] = best_of(student, candidates[i]);
        student->choices[i].upload = best[i].upload;
    }
    for (int i = 0; i < handout.names.count; i++)
        if (best[i].upload != NULL)
            add_doubts(&student->choices[i], student, handout.names.at[i], best[i], candidates[i]);
}

Strings not_marked(const Student *student)
{
    Uploads uploads = student->uploads;
    Strings lines = {0};

    for (const Upload *upload = uploads.at; upload < uploads.at + uploads.count; upload++) {
        if (is_chosen(student, upload))
            continue;
        if (strcmp(upload->attempt, student->attempt) != 0 || is_replaced(upload, uploads))
            PUSH(lines, format("%s, of an earlier attempt", upload->place));
        else
            PUSH(lines, unmarked_name(upload->place));
    }
    for (int i = 0; i < student->notes.count; i++)
        PUSH(lines, student->notes.at[i]);
    return lines;
}
