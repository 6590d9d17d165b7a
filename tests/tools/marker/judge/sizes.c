#include "judge/judge.h"

bool can_edit_sizes(const Observations *seen)
{
    const Assignment *assignment = seen->assignment;

    return find_constant(&seen->source, assignment->size_name) != NULL &&
           (assignment->length_name == NULL ||
            find_constant(&seen->source, assignment->length_name) != NULL);
}

bool is_new_fault(const Stage *first, const Stage *stage, Kind kind)
{
    for (Kind shown = FIRST_KIND; shown < KINDS; shown++)
        if (has_fault(&first->findings, shown) && is_listed(FAULTS[shown].returns_as, kind))
            return false;
    return stage->findings.of[kind].verdict > first->findings.of[kind].verdict;
}

static const char *name_of_size(const Assignment *assignment, const Setup *setup)
{
    if (assignment->length_name == NULL)
        return format("%s %d", assignment->size_name, setup->size);
    return format("%s %d, %s %d", assignment->size_name, setup->size, assignment->length_name,
                  setup->length);
}

static bool has_any_fail(const Findings *findings)
{
    for (Kind kind = FIRST_KIND; kind < KINDS; kind++)
        if (findings->of[kind].verdict == FAIL)
            return true;
    return false;
}

/* Could the handout's size have shown this kind? If not, the size may not be its cause. */
static bool was_tried(const Tally *tally, const Fault *fault)
{
    if (fault->needs_entry != LEGAL)
        return tally->refusals[fault->needs_entry] > 0;
    return !fault->needs_endings ||
           (tally->endings[X_WINS] > 0 && tally->endings[O_WINS] > 0 && tally->endings[TIE] > 0);
}

/* The gravest new finding of one size, if there is any. Its others mostly follow from it. */
static Finding new_finding(const Observations *seen, const Stage *stage)
{
    Finding gravest = {0};

    if (stage->obstacle != NULL)
        return (Finding){.verdict = FAIL,
                         .cause = format("it does not build: %s", stage->obstacle),
                         .command = stage->command};
    for (Kind kind = FIRST_KIND; kind < KINDS; kind++) {
        Finding finding = stage->findings.of[kind];

        if (asks_of(requirement_of(seen->assignment, kind), seen->assignment) == NULL ||
            !is_new_fault(&seen->first, stage, kind))
            continue;
        if (!was_tried(&seen->first.findings.tally, &FAULTS[kind]))
            lower_to_look(&finding, "no game at the handout's size got that far");
        else if (has_fault(&seen->first.findings, kind))
            lower_to_look(&finding, "the handout's size may have this fault too");
        if (finding.verdict > gravest.verdict)
            gravest = finding;
    }
    return gravest;
}

Finding judge_sizes(const Observations *seen)
{
    Finding gravest = {0};
    Strings tried = {0}, unfinished = {0};

    for (int i = 0; i < seen->others.count; i++) {
        const Stage *stage = &seen->others.at[i];
        const char *name = name_of_size(seen->assignment, &stage->setup);
        Finding finding = new_finding(seen, stage);

        if (finding.verdict > gravest.verdict) {
            gravest = finding;
            gravest.cause = format("with %s, %s", name, finding.cause);
        }
        PUSH(tried, name);
        if (stage->findings.tally.games == 0)
            PUSH(unfinished, name);
    }
    if (gravest.verdict != SKIP)
        return gravest;
    if (!can_edit_sizes(seen))
        return verdict_with(SKIP, "the constants could not be found, to edit them");
    if (!seen->first.is_followed)
        return blocked(seen);
    return ok_if(
        unfinished.count == 0,
        format("%s with %s",
               has_any_fail(&seen->first.findings) ? "nothing else fails" : "all this holds",
               join(tried, "; ")),
        format("no game could be followed to its end with %s", join(unfinished, "; ")));
}
