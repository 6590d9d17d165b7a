#include "judge/judge.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_FUNCTION 10

static Finding shown_by(const Observations *seen, const char *flags, Verdict verdict,
                        const char *cause)
{
    return (Finding){
        .verdict = verdict, .cause = cause, .command = format("gcc %s%s\n", flags, seen->file)};
}

Finding judge_builds(const Observations *seen)
{
    Builds builds = seen->builds;
    const char *ansi = seen->assignment->must_be_ansi ? "-ansi " : "";

    if (seen->source.is_utf16)
        return shown_by(
            seen, ansi, FAIL,
            "it is saved as UTF-16, which gcc does not read; iconv -f UTF-16 converts it");
    if (builds.error != NULL)
        return shown_by(seen, ansi, FAIL, builds.error);
    if (!seen->assignment->must_be_ansi)
        return verdict_with(OK,
                            *builds.flags == '\0' ? "as C" : format("as C, with %s", builds.flags));
    if (builds.ansi_error != NULL)
        return shown_by(seen, ansi, FAIL, format("with -ansi: %s", builds.ansi_error));
    if (builds.needs_math_library)
        return shown_by(
            seen, ansi, LOOK,
            "it compiles with -ansi, but links only if -lm is added for the math library");
    if (builds.pedantic_error != NULL)
        return shown_by(
            seen, "-ansi -pedantic-errors ", LOOK,
            format("with -ansi, but not with -pedantic-errors too: %s", builds.pedantic_error));
    return verdict_with(OK, "with -ansi");
}

/* The number that a constant has before the first function's body, or -1. */
static int value_at_beginning(const Source *source, const char *name)
{
    const char *digits = find_constant(source, name);
    const char *body = find(source->code, "[)][ \t\n]*[{]", 0);

    return digits != NULL && (body == NULL || digits < body) ? atoi(digits) : -1;
}

/* Only the wording of its first words may differ, for a look. */
static Finding judge_first_line(const Assignment *assignment, const Source *source)
{
    const char *text = source->text + (strncmp(source->text, "\357\273\277", 3) == 0 ? 3 : 0);
    const char *line = format("%.*s", (int)strcspn(text, "\n"), text);
    bool is_close = find_in_any_case(line, "MCS.?260.*Project.*(Five|5).*by +[^ <*]", 0) != NULL;

    if (find_in_any_case(line, "^[ \t]*/[*/]+[ \t]*MCS +260 +Project +Five +by +[^ <*]", 0) != NULL)
        return verdict_with(OK, "");
    return verdict_with(
        is_close ? LOOK : FAIL,
        format("the first line should be like /* %s <Author> */, with a name, and is \"%s\"",
               assignment->first_line, shortened(line, 80)));
}

static Finding judge_constant(const Observations *seen, const char *name, int wanted)
{
    int value = value_at_beginning(&seen->source, name);

    if (value < 0 && value_at_beginning(&seen->included, name) == wanted)
        return verdict_with(
            LOOK, format("%s is defined in an included file, and not at the beginning of this one",
                         name));
    if (value < 0)
        return verdict_with(
            FAIL, format("the beginning should define %s as %d, and does not", name, wanted));
    if (value != wanted)
        return verdict_with(FAIL,
                            format("%s is %d, and should be %d; the other checks set it to %d",
                                   name, value, wanted, wanted));
    if (seen->assignment->must_use_define && !is_macro(&seen->source, name))
        return verdict_with(
            FAIL,
            format("the handout asks for the line \"#define %s %d\", and %s is set in another way",
                   name, wanted, name));
    return verdict_with(OK, "");
}

Finding judge_header(const Observations *seen)
{
    const Assignment *assignment = seen->assignment;
    const Plan *plan = &assignment->game->plans[0];
    Finding parts[3] = {{0}};
    Verdict verdict = OK;
    Strings faults = {0};

    if (assignment->first_line != NULL)
        parts[0] = judge_first_line(assignment, &seen->source);
    parts[1] = judge_constant(seen, assignment->size_name, plan->size);
    if (assignment->length_name != NULL)
        parts[2] = judge_constant(seen, assignment->length_name, plan->length);
    for (int i = 0; i < COUNT(parts); i++) {
        if (parts[i].verdict > OK)
            PUSH(faults, parts[i].cause);
        if (parts[i].verdict > verdict)
            verdict = parts[i].verdict;
    }
    if (faults.count > 0)
        return verdict_with(verdict, join(faults, "; "));
    if (assignment->length_name == NULL)
        return verdict_with(OK, format("%s is %d", assignment->size_name, plan->size));
    return verdict_with(OK, format("the first line, #define %s %d and #define %s %d",
                                   assignment->size_name, plan->size, assignment->length_name,
                                   plan->length));
}

static int longer_first(const void *one, const void *another)
{
    const Function *a = one, *b = another;

    return a->lines != b->lines ? b->lines - a->lines : strcmp(a->name, b->name);
}

#define FUNCTIONS_NAMED 5 /* outside the student's page */

static Finding name_long_functions(Strings all)
{
    const char *start = format("more than %d lines of code: ", LONGEST_FUNCTION);
    Finding finding = verdict_with(LOOK, format("%s%s", start, join(all, ", ")));

    if (all.count > FUNCTIONS_NAMED) {
        finding.long_cause = finding.cause;
        finding.cause =
            format("%s%s, and %d more", start, join((Strings){all.at, FUNCTIONS_NAMED}, ", "),
                   all.count - FUNCTIONS_NAMED);
    }
    return finding;
}

Finding judge_functions(const Observations *seen)
{
    Functions functions = functions_of(&seen->compiled);
    Strings long_ones = {0};

    if (functions.count == 0)
        return verdict_with(LOOK, "no function was found");
    qsort(functions.at, (size_t)functions.count, sizeof *functions.at, longer_first);
    for (int i = 0; i < functions.count && functions.at[i].lines > LONGEST_FUNCTION; i++)
        PUSH(long_ones, format("%s has %d", functions.at[i].name, functions.at[i].lines));
    if (long_ones.count > 0)
        return name_long_functions(long_ones);
    return verdict_with(OK, format("%d functions, none with more than %d lines of code",
                                   functions.count, LONGEST_FUNCTION));
}

/* Only one space may stand between the two, since wider gaps line up the columns of a table. */
static const char *doubled_word(const char *string)
{
    for (const char *space = strchr(string, ' '); space != NULL; space = strchr(space + 1, ' ')) {
        const char *start = space;

        while (start > string && isalpha((unsigned char)start[-1]))
            start--;

        size_t length = (size_t)(space - start);
        bool is_word = strspn(start, "XOxo") < length && (length > 1 || *start == 'a');

        if (is_word && strncasecmp(start, space + 1, length) == 0 &&
            !isalpha((unsigned char)space[1 + length]))
            return format("%.*s", (int)(2 * length + 1), start);
    }
    return NULL;
}

Finding judge_spelling(const Observations *seen)
{
    const char *unknown_words = seen->unknown_words;
    Strings strings = strings_of(&seen->compiled), faults = {0};

    if (unknown_words != NULL && *unknown_words != '\0')
        PUSH(faults, format("not in the dictionary: %s", shortened(unknown_words, 200)));
    for (int i = 0; i < strings.count; i++)
        if (doubled_word(strings.at[i]) != NULL)
            add_once(&faults, format("a word is doubled: \"%s\"", doubled_word(strings.at[i])));
    if (faults.count > 0)
        return verdict_with(LOOK, join(faults, "; "));
    if (unknown_words == NULL)
        return verdict_with(SKIP,
                            "this system has neither aspell nor a word list; no word is doubled");
    return verdict_with(OK,
                        "the words of its strings are in the dictionary; grammar is not checked");
}
