/* Gathers the findings under each requirement. Every fault is told, the gravest first. */
#include "judge/judge.h"

Finding verdict_with(Verdict verdict, const char *cause)
{
    return (Finding){.verdict = verdict, .cause = cause};
}

Finding ok_if(bool is_earned, const char *evidence, const char *lack)
{
    if (is_earned)
        return verdict_with(OK, evidence);
    return (Finding){.verdict = LOOK, .cause = lack, .advice = "try it yourself"};
}

void add_remark(Finding *finding, const char *remark)
{
    if (remark != NULL)
        finding->remark =
            finding->remark != NULL ? format("%s; %s", finding->remark, remark) : remark;
}

Finding blocked(const Observations *seen)
{
    const char *name = seen->builds.flags == NULL ? "builds" : "moves";

    for (Kind kind = FIRST_KIND; kind < KINDS; kind++)
        if (FAULTS[kind].can_block && has_fault(&seen->first.findings, kind))
            name = requirement_of(seen->assignment, kind)->name;
    return verdict_with(SKIP, format("blocked by %s", name));
}

static bool is_off_board(Kind kind)
{
    return FAULTS[kind].needs_entry == OFF_BOARD;
}

/* One stray access shows in many ways, so each line that a sanitizer names is told once. An entry
 * off the board is told apart, since it shows that a guard is missing. */
static bool is_new_complaint(const Findings *findings, Kind kind)
{
    Strings places = {0};

    for (Kind earlier = FIRST_KIND; earlier < kind; earlier++)
        if (findings->of[earlier].complaint != NULL && is_off_board(earlier) == is_off_board(kind))
            PUSH(places, findings->of[earlier].complaint);
    return findings->of[kind].complaint != NULL &&
           !has_string(places, findings->of[kind].complaint);
}

static void add_faults(Row *row, const Observations *seen, Verdict verdict)
{
    for (Kind kind = FIRST_KIND; kind < KINDS; kind++)
        if (requirement_of(seen->assignment, kind) == row->requirement &&
            seen->first.findings.of[kind].verdict == verdict)
            PUSH(*row, seen->first.findings.of[kind]);
}

/* Of the games with the sanitizers, only their complaints count. */
static void add_complaints(Row *row, const Observations *seen)
{
    for (Kind kind = FIRST_KIND; kind < KINDS; kind++)
        if (requirement_of(seen->assignment, kind) == row->requirement &&
            is_new_complaint(&seen->sanitized.findings, kind))
            PUSH(*row, seen->sanitized.findings.of[kind]);
}

static bool can_be_tried(const Requirement *requirement, const Observations *seen)
{
    if (requirement->needs == NEEDS_GAMES)
        return seen->first.is_followed;
    if (requirement->needs == NEEDS_BUILD)
        return seen->builds.flags != NULL;
    return !seen->source.is_utf16 || requirement == REQUIREMENTS; /* builds says so */
}

Row row_for(const Requirement *requirement, const Observations *seen)
{
    Row row = {.requirement = requirement};

    add_faults(&row, seen, FAIL);
    add_faults(&row, seen, LOOK);
    add_complaints(&row, seen);
    if (row.count == 0)
        PUSH(row, can_be_tried(requirement, seen) ? requirement->judge(seen) : blocked(seen));
    if (requirement->remark != NULL && row.at[0].verdict != SKIP)
        add_remark(&row.at[0], requirement->remark(seen));
    return row;
}
