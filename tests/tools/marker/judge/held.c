/* The verdict on a requirement of play under which no fault was found. An ok must be earned, and
 * says only what was tried. */
#include "judge/judge.h"

#define MOVES_ENOUGH 20
#define TOO_FEW "too few moves could be followed"

Finding judge_found_winner(const Observations *seen)
{
    int calls = seen->first.findings.tally.calls;

    if (seen->first.obstacle != NULL)
        return blocked(seen);
    return ok_if(calls > 0,
                 format("%d calls: every line of %d, near misses and random boards", calls,
                        seen->first.setup.length),
                 "it could not be called");
}

Finding judge_start(const Observations *seen)
{
    (void)seen;
    return verdict_with(OK, "the four pieces are in the middle, and X moves first");
}

Finding judge_moves(const Observations *seen)
{
    const Tally *tally = &seen->first.findings.tally;

    if (seen->first.obstacle != NULL)
        return verdict_with(LOOK,
                            format("it does not build together with the marker's own code: %s",
                                   seen->first.obstacle));
    if (!seen->first.is_followed)
        return blocked(seen);
    return ok_if(tally->moves >= MOVES_ENOUGH,
                 format("all %d moves, with %d games to the end", tally->moves, tally->games),
                 TOO_FEW);
}

Finding judge_flips(const Observations *seen)
{
    const Tally *tally = &seen->first.findings.tally;
    const char *others =
        tally->idle_moves > 0 ? format(", and %d that do not", tally->idle_moves) : "";

    return ok_if(tally->flipping_moves >= MOVES_ENOUGH,
                 format("all %d moves that flip%s", tally->flipping_moves, others), TOO_FEW);
}

Finding judge_guards(const Observations *seen)
{
    const Game *game = seen->assignment->game;
    const Tally *tally = &seen->first.findings.tally;

    for (EntryKind kind = OFF_BOARD; kind < ENTRY_KINDS; kind++)
        if (game->entry_kinds[kind] != NULL && tally->refusals[kind] == 0)
            return ok_if(false, "",
                         format("no game got past an entry that is %s", game->entry_kinds[kind]));
    return ok_if(tally->moves >= MOVES_ENOUGH, game->guards_that_hold, TOO_FEW);
}

Finding judge_computer(const Observations *seen)
{
    const Tally *tally = &seen->first.findings.tally;

    if (seen->first.findings.of[MOVE_TROUBLE].verdict == FAIL)
        return verdict_with(LOOK,
                            "no board shows whether the trouble under moves is the computer's");
    if (seen->assignment->game->has_chance)
        return ok_if(tally->picks > 0,
                     format("one token a turn, and %d picks that look random", tally->picks),
                     "too few of its moves could be followed to test them for chance");
    return ok_if(tally->computer_moves >= MOVES_ENOUGH,
                 format("a legal move in each of %d turns", tally->computer_moves),
                 "too few of its moves could be followed");
}

Finding judge_greedy(const Observations *seen)
{
    int choices = seen->first.findings.tally.greedy_choices;

    if (seen->first.setup.human == BOTH)
        return verdict_with(SKIP, "there is no computer");
    return ok_if(choices >= MOVES_ENOUGH,
                 format("no legal move flipped more, in %d turns", choices),
                 "too few of the computer's moves had the right flips, to compare them");
}

Finding judge_result(const Observations *seen)
{
    const Tally *tally = &seen->first.findings.tally;
    Strings missing = {0};

    for (int ending = 0; ending < NO_ENDING; ending++)
        if (tally->told[ending] == 0)
            PUSH(missing, ENDING_NAMES[ending]);
    return ok_if(missing.count == 0,
                 format("X won %d, O won %d and %d tied, each told truly%s", tally->told[X_WINS],
                        tally->told[O_WINS], tally->told[TIE],
                        tally->scores > 0 ? format(", as were %d scores", tally->scores) : ""),
                 format("no game could be brought to %s", join(missing, " or ")));
}

const char *remark_on_machine(const Observations *seen)
{
    Strings remarks = {0};

    if (seen->sanitized.obstacle != NULL)
        PUSH(remarks, "the sanitizers were left out, since they do not work on this machine");
    if (!seen->has_fixed_addresses)
        PUSH(remarks,
             "addresses cannot be fixed on this machine, so a program that reads stray "
             "memory may fare differently in another run");
    return remarks.count > 0 ? join(remarks, "; ") : NULL;
}

const char *remark_on_letter(const Observations *seen)
{
    Outcome outcome = seen->first.after_letter;

    if (outcome != LOOPED && outcome != FLOODED && outcome != CRASHED)
        return NULL;
    return format("a letter makes it %s, though the handout asks for no guard against that",
                  outcome == CRASHED ? "crash" : "loop for ever");
}

const char *remark_on_found_winner(const Observations *seen)
{
    const Findings *findings = &seen->first.findings;

    for (Kind kind = FIRST_KIND; kind < KINDS && has_fault(findings, WRONG_RETURN); kind++)
        if (is_listed(FAULTS[WRONG_RETURN].returns_as, kind) && has_fault(findings, kind))
            return "this may follow from found_winner";
    return NULL;
}
