#include "report/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define USAGE                                                                                      \
    "usage: sh tests/mark.sh [--as proj5|othello|computer] [--csv] [--keep FOLDER] FILE.c...\n"    \
    "       sh tests/mark.sh [the same options] [--feedback FOLDER] CLASS_FOLDER"
#define OPTIONS                                                                                    \
    "Builds solutions, plays against them, and says which requirements hold.\n\n"                  \
    "  --as NAME          the assignment, where the files' names do not tell it\n"                 \
    "  --csv              prints rows for a spreadsheet\n"                                         \
    "  --keep FOLDER      saves the input and the screen behind each FAIL and look\n"              \
    "  --feedback FOLDER  writes a page for each student of a class\n"

static _Noreturn void reject(const char *cause)
{
    fprintf(stderr, "mark: %s\n" USAGE "\n", safe(cause));
    exit(BAD_USAGE);
}

static _Noreturn void show_help(void)
{
    printf(USAGE "\n" OPTIONS "\n%s", legend());
    flush_report();
    exit(EXIT_SUCCESS);
}

/* Is argv[*i] this option, as "name value" or as "name=value"? If so, it takes the value. */
static bool take_value(const char *name, char **argv, int *i, const char **value)
{
    size_t length = strlen(name);

    if (strncmp(argv[*i], name, length) == 0 && argv[*i][length] == '=') {
        *value = argv[*i] + length + 1;
        return true;
    }
    if (strcmp(argv[*i], name) != 0)
        return false;
    *value = argv[++*i];
    if (*value == NULL)
        reject(format("a value must follow \"%s\"", name));
    return true;
}

static void make_folder(const char *option, const char *folder)
{
    if (folder != NULL && mkdir(folder, 0777) != 0 &&
        (*folder == '\0' || access(format("%s/.", folder), W_OK) != 0))
        reject(format("%s cannot write to \"%s\"", option, folder));
}

Request read_request(int argc, char **argv)
{
    Request request = {0};
    const char *name = NULL;
    bool has_ended = false;

    for (int i = 1; i < argc; i++) {
        if (has_ended || argv[i][0] != '-')
            PUSH(request.paths, argv[i]);
        else if (strcmp(argv[i], "--") == 0)
            has_ended = true;
        else if (strcmp(argv[i], "--csv") == 0)
            request.wants_csv = true;
        else if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            show_help();
        else if (!take_value("--as", argv, &i, &name) &&
                 !take_value("--keep", argv, &i, &request.keep_folder) &&
                 !take_value("--feedback", argv, &i, &request.feedback_folder))
            reject(format("unknown option \"%s\"", argv[i]));
    }
    request.assignment = name != NULL ? assignment_called(name) : NULL;
    if (name != NULL && request.assignment == NULL)
        reject(format("--as takes proj5, othello or computer, not \"%s\"", name));
    if (request.paths.count == 0)
        reject("which files should be marked?");
    request.is_class = request.paths.count == 1 && is_folder(request.paths.at[0]);
    if (request.feedback_folder != NULL && !request.is_class)
        reject("--feedback needs one folder, of a class or of one student, in place of files");
    make_folder("--keep", request.keep_folder);
    make_folder("--feedback", request.feedback_folder);
    return request;
}
