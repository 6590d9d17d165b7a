/* Builds the submission: as its handout says, and then with the shim for play. */
#include "marker.h"

#define SANITIZERS "-g -fsanitize=address,undefined -fno-sanitize-recover=all"

static Text folder;       /* the submission's own, for its headers */
static const char *flags; /* those under which it builds */

static int compile(const char *before, const char *after)
{
    return run_script(
        format("cd .. && exec $CC -w %s -I\"$1\" -o program submission.c %s", before, after),
        chars(&folder));
}

/* The first error of the last build, with its line. */
const char *compiler_error(void)
{
    const char *error = find(chars(&run.reply), "^.*(error|undefined|multiple definition)", 0);
    const char *line = error != NULL ? next_line(&error) : last_line(chars(&run.reply));

    if (trouble() != NULL)
        return format("the compiler failed, and %s", trouble());
    if (strncmp(line, "submission.c:", 13) == 0 && isdigit((unsigned char)line[13]))
        return format("line %s", line + 13);
    return find(line, "undefined|multiple", 0) != NULL ? find(line, "undefined|multiple", 0) : line;
}

static void note_folder(const char *path)
{
    char *whole = realpath(path, NULL);

    clear(&folder);
    add(&folder, "%.*s/", whole == NULL ? 0 : (int)(strrchr(whole, '/') - whole),
        whole == NULL ? "" : whole);
    free(whole);
}

/* Does it build in any way? Compilers differ in the C that they assume. */
int check_builds(const char *path)
{
    static const char *const AGES[] = {"", "-std=gnu99", "-std=gnu89"};
    static Text error;
    int i;

    note_folder(path);
    write_source(AS_GIVEN);
    if (build.assignment == PROJ5 && compile(flags = "-ansi", "")) {
        judge(BUILDS, OK, "with -ansi");
        return 1;
    }
    if (build.assignment == PROJ5)
        judge(BUILDS, FAIL, format("with -ansi: %s", compiler_error()));
    clear(&error);
    for (i = 0; i < COUNT(AGES) && !compile(flags = AGES[i], "-lm"); i++)
        if (i == 0)
            add(&error, "%s", compiler_error());
    judge(BUILDS, i < COUNT(AGES) ? OK : FAIL,
          i < COUNT(AGES) ? format("as C%s%s", i ? ", with " : "", flags) : chars(&error));
    return i < COUNT(AGES);
}

int compile_for_play(Form form)
{
    write_source(form);
    return compile(format("%s %s", flags, build.is_sanitized ? SANITIZERS : ""), "shim.o -lm");
}
