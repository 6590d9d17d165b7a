/* Writes into the grader's folders. A grader writes on what is there, so nothing is replaced. */
#include "report/report.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool exists(const char *path)
{
    return is_link(path) || access(path, F_OK) == 0;
}

static bool holds(const char *path, const Text *content)
{
    Text old = {0};
    bool is_same = read_file(path, &old) == NULL && old.length == content->length &&
                   memcmp(chars(&old), chars(content), old.length) == 0;

    free(old.bytes);
    return is_same;
}

/* ada.txt becomes ada.old1.txt, or ada.old2.txt if that is taken. */
static bool put_aside(const char *path)
{
    const char *ending = ending_of_name(path), *aside = path;

    for (int number = 1; exists(aside); number++)
        aside = format("%.*s.old%d%s", (int)(ending - path), path, number, ending);
    if (rename(path, aside) != 0)
        return false;
    fprintf(stderr, "mark: %s was there and differs, so it is kept as %s\n", safe(path),
            safe(aside));
    return true;
}

/* Returns NULL if it worked, and otherwise why not. */
static const char *put_in_place(const char *path, const Text *content)
{
    const char *draft = format("%.*s.draft.%d", (int)(base_name(path) - path), path, getpid());

    if (is_folder(path))
        return "a folder has that name";
    if (write_file(draft, chars(content), content->length) && (!exists(path) || put_aside(path)) &&
        rename(draft, path) == 0)
        return NULL;

    const char *trouble = strerror(errno);

    remove(draft);
    return trouble;
}

/* The signals are held back, so that no half of the work is left. */
bool save_file(const char *path, const Text *content)
{
    sigset_t all, usual;

    if (holds(path, content))
        return true;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);

    const char *trouble = put_in_place(path, content);

    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (trouble != NULL)
        fprintf(stderr, "mark: %s could not be written: %s\n", safe(path), trouble);
    return trouble == NULL;
}
