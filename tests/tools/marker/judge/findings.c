#include "judge/judge.h"

#include <string.h>

const char *const REQUIREMENT_NAMES[] = {"builds", "header",    "found_winner", "start",  "moves",
                                         "flips",  "guards",    "computer",     "greedy", "result",
                                         "sizes",  "functions", "spelling"};
const char *const VERDICT_NAMES[] = {"skip", "ok", "look", "FAIL"};

Requirement requirement_of(Kind kind)
{
    static const struct {
        Kind first;
        Requirement requirement;
    } GROUPS[] = {{CANNOT_BE_CALLED, FOUND_WINNER},
                  {START_TROUBLE, START},
                  {OTHER_ASSIGNMENT, MOVES},
                  {WRONG_FLIPS, FLIPS},
                  {LEGAL_REFUSED, GUARDS},
                  {NO_COMPUTER, COMPUTER},
                  {NOT_GREEDY, GREEDY},
                  {END_TROUBLE, RESULT}};
    int i = COUNT(GROUPS) - 1;

    while (GROUPS[i].first > kind)
        i--;
    return GROUPS[i].requirement;
}

static bool is_shorter(const Finding *one, const Finding *another)
{
    return one->typed != NULL && another->typed != NULL &&
           strlen(one->typed) < strlen(another->typed);
}

void note(Findings *findings, Kind kind, Finding finding)
{
    Finding *known = &findings->of[kind];

    if (finding.verdict > known->verdict ||
        (finding.verdict == known->verdict && is_shorter(&finding, known)))
        *known = finding;
}
