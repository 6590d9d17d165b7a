#include "judge/judge.h"

#include <string.h>

#define ABOUT_LINES ENDS_EARLY, WIN_UNNOTICED, WRONG_RESULT, UNTOLD, VAGUE

/* clang-format off */
const Fault FAULTS[KINDS] = {
    [CANNOT_BE_CALLED] = {"found_winner", .verdict = FAIL},
    [WRONG_RETURN]     = {"found_winner", .verdict = FAIL, .returns_as = {ABOUT_LINES}},

    [START_TROUBLE]    = {"start", .verdict = FAIL, .or_else = "moves", .can_block = true},
    [START_PIECES]     = {"start", .verdict = FAIL, .is_departure = true},
    [START_PLACE]      = {"start", .verdict = FAIL, .is_departure = true},
    [START_ASTRAY]     = {"start", .verdict = FAIL, .is_departure = true,
                          .returns_as = {START_PIECES, START_PLACE}},
    [FIRST_MOVER]      = {"start", .verdict = FAIL, .is_departure = true},
    [START_UNSHOWN]    = {"start", .verdict = LOOK},

    [OTHER_ASSIGNMENT] = {"moves", .verdict = LOOK},
    [READS_AHEAD]      = {"moves", .verdict = FAIL, .is_departure = true},
    [SHAPE]            = {"moves", .verdict = FAIL, .is_departure = true},
    [UPSIDE_DOWN]      = {"moves", .verdict = FAIL, .is_departure = true},
    [ROW_FIRST]        = {"moves", .verdict = FAIL, .is_departure = true},
    [LABELS]           = {"moves", .verdict = FAIL},
    [MOVE_TROUBLE]     = {"moves", .verdict = FAIL, .can_block = true},
    [MISPLACED]        = {"moves", .verdict = FAIL},
    [WRONG_SIDE]       = {"moves", .verdict = FAIL},
    [WRONG_PROMPT]     = {"moves", .verdict = FAIL},
    [NO_LAST_BOARD]    = {"moves", .verdict = FAIL},
    [FIXED_RANGE]      = {"moves", .verdict = FAIL},
    [WRONG_RANGE]      = {"moves", .verdict = LOOK, .returns_as = {FIXED_RANGE}},
    [OTHER_NOTATION]   = {"moves", .verdict = LOOK, .is_departure = true},
    [OTHER_TOKENS]     = {"moves", .verdict = LOOK, .is_departure = true},
    [BOARD_UNSHOWN]    = {"moves", .verdict = FAIL, .outranks = {LEGAL_REFUSED}},
    [LATE_REPLY]       = {"moves", .verdict = LOOK, .is_departure = true},
    [CANNOT_FOLLOW]    = {"moves", .verdict = LOOK, .can_block = true},

    [WRONG_FLIPS]      = {"flips", .verdict = FAIL},
    [EMPTY_FLIPPED]    = {"flips", .verdict = FAIL, .outranks = {COMPUTER_COUNT},
                          .returns_as = {WRONG_FLIPS, COMPUTER_COUNT}},

    [MUST_FLIP]        = {"guards", .verdict = FAIL, .is_departure = true, .outranks = {LEGAL_REFUSED},
                          .returns_as = {LEGAL_REFUSED}},
    [LEGAL_REFUSED]    = {"guards", .verdict = FAIL},
    [OFF_BOARD_TAKEN]  = {"guards", .verdict = FAIL, .needs_entry = OFF_BOARD},
    [OCCUPIED_TAKEN]   = {"guards", .verdict = FAIL, .needs_entry = TAKEN},
    [LONE_TAKEN]       = {"guards", .verdict = FAIL, .needs_entry = LONE},

    [NO_COMPUTER]      = {"computer", .verdict = FAIL, .is_departure = true},
    [COMPUTER_TROUBLE] = {"computer", .verdict = FAIL},
    [COMPUTER_COUNT]   = {"computer", .verdict = FAIL},
    [COMPUTER_ILLEGAL] = {"computer", .verdict = FAIL},
    [NOT_RANDOM]       = {"computer", .verdict = FAIL},

    [NOT_GREEDY]       = {"greedy", .verdict = FAIL},

    [END_TROUBLE]      = {"result", .verdict = FAIL},
    [ENDS_EARLY]       = {"result", .verdict = FAIL},
    [WIN_UNNOTICED]    = {"result", .verdict = FAIL, .returns_as = {WRONG_RESULT, UNTOLD, VAGUE}},
    [FULL_UNNOTICED]   = {"result", .verdict = FAIL, .needs_endings = true},
    [WRONG_RESULT]     = {"result", .verdict = FAIL, .needs_endings = true,
                          .returns_as = {UNTOLD, VAGUE}},
    [WRONG_SCORE]      = {"result", .verdict = FAIL},
    [UNTOLD]           = {"result", .verdict = FAIL, .needs_endings = true,
                          .returns_as = {WRONG_RESULT, VAGUE}},
    [VAGUE]            = {"result", .verdict = LOOK},
    [UNSEEN_END]       = {"result", .verdict = LOOK},
    [UNFINISHED]       = {"result", .verdict = LOOK}};
/* clang-format on */

const char *const VERDICT_NAMES[] = {"skip", "ok", "look", "FAIL"};

const Requirement *requirement_of(const Assignment *assignment, Kind kind)
{
    const Requirement *requirement = requirement_called(FAULTS[kind].requirement);

    if (asks_of(requirement, assignment) == NULL && FAULTS[kind].or_else != NULL)
        return requirement_called(FAULTS[kind].or_else);
    return requirement;
}

bool is_listed(const Kind list[KINDS_LISTED], Kind kind)
{
    for (int i = 0; i < KINDS_LISTED; i++)
        if (list[i] == kind)
            return true;
    return false;
}

bool has_fault(const Findings *findings, Kind kind)
{
    return findings->of[kind].verdict != SKIP;
}

static bool is_shorter(const Finding *one, const Finding *another)
{
    return one->typed != NULL && another->typed != NULL &&
           strlen(one->typed) < strlen(another->typed);
}

void note(Findings *findings, Kind kind, Finding finding)
{
    Finding *known = &findings->of[kind];

    if (finding.verdict > FAULTS[kind].verdict)
        finding.verdict = FAULTS[kind].verdict;
    if (FAULTS[kind].is_departure)
        finding.remark = "the other checks allow for this";
    if (finding.verdict > known->verdict ||
        (finding.verdict == known->verdict && is_shorter(&finding, known)))
        *known = finding;
}

void lower_to_look(Finding *finding, const char *why)
{
    if (finding->verdict != FAIL)
        return;
    finding->verdict = LOOK;
    add_remark(finding, why);
}

void lower_outranked(Findings *findings)
{
    for (Kind kind = FIRST_KIND; kind < KINDS; kind++)
        for (Kind lesser = FIRST_KIND; lesser < KINDS && has_fault(findings, kind); lesser++)
            if (is_listed(FAULTS[kind].outranks, lesser))
                lower_to_look(
                    &findings->of[lesser],
                    format("this may follow from the fault under %s", FAULTS[kind].requirement));
}
