#include "observe/observe.h"

#include <ctype.h>
#include <string.h>

#define ASIDES_MOST 4 /* after one entry */

const char *label_of(char first, int index)
{
    if (isdigit((unsigned char)first))
        return format("%d", first - '0' + index);
    return format("%c", first + index);
}

/* The two halves in the order in which they are typed. */
static Strings halves_of(const Notation *notation, int column, int row)
{
    Strings halves = {0};

    if (notation->is_row_first)
        PUSH(halves, label_of(notation->first_row, row));
    PUSH(halves, label_of(notation->first_column, column));
    if (notation->first_row != NO_ROW && !notation->is_row_first)
        PUSH(halves, label_of(notation->first_row, row));
    return halves;
}

static bool takes_two_lines(const Notation *notation)
{
    return notation->first_row != NO_ROW && strcmp(notation->between, "\n") == 0;
}

const char *name_of_entry(const Notation *notation, int column, int row)
{
    const char *between = takes_two_lines(notation) ? " " : notation->between;

    return join(halves_of(notation, column, row), between);
}

char first_letter_label(const char *text)
{
    const char *label = find_in_any_case(text, "(a)[^a-z0-9\n]*b[^a-z0-9\n]*c[^a-z0-9\n]*d", 1);

    if (label == NULL)
        label = find_in_any_case(text, "^[^a-z0-9\n]*(a)[^a-z].*\n(.*\n)?[^a-z0-9\n]*b[^a-z]", 1);
    return label != NULL ? *label : '\0';
}

const char *pattern_of(const char *line)
{
    char *pattern = allocate(strlen(line)), *end = pattern;

    for (; *line != '\0'; line++) {
        if (!isdigit((unsigned char)*line))
            *end++ = *line;
        else if (!isdigit((unsigned char)line[1]))
            *end++ = '#';
    }
    return pattern;
}

bool is_pause(const char *prompt)
{
    if (find_in_any_case(
            prompt, "(press|hit).*(enter|return|key)[^a-z]*(to (cont|start|begin|play|see)|for )",
            0))
        return true;
    return find_in_any_case(
               prompt, "^[^a-z]*(press|hit)[^a-z]*(enter|return|any key)[^a-z]*$|['<[]enter[]'>]",
               0) &&
           !find_in_any_case(prompt, "col|row|mov|num|name|[0-9]", 0);
}

/* What a prompt between two moves offers, where that is no move: Enter alone, or a no. */
static const char *answer_to_aside(const char *prompt)
{
    static const char *last_plain_prompt = ""; /* most prompts repeat, and patterns are slow */

    if (strcmp(prompt, last_plain_prompt) == 0)
        return NULL;
    if (is_pause(prompt))
        return "";
    if (find_in_any_case(prompt, "(^|[^a-z])y(es)?('? or '?| */ *|:yes +)no?([^a-z]|$)", 0))
        return "n";
    last_plain_prompt = prompt;
    return NULL;
}

static Reply answer_asides(Run *run, Reply reply, int wish)
{
    for (int i = 0; i < ASIDES_MOST && reply.outcome == WAITING; i++) {
        const char *answer = answer_to_aside(last_line(reply.text));

        if (answer == NULL)
            break;

        Reply next = send_line(run, answer, wish);

        if (next.outcome == WAITING && strcmp(last_line(next.text), last_line(reply.text)) == 0 &&
            *answer == 'n')
            next = join_replies(next, send_line(run, "N", wish));
        reply = join_replies(reply, next);
    }
    return reply;
}

Reply open_game(Run *run, const Program *program, const Manners *manners, int number)
{
    Reply reply = start_run(run, program, number);

    for (int i = 0; i < manners->answers.count && reply.outcome == WAITING; i++)
        reply = join_replies(reply, send_line(run, manners->answers.at[i], NO_WISH));
    return reply;
}

bool asks_for_second_half(const Manners *manners, const Reply *reply)
{
    return reply->outcome == WAITING && manners->second_prompts.count > 0 &&
           has_string(manners->second_prompts, pattern_of(last_line(reply->text)));
}

/* The second half of an invalid entry is typed only if it is asked for, since a program that has
 * refused the first would take it for a new move. */
static Reply type_on_two_lines(Run *run, Manners *manners, Entry entry)
{
    Strings halves = halves_of(&manners->notation, entry.column, entry.row);
    Reply first = send_line(run, halves.at[0], NO_WISH);

    if (first.outcome != WAITING || (entry.is_invalid && !asks_for_second_half(manners, &first)))
        return first;

    Reply second = send_line(run, halves.at[1], entry.wish);

    /* A prompt that comes after both halves does not ask for the second. */
    if (strcmp(last_line(first.text), last_line(second.text)) != 0 && !entry.is_invalid)
        add_once(&manners->second_prompts, pattern_of(last_line(first.text)));
    return join_replies(first, second);
}

Reply type_entry(Run *run, Manners *manners, Entry entry)
{
    const Notation *notation = &manners->notation;
    Reply reply;

    if (takes_two_lines(notation))
        reply = type_on_two_lines(run, manners, entry);
    else
        reply = send_line(run, name_of_entry(notation, entry.column, entry.row), entry.wish);
    if (manners->reads_ahead && reply.outcome == WAITING)
        reply = join_replies(reply, interrupt_read(run, entry.wish));
    return answer_asides(run, reply, entry.wish);
}
