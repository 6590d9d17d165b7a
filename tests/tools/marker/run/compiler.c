#include "run/run.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The driver is built by the same compiler as the submissions. Newer ones refuse what was a warning
 * when the assignments were set, such as a forgotten #include. Under -ansi, clang only warns of two
 * things that gcc refuses. */
#ifdef __clang__
#define LENIENT                                                                                    \
    "-fgnu89-inline -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion "     \
    "-Wno-incompatible-pointer-types -Wno-return-type"
#define ANSI "-ansi -Wno-everything -Wcomment -Wgcc-compat"
#define MORE_WARNINGS "-Wsometimes-uninitialized -Wempty-body"
#else
#define LENIENT "-fgnu89-inline -fpermissive"
#define ANSI "-ansi -w"
#define MORE_WARNINGS "-Wmaybe-uninitialized -Wempty-body -Wno-format-overflow"
#endif
#define REFUSED_BY_GCC "^.*warning: (// comments are not|GCC does not allow variable decl)"

/* With fixed addresses and no random guard on the stack, a stray read finds the same every time.
 * tests/mark.sh sets NO_PIE for a compiler that has that option. */
#define FOR_PLAY "-w $NO_PIE -fno-stack-protector -U_FORTIFY_SOURCE"
#define SANITIZERS "-g -fsanitize=address,undefined -fno-sanitize-recover=all"

#define WARNINGS                                                                                   \
    "-O1 -U_FORTIFY_SOURCE -Wuninitialized -Wreturn-type -Warray-bounds -Wformat -Wparentheses "   \
    "-Wmisleading-indentation -Wunused-value -Wsequence-point " MORE_WARNINGS
#define POINTS_TO_BUG                                                                              \
    "\\[-W([a-z-]*uninitialized|return-type|array-bounds=?|format=?|misleading-indentation|"       \
    "empty-body|unused-value|sequence-point|unsequenced|implicit-function-declaration|"            \
    "int-conversion|incompatible-pointer-types|return-local-addr|div-by-zero|multichar|"           \
    "aggressive-loop-optimizations)]|assignment (used as truth|as a condition)"
#define WARNINGS_MOST 5

/* The student's other files are reached through these two, so no message has the grader's paths. */
#define OWN_FILE "((renamed|beside)/[^:\n]*)"
#define PLACE "(submission[.]c|" OWN_FILE "):([0-9]+)"

#define OF_THE_LINKER "undefined reference|multiple definition"
#define ERROR_LINE "^.*(error: |" OF_THE_LINKER ")"
#define NO_ROOM                                                                                    \
    "No space left on device|Disk quota exceeded|File size limit exceeded|File too large|"         \
    "out of memory|Cannot allocate memory|memory exhausted|failed to map segment|cannot fork"

/* A student's own getline or index clashes with the GNU library's, unless the C is strict. */
static const char *const WAYS[] = {"",           "-std=gnu99",          "-std=c99",
                                   "-std=gnu89", "-std=gnu99 " LENIENT, "-std=c99 " LENIENT};

typedef struct {
    bool has_built;
    const char *messages;
} Attempt;

void link_own_files(const char *path, Aliases aliases)
{
    const char *whole = real_path(path);

    if (mkdir("renamed", 0700) != 0 ||
        symlink(format("%.*s", (int)(base_name(whole) - whole), whole), "beside") != 0)
        give_up("the scratch folder could not be written: %s", strerror(errno));
    for (const Alias *alias = aliases.at; alias < aliases.at + aliases.count; alias++)
        if (symlink(alias->path, format("renamed/%s", alias->name)) != 0 && errno == ENOSPC)
            give_up("the scratch folder could not be written: %s", strerror(errno));
}

const char *place_in_source(const char *text)
{
    const char *header = capture(text, PLACE, 2), *line = capture(text, PLACE, 4);

    if (line == NULL)
        return NULL;
    return header != NULL ? format("%s, line %s", base_name(header), line)
                          : format("line %s", line);
}

static void write_submission(const Source *source, const char *more_code)
{
    Text text = {0};

    add_bytes(&text, source->text, source->length);
    add(&text, "\n%s", more_code);
    write_scratch("submission.c", text.bytes, text.length);
}

/* A line of the source that the compiler quotes is never its own complaint. */
static Attempt compile(const char *before, const char *after)
{
    const char *script = format(
        "cd .. && exec $CC %s -iquote renamed -iquote beside "
        "-o program submission.c %s",
        before, after);
    Text output = {0};
    Attempt attempt = {.has_built = run_script(script, &output)};
    Strings lines = split_lines(chars(&output));

    attempt.messages = chars(&output);
    for (int i = 0; i < lines.count && !attempt.has_built; i++)
        if (find(lines.at[i], NO_ROOM, 0) != NULL && find(lines.at[i], "^ |#error", 0) == NULL)
            give_up("the compiler could not work: %s", safe(lines.at[i]));
    return attempt;
}

/* A message as "line 12: ...", without the names of the marker's own copies. */
static const char *plain_message(const char *start)
{
    const char *line = format("%.*s", (int)strcspn(start, "\n"), start);
    const char *place = place_in_source(line);
    const char *text = capture(line, "(error: |warning: )(.*)", 2);
    const char *of_linker = capture(line, "(" OF_THE_LINKER ")[^;]*", 0);

    if (of_linker != NULL)
        return of_linker;
    if (place != NULL && text != NULL)
        return format("%s: %s", place, text);
    return line;
}

/* With -H the compiler lists each file that it includes, after dots. */
Source included_files(const Source *source)
{
    Strings lines = {0}, paths = {0};
    Text text = {0};

    write_submission(source, "");
    if (find(source->code, "#[ \t]*include[ \t]*\"", 0) != NULL)
        lines = split_lines(compile("-w -E -H", "").messages);
    for (int i = 0; i < lines.count; i++)
        if (find(lines.at[i], "^[.]+ " OWN_FILE, 0) != NULL)
            add_once(&paths, real_path(capture(lines.at[i], "^[.]+ " OWN_FILE, 1)));
    for (int i = 0; i < paths.count; i++) {
        read_file(paths.at[i], &text);
        add(&text, "\n");
    }
    return make_source(chars(&text), text.length);
}

/* The #include lines are left out, so that a header which this system lacks does no harm. */
Source as_compiled(const Source *source, const Source *included)
{
    const char *both = format("%s\n%s", included->text, source->text);
    Text text = {0};

    write_scratch("both.c", both, strlen(both));
    run_script(
        "sed 's/#[[:blank:]]*include[[:blank:]]*[\"<][^\">]*.//' ../both.c | $CC -E -P -w -x c - "
        "2>/dev/null",
        &text);
    return make_source(chars(&text), text.length);
}

static const char *first_error(Attempt attempt)
{
    const char *error = find(attempt.messages, ERROR_LINE, 0);

    if (attempt.has_built)
        return NULL;
    if (error == NULL && *last_line(attempt.messages) == '\0')
        return "the compiler failed without a message";
    return shortened(plain_message(error != NULL ? error : last_line(attempt.messages)), 300);
}

static Strings errors_of(Attempt attempt)
{
    Strings lines = split_lines(attempt.messages), errors = {0};

    for (int i = 0; i < lines.count; i++)
        if (find(lines.at[i], ERROR_LINE, 0) != NULL)
            PUSH(errors, shortened(plain_message(lines.at[i]), 300));
    return errors;
}

static bool is_in_all(const char *error, const Attempt attempts[])
{
    for (int i = 0; i < COUNT(WAYS); i++)
        if (!has_string(errors_of(attempts[i]), error))
            return false;
    return true;
}

/* An error that no dialect accepts. If one of them has compiled the file, only the linker's are. */
static const char *error_of_all(const Attempt attempts[])
{
    Strings errors = errors_of(attempts[0]);

    for (int i = 0; i < COUNT(WAYS); i++)
        if (find(attempts[i].messages, OF_THE_LINKER, 0) != NULL)
            return first_error(attempts[i]);
    for (int i = 0; i < errors.count; i++)
        if (is_in_all(errors.at[i], attempts))
            return errors.at[i];
    return first_error(attempts[COUNT(WAYS) - 1]);
}

/* Returns whether it builds that way, as it is or with -lm. */
static bool try_ansi(Builds *builds)
{
    Attempt attempt = compile(ANSI, "");

    if (!attempt.has_built && strstr(attempt.messages, "undefined reference") != NULL) {
        attempt = compile(ANSI, "-lm");
        builds->needs_math_library = attempt.has_built;
    }

    const char *extension = find(attempt.messages, REFUSED_BY_GCC, 0);

    builds->ansi_error = extension != NULL ? plain_message(extension) : first_error(attempt);
    if (builds->ansi_error == NULL)
        builds->pedantic_error = first_error(compile("-ansi -pedantic-errors -fsyntax-only", ""));
    return attempt.has_built;
}

Builds try_builds(const Source *source, bool wants_ansi)
{
    Builds builds = {0};
    Attempt attempts[COUNT(WAYS)];

    write_submission(source, "");
    if (wants_ansi && try_ansi(&builds))
        builds.flags = "-ansi";
    for (int i = 0; i < COUNT(WAYS) && builds.flags == NULL; i++) {
        attempts[i] = compile(format("-w %s", WAYS[i]), "-lm");
        if (attempts[i].has_built)
            builds.flags = WAYS[i];
    }
    if (builds.flags == NULL)
        builds.error = error_of_all(attempts);
    return builds;
}

const char *build_for_play(const char *flags, const Source *source, const char *more_code,
                           bool is_sanitized)
{
    const char *all = format("%s " FOR_PLAY " %s", flags, is_sanitized ? SANITIZERS : "");

    write_submission(source, more_code);
    return first_error(compile(all, "\"$SCRATCH/shim.o\" -lm"));
}

const char *build_plainly(const char *flags, const Source *source)
{
    write_submission(source, "");
    return first_error(compile(format("%s -w", flags), "\"$MARKER/shim/plain.c\" -lm"));
}

Strings find_warnings(const char *flags, const Source *source)
{
    Strings warnings = {0};

    write_submission(source, "");

    Attempt attempt = compile(format("%s " WARNINGS " -c", flags), "");
    Strings lines = split_lines(attempt.messages);

    for (int i = 0; i < lines.count && warnings.count < WARNINGS_MOST; i++) {
        const char *line = lines.at[i];
        const char *option = strstr(line, " [-W");

        if (option != NULL && find(line, "^" PLACE ".*warning: ", 0) != NULL &&
            find(line, POINTS_TO_BUG, 0) != NULL)
            add_once(&warnings, plain_message(format("%.*s", (int)(option - line), line)));
    }
    return warnings;
}
