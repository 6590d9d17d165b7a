/* The commands with which a student can see a fault for themselves. */
#include "marking/marking.h"

#include <stdlib.h>
#include <string.h>

#define COMMAND_WIDTH 66

const char *for_shell(const char *name)
{
    const char *clean = format("%s%s", *name == '-' ? "./" : "", safe(name));
    Text quoted = {0};

    if (find(clean, "^[A-Za-z0-9_./+-]+$", 0) != NULL)
        return clean;
    for (const char *c = clean; *c != '\0'; c++)
        add(&quoted, "%s", *c == '\'' ? "'\\''" : format("%c", *c));
    return format("'%s'", chars(&quoted));
}

/* An option for sed that gives the constant that value, or "" if it has it. */
static const char *edit_of(const Source *source, const char *name, int value)
{
    const char *digits = name != NULL ? find_constant(source, name) : NULL;
    int line = 1;

    if (digits == NULL || atoi(digits) == value)
        return "";
    for (const char *c = source->code; c < digits; c++)
        if (*c == '\n')
            line++;

    const char *start = digits;

    while (strncmp(start, name, strlen(name)) != 0)
        start--;

    const char *lead = format("%.*s", (int)(digits - start), start);

    return format(" -e '%ds/%s%d/%s%d/'", line, lead, atoi(digits), lead, value);
}

Recipe recipe_for(const Observations *seen, const Setup *setup, bool is_sanitized)
{
    const char *edits =
        format("%s%s", edit_of(&seen->source, seen->assignment->size_name, setup->size),
               edit_of(&seen->source, seen->assignment->length_name, setup->length));
    const char *flags = seen->builds.flags;
    Recipe recipe = {.edit = "", .file = seen->file};

    recipe.compiler = format("gcc%s%s%s", *flags != '\0' ? " " : "", flags,
                             is_sanitized ? " -g -fsanitize=address,undefined" : "");
    if (*edits != '\0') {
        recipe.edit = format("sed%s %s >resized.c\n", edits, seen->file);
        recipe.file = "resized.c";
    }
    return recipe;
}

/* Each item after a space, or after the line break where the line is full. */
static void add_items(Text *command, Strings items, const char *form, const char *line_break)
{
    for (int i = 0; i < items.count; i++) {
        const char *item = format(form, safe(items.at[i]));

        if (strlen(last_line(chars(command))) + strlen(item) > COMMAND_WIDTH)
            add(command, "%s", line_break);
        add(command, " %s", item);
    }
}

/* With the same numbers from rand, the computer makes the same moves. */
static void add_dice(Text *command, const char *draws)
{
    Strings numbers = split_lines(draws);

    add(command, "echo 'int rand(void) { static int i, drawn[] = {");
    add_items(command, numbers, "%s,", "\n ");
    add(command, " };\n  return i < %d ? drawn[i++] : i++; }' >same_dice.c\n", numbers.count);
}

/* The lines are the marker's own, and have no quote in them. The keyboard takes over after them. */
static void add_typing(Text *command, const char *typed)
{
    if (*typed != '\0') {
        add(command, "(printf '%%s\\n'");
        add_items(command, split_lines(typed), "'%s'", " \\\n ");
        add(command, "; cat) | ");
    }
    add(command, "./a.out\n");
}

const char *command_for(Recipe recipe, const Finding *finding)
{
    Text command = {0};

    add(&command, "%s", recipe.edit);
    if (finding->caller != NULL) {
        add(&command, "echo '%s' >one_call.c\n", finding->caller);
        add(&command, "%s -Dmain=old_main -include %s one_call.c -lm\n./a.out\n", recipe.compiler,
            recipe.file);
        return chars(&command);
    }
    if (finding->draws != NULL)
        add_dice(&command, finding->draws);
    add(&command, "%s %s%s -lm\n", recipe.compiler, recipe.file,
        finding->draws != NULL ? " same_dice.c" : "");
    if (finding->typed != NULL)
        add_typing(&command, finding->typed);
    return chars(&command);
}
