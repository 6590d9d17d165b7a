/* The marker's command line, and the steps for each file. tests/mark.sh starts it. */
#include "marker.h"

#include <sys/stat.h>
#include <unistd.h>

#define USAGE                                                                                      \
    "usage: sh tests/mark.sh [--as proj5|othello|computer] [--csv] [--keep FOLDER] FILE.c..."

static const char *const ASSIGNMENTS[] = {"proj5", "othello", "computer"};

Build build;

static void reject(const char *cause, const char *argument)
{
    fputs("mark: ", stderr);
    print_safely(stderr, argument == NULL ? cause : format("%s \"%s\"", cause, argument));
    fputs("\n" USAGE "\n", stderr);
    exit(2);
}

/* The last one in the file's own name counts, as in othello_computer.c. */
static Assignment assignment_in(const char *path)
{
    const char *name = strrchr(path, '/') != NULL ? strrchr(path, '/') : path;
    const char *found = find(name, ".*(proj5|othello|computer)", 1);

    if (found == NULL)
        return UNKNOWN;
    return tolower(*found) == 'p' ? PROJ5 : tolower(*found) == 'o' ? OTHELLO : COMPUTER;
}

static Assignment parse_assignment(const char *name)
{
    int i = 0;

    while (i < UNKNOWN && strcmp(name, ASSIGNMENTS[i]) != 0)
        i++;
    if (i == UNKNOWN)
        reject("--as takes proj5, othello or computer, not", name);
    return (Assignment)i;
}

/* Each file gets an empty folder to run in. */
static void clear_folder(void)
{
    mkdir(format("%s/work", getenv("SCRATCH")), 0700);
    run_script("cd .. && chmod -R u+rwx work; rm -rf work && mkdir work", "");
}

static void mark(const char *path, Assignment assignment)
{
    int i;

    begin_file(path);
    for (i = 0; i < REQUIREMENTS; i++)
        withdraw((Requirement)i);
    memset(&build, 0, sizeof build);
    build.assignment = assignment != UNKNOWN ? assignment : assignment_in(path);
    clear_folder();
    if (!read_source(path)) {
        build.assignment = UNKNOWN;
        judge(BUILDS, LOOK, "the file could not be read");
    } else if (build.assignment == UNKNOWN) {
        judge(BUILDS, LOOK,
              "its name does not tell the assignment; give --as proj5, othello or computer");
    } else if (is_utf16()) {
        judge(BUILDS, FAIL,
              "it is saved as UTF-16, which gcc does not read; iconv -f UTF-16 converts it");
    } else {
        check_header();
        check_functions();
        if (check_builds(path))
            check_play();
    }
    stop_program();
    report_file(path);
}

/* The value of an option written as "name value" or "name=value", or NULL. */
static const char *value_of(const char *name, char **argv, int *i)
{
    size_t length = strlen(name);

    if (strncmp(argv[*i], name, length) == 0 && argv[*i][length] == '=')
        return argv[*i] + length + 1;
    if (strcmp(argv[*i], name) != 0)
        return NULL;
    if (argv[++*i] == NULL)
        reject("a value must follow", name);
    return argv[*i];
}

/* Moves the files to the front of the arguments. */
static Assignment read_options(int argc, char **argv)
{
    Assignment assignment = UNKNOWN;
    const char *value;
    int i, has_ended = 0;

    for (i = 1; i < argc; i++)
        if (has_ended || argv[i][0] != '-')
            argv[request.file_count++] = argv[i];
        else if (strcmp(argv[i], "--") == 0)
            has_ended = 1;
        else if (strcmp(argv[i], "--csv") == 0)
            request.wants_csv = 1;
        else if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            exit(puts(USAGE) == EOF);
        else if ((value = value_of("--as", argv, &i)) != NULL)
            assignment = parse_assignment(value);
        else if ((value = value_of("--keep", argv, &i)) != NULL)
            request.keep_folder = value;
        else
            reject("unknown option", argv[i]);
    return assignment;
}

int main(int argc, char **argv)
{
    Assignment assignment = read_options(argc, argv);
    int i;

    if (request.file_count == 0)
        reject("which files should be marked?", NULL);
    if (request.keep_folder != NULL && mkdir(request.keep_folder, 0777) != 0 &&
        access(format("%s/.", request.keep_folder), W_OK) != 0)
        reject("--keep cannot write to", request.keep_folder);
    end_runs_on_signals();
    for (i = 0; i < request.file_count; i++)
        mark(argv[i], assignment);
    return end_report();
}
