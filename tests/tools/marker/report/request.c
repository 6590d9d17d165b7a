#include "report/report.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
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

static void make_folder(const char *option, const char *folder)
{
    if (folder != NULL && mkdir(folder, 0777) != 0 &&
        (*folder == '\0' || access(format("%s/.", folder), W_OK) != 0))
        reject(format("%s cannot write to \"%s\"", option, folder));
}

Request read_request(int argc, char **argv)
{
    static const struct option KNOWN[] = {
        {"as", required_argument, NULL, 'a'},   {"csv", no_argument, NULL, 'c'},
        {"keep", required_argument, NULL, 'k'}, {"feedback", required_argument, NULL, 'f'},
        {"help", no_argument, NULL, 'h'},       {NULL, 0, NULL, 0}};
    Request request = {0};
    const char *name = NULL;

    for (int option; (option = getopt_long(argc, argv, ":h", KNOWN, NULL)) != -1;) {
        if (option == 'a')
            name = optarg;
        else if (option == 'c')
            request.wants_csv = true;
        else if (option == 'k')
            request.keep_folder = optarg;
        else if (option == 'f')
            request.feedback_folder = optarg;
        else if (option == 'h')
            show_help();
        else if (option == ':')
            reject(format("a value must follow \"%s\"", argv[optind - 1]));
        else
            reject(format("unknown option \"%s\"",
                          optopt != 0 && optopt != 'c' ? format("-%c", optopt) : argv[optind - 1]));
    }
    for (int i = optind; i < argc; i++)
        PUSH(request.paths, argv[i]);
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
