#include "judge/judge.h"

#include <string.h>

#define MOVES_ENOUGH 20 /* for an ok */

typedef struct {
    Finding *at;
    int count;
} FindingList;

static const char *or_nothing(const char *text)
{
    return text != NULL ? text : "";
}

Row row_of(Finding finding)
{
    return (Row){.verdict = finding.verdict,
                 .evidence = finding.moves != NULL ? format("%s (%s)", finding.cause, finding.moves)
                                                   : or_nothing(finding.cause),
                 .picture = or_nothing(finding.picture),
                 .typed = or_nothing(finding.typed),
                 .screen = or_nothing(finding.screen),
                 .replies = or_nothing(finding.replies)};
}

/* Connect-4 has no row for its start. */
static Requirement row_for(const Assignment *assignment, Kind kind)
{
    Requirement requirement = requirement_of(kind);

    return requirement == START && assignment->asks[START] == NULL ? MOVES : requirement;
}

/* The gravest finding gives the verdict and the picture, and the others follow it. */
static Row row_of_all(FindingList list)
{
    int gravest = 0;

    for (int i = 1; i < list.count; i++)
        if (list.at[i].verdict > list.at[gravest].verdict)
            gravest = i;

    Row row = row_of(list.at[gravest]);
    Strings causes = {0};

    PUSH(causes, list.at[gravest].cause);
    for (int i = 0; i < list.count; i++) {
        Finding finding = list.at[i];
        const char *same_way = strstr(finding.cause, "; the rest is marked");

        if (has_string(causes, finding.cause))
            continue;
        PUSH(causes, finding.cause);
        if (same_way != NULL)
            finding =
                (Finding){.cause = format("%.*s", (int)(same_way - finding.cause), finding.cause)};
        row.evidence = format("%s; also, %s", row.evidence, row_of(finding).evidence);
    }
    return row;
}

static Row plain_row(Verdict verdict, const char *evidence)
{
    return row_of((Finding){.verdict = verdict, .cause = evidence});
}

static Row ok_if(bool is_earned, const char *evidence, const char *lack)
{
    return is_earned ? plain_row(OK, evidence)
                     : plain_row(LOOK, format("%s; try it yourself", lack));
}

static Row guards_without_fault(const Game *game, const Tally *tally)
{
    for (EntryKind kind = OFF_BOARD; kind < ENTRY_KINDS; kind++)
        if (game->entry_kinds[kind] != NULL && tally->refusals[kind] == 0)
            return ok_if(false, "",
                         format("no game got to an entry that is %s", game->entry_kinds[kind]));
    return ok_if(tally->moves >= MOVES_ENOUGH, game->guards_that_hold,
                 "too few moves could be followed");
}

static Row computer_without_fault(const Stage *stage)
{
    const Tally *tally = &stage->findings.tally;

    if (stage->findings.of[MOVE_TROUBLE].verdict == FAIL)
        return plain_row(LOOK, "no board shows whether the trouble under moves is the computer's");
    if (stage->setup.game->has_chance)
        return ok_if(tally->picks > 0,
                     format("one token a turn, and %d picks that look random", tally->picks),
                     "too few of its moves could be followed to test them for chance");
    return ok_if(tally->computer_moves >= MOVES_ENOUGH,
                 format("a legal move in each of %d turns", tally->computer_moves),
                 "too few of its moves could be followed");
}

static Row result_without_fault(const Tally *tally)
{
    static const char *const NAMES[] = {"win for X", "win for O", "tie"};
    Strings missing = {0};

    for (int ending = 0; ending < NO_ENDING; ending++)
        if (tally->told[ending] == 0)
            PUSH(missing, NAMES[ending]);
    return ok_if(missing.count == 0,
                 format("X won %d, O won %d and %d tied, each told truly%s", tally->told[X_WINS],
                        tally->told[O_WINS], tally->told[TIE],
                        tally->scores > 0 ? ", as were the scores" : ""),
                 format("no game could be brought to a %s", join(missing, " or a ")));
}

/* The first requirement with a finding is what has kept the others from being tried. */
static const char *blocker_of(const Assignment *assignment, const Stage *stage)
{
    for (Kind kind = START_TROUBLE; kind < KINDS; kind++)
        if (stage->findings.of[kind].verdict != SKIP)
            return format("blocked by %s", REQUIREMENT_NAMES[row_for(assignment, kind)]);
    return "blocked by builds";
}

static Row row_without_fault(const Assignment *assignment, const Stage *stage,
                             Requirement requirement)
{
    const Tally *tally = &stage->findings.tally;
    const char *few = "too few moves could be followed";

    if (requirement == FOUND_WINNER && tally->calls > 0)
        return plain_row(OK, format("%d calls: every line of %d, near misses and random boards",
                                    tally->calls, stage->setup.length));
    if (!stage->is_followed)
        return plain_row(SKIP, blocker_of(assignment, stage));
    switch (requirement) {
    case START:
        return plain_row(OK, "the four pieces are in the middle, and X moves first");
    case MOVES:
        return ok_if(tally->moves >= MOVES_ENOUGH,
                     format("all %d moves, with %d games to the end", tally->moves, tally->games),
                     few);
    case FLIPS:
        return ok_if(tally->flipping_moves >= MOVES_ENOUGH,
                     format("all %d moves that flip, and those that do not", tally->flipping_moves),
                     few);
    case GUARDS:
        return guards_without_fault(stage->setup.game, tally);
    case COMPUTER:
        return computer_without_fault(stage);
    case GREEDY:
        if (stage->setup.human == BOTH)
            return plain_row(SKIP, "there is no computer");
        return ok_if(tally->greedy_choices >= MOVES_ENOUGH,
                     format("no legal move flipped more, in %d turns", tally->greedy_choices),
                     "too few of the computer's moves had the right flips, to compare them");
    case RESULT:
        return result_without_fault(tally);
    default:
        return plain_row(LOOK, "it could not be called");
    }
}

/* The source line of a sanitizer's complaint, or NULL for any other finding. */
static const char *place_of_complaint(const Finding *finding)
{
    return finding->verdict != SKIP ? capture(finding->cause, "a sanitizer says: ([^:]*)", 1)
                                    : NULL;
}

/* One stray access shows in many ways, so each line that a sanitizer names is told once. */
static FindingList findings_under(const Assignment *assignment, Requirement requirement,
                                  const Stage *first, const Stage *sanitized, Strings *told_places)
{
    FindingList list = {0};

    for (Kind kind = 0; kind < KINDS; kind++)
        if (row_for(assignment, kind) == requirement && first->findings.of[kind].verdict != SKIP)
            PUSH(list, first->findings.of[kind]);
    for (Kind kind = 0; kind < KINDS; kind++) {
        const char *place = place_of_complaint(&sanitized->findings.of[kind]);

        if (row_for(assignment, kind) == requirement && place != NULL &&
            !has_string(*told_places, place)) {
            PUSH(*told_places, place);
            if (first->findings.of[kind].verdict != FAIL)
                PUSH(list, sanitized->findings.of[kind]);
        }
    }
    return list;
}

static void add_remark(Row *row, const char *remark)
{
    if (row->verdict != SKIP)
        row->evidence = format("%s; %s", row->evidence, remark);
}

void add_rows_of_play(Marks *marks, const Stage *first, const Stage *sanitized)
{
    Strings told_places = {0};

    for (Requirement requirement = FOUND_WINNER; requirement <= RESULT; requirement++) {
        FindingList list =
            findings_under(marks->assignment, requirement, first, sanitized, &told_places);

        marks->rows[requirement] = list.count > 0
                                       ? row_of_all(list)
                                       : row_without_fault(marks->assignment, first, requirement);
    }
    if (marks->rows[FOUND_WINNER].verdict == FAIL && first->findings.tally.calls > 0 &&
        marks->rows[RESULT].verdict == FAIL)
        add_remark(&marks->rows[RESULT], "this may follow from found_winner");
    if (first->obstacle != NULL)
        marks->rows[MOVES] = plain_row(
            LOOK, format("it does not build with the marker's shim: %s", first->obstacle));
    if (sanitized->obstacle != NULL)
        add_remark(&marks->rows[MOVES], sanitized->obstacle);
    if (first->with_letter != NULL)
        add_remark(&marks->rows[GUARDS],
                   format("a letter makes it %s, though the handout asks for no guard against that",
                          first->with_letter));
}

/* A fault that the handout's size has shown may take these other shapes at another size. */
static bool is_other_shape(Kind shown, Kind kind)
{
    bool is_about_lines =
        kind == ENDS_EARLY || kind == WIN_UNNOTICED || kind == WRONG_RESULT || kind == UNTOLD;

    if (shown == WRONG_RETURN)
        return is_about_lines;
    if (shown == WIN_UNNOTICED || shown == UNTOLD)
        return kind == WRONG_RESULT;
    if (shown == WRONG_RANGE)
        return kind == FIXED_RANGE;
    return false;
}

static bool is_known(const Findings *first, Kind kind, Verdict verdict)
{
    for (Kind shown = 0; shown < KINDS; shown++)
        if (first->of[shown].verdict != SKIP && is_other_shape(shown, kind))
            return true;
    return first->of[kind].verdict >= verdict;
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
    for (Kind kind = 0; kind < KINDS; kind++)
        if (findings->of[kind].verdict == FAIL)
            return true;
    return false;
}

/* Could the handout's size have shown this kind? If not, it may have nothing to do with the size.
 */
static bool was_tried(const Tally *tally, Kind kind)
{
    if (kind >= OFF_BOARD_TAKEN && kind <= LONE_TAKEN)
        return tally->refusals[OFF_BOARD + kind - OFF_BOARD_TAKEN] > 0;
    if (kind == FULL_UNNOTICED || kind == WRONG_RESULT || kind == UNTOLD)
        return tally->endings[X_WINS] > 0 && tally->endings[O_WINS] > 0 && tally->endings[TIE] > 0;
    return true;
}

/* The gravest new finding of one size, if there is any. Its others mostly follow from it. */
static Finding new_finding(const Assignment *assignment, const Stage *first, const Stage *stage)
{
    Finding gravest = {0};

    if (stage->obstacle != NULL)
        return (Finding){.verdict = FAIL,
                         .cause = format("it does not build: %s", stage->obstacle)};
    for (Kind kind = 0; kind < KINDS; kind++) {
        Finding finding = stage->findings.of[kind];

        if (assignment->asks[row_for(assignment, kind)] == NULL || finding.verdict == SKIP ||
            is_known(&first->findings, kind, finding.verdict))
            continue;
        if (finding.verdict == FAIL && !was_tried(&first->findings.tally, kind)) {
            finding.verdict = LOOK;
            finding.cause = format("%s; no game at the handout's size got that far", finding.cause);
        }
        if (finding.verdict > gravest.verdict)
            gravest = finding;
    }
    return gravest;
}

Row row_of_sizes(const Assignment *assignment, const Stage *first, const Stage others[], int count)
{
    Finding gravest = {0};
    Strings tried = {0}, unfinished = {0};

    for (const Stage *stage = others; stage < others + count; stage++) {
        const char *name = name_of_size(assignment, &stage->setup);
        Finding finding = new_finding(assignment, first, stage);

        if (finding.verdict > gravest.verdict) {
            gravest = finding;
            gravest.cause = format("with %s, %s", name, finding.cause);
        }
        PUSH(tried, name);
        if (stage->findings.tally.games == 0)
            PUSH(unfinished, name);
    }
    if (gravest.verdict != SKIP)
        return row_of(gravest);
    if (!first->is_followed)
        return plain_row(SKIP, blocker_of(assignment, first));
    return ok_if(unfinished.count == 0,
                 format("%s with %s",
                        has_any_fail(&first->findings) ? "nothing else fails" : "all this holds",
                        join(tried, "; ")),
                 format("no game could be followed to its end with %s", join(unfinished, "; ")));
}
