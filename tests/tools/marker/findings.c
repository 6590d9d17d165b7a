/* The verdicts of one file, each with the first evidence for it. */
#include "marker.h"

#define ENTRIES_SHOWN 60 /* characters of what was typed */
#define LINES_SHOWN 24   /* of a screen */

Finding findings[REQUIREMENTS];

void withdraw(Requirement requirement)
{
    Finding *finding = &findings[requirement];

    finding->verdict = SKIP;
    clear(&finding->evidence);
    clear(&finding->picture);
    clear(&finding->input);
    clear(&finding->screen);
}

Verdict verdict_of(Requirement requirement)
{
    return findings[requirement].verdict;
}

int has_failed_in_play(void)
{
    int i, has_failed = 0;

    for (i = FOUND_WINNER; i <= RESULT; i++)
        has_failed |= findings[i].verdict == FAIL;
    return has_failed;
}

void judge(Requirement requirement, Verdict verdict, const char *evidence)
{
    Finding *finding = &findings[requirement];

    if (verdict > finding->verdict || finding->evidence.length == 0) {
        withdraw(requirement);
        finding->verdict = verdict;
        add(&finding->evidence, "%.400s", evidence);
    }
}

const char *size_name(void)
{
    if (build.assignment == PROJ5)
        return format("N %d, F %d", build.size, build.length);
    return format("BOARD_SIZE %d", build.size);
}

static void add_entries(Text *evidence)
{
    const char *entry, *rest = chars(&run.input);

    add(evidence, " (typed:");
    while (strlen(rest) > ENTRIES_SHOWN)
        next_line(&rest);
    if (rest > chars(&run.input))
        add(evidence, " ...,");
    while ((entry = next_line(&rest)) != NULL)
        add(evidence, " %s%s", *entry == '\0' ? "Enter" : entry, *rest == '\0' ? ")" : ",");
}

/* At another size, only a new fault counts. Where the handout's size has failed,
 * it may be the old one in another shape. */
static int counts_at_this_size(Requirement requirement, Verdict verdict)
{
    if (verdict_of(requirement) >= verdict)
        return 0;
    if (has_failed_in_play() && verdict_of(GREEDY) != FAIL)
        judge(SIZES, SKIP, "it cannot be told apart from what fails at the handout's size");
    return !has_failed_in_play() || verdict_of(GREEDY) == FAIL;
}

/* A fault of the last run, or with no picture one of all runs. Under the
 * sanitizers only their complaints are new. */
void blame(Requirement requirement, Verdict verdict, const char *cause, const char *picture)
{
    Finding *finding = &findings[build.is_edited ? SIZES : requirement];

    if (build.is_on_trial || verdict <= finding->verdict ||
        (build.is_sanitized && run.state != COMPLAINED) ||
        (build.is_edited && !counts_at_this_size(requirement, verdict)))
        return;
    withdraw((Requirement)(finding - findings));
    finding->verdict = verdict;
    if (build.is_edited)
        add(&finding->evidence, "with %s, %s", size_name(),
            requirement == FOUND_WINNER ? "found_winner: " : "");
    add(&finding->evidence, "%.400s", cause);
    if (picture != NULL && requirement != FOUND_WINNER && run.input.length > 0)
        add_entries(&finding->evidence);
    add(&finding->picture, "%s", picture != NULL ? picture : "");
    add_bytes(&finding->input, chars(&run.input), run.input.length);
    add_bytes(&finding->screen, chars(&run.screen), run.screen.length);
}

/* Row -1 has the labels. */
static void add_row(Text *picture, const Board *board, int row)
{
    int column, width = build.size > 10 ? 3 : 2;

    add(picture, row < 0 || build.assignment == PROJ5 ? "  " : "%2d", row + layout.first);
    for (column = 0; column < build.size; column++)
        if (row < 0)
            add(picture, "%*d", width, column + layout.first);
        else
            add(picture, "%*c", width, board->at[row * build.size + column]);
    add(picture, "   ");
}

/* The last two may be NULL. It lasts until the next call. */
const char *side_by_side(const Board *before, const Board *right, const Board *shown)
{
    static const char *const TITLES[] = {"before", "should be", "is"};
    static Text picture;
    const Board *boards[3];
    int i, row, width = 5 + build.size * (build.size > 10 ? 3 : 2);

    boards[0] = before;
    boards[1] = right;
    boards[2] = shown;
    clear(&picture);
    for (row = shown == NULL ? -1 : -2; row < build.size; row++) {
        for (i = 0; i < 3; i++)
            if (boards[i] != NULL && row == -2)
                add(&picture, "   %-*s", width - 3, TITLES[i]);
            else if (boards[i] != NULL)
                add_row(&picture, boards[i], row);
        add(&picture, "\n");
    }
    return chars(&picture);
}

static const char *last_lines(const Text *text, int count)
{
    static Text picture;
    const char *line, *rest = chars(text) + text->length;

    while (rest > chars(text) && (rest[-1] != '\n' || --count > 0))
        rest--;
    clear(&picture);
    while ((line = next_line(&rest)) != NULL)
        add(&picture, "| %.100s\n", line);
    return chars(&picture);
}

/* This and the next last until either is called again. */
const char *last_screen(void)
{
    return last_lines(&run.reply, LINES_SHOWN);
}

const char *whole_screen(void)
{
    return last_lines(&run.screen, 2 * LINES_SHOWN);
}
