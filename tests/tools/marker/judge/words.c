/* English is weak evidence, so only a few whole phrases are read here. The judges show any other
 * words to a person. */
#include "judge/judge.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define OPENING "(^[^a-z0-9]*|[.!,;:] +|congratulations |sorry )"
#define SIDE "((player )?[xo]|[a-z]+( [0-9])? [(][xo][)]|you|(the )?computer|i)"
#define CLOSING "( *([.!,;*=]|$)| (by|with|the game|this time|[0-9]+ ?(-|to) ?[0-9]))"
#define WINS " (wins?|won|ha(s|ve) won|(is|are) the winner|beat (me|you|the computer))"
#define LOSES " (loses?|lost|ha(s|ve) lost)"
#define A_TIE "(^|[^a-z])(tied?|draw|nobody wins|no winner)([^a-z]|$)"

static const struct {
    const char *pattern;
    int side_group;
    bool has_won;
} PHRASES[] = {{OPENING SIDE WINS CLOSING, 2, true},
               {OPENING "(and )?(the )?winner( is)?[ :]+" SIDE " *([.!,;*=]|$)", 5, true},
               {OPENING SIDE LOSES CLOSING, 2, false}};

/* "X: 4, O: 1" or "You have 4 pieces and the computer has 1", after any label. */
#define COUNT_OF_SIDE                                                                              \
    "([xo]|your?|computer)[)]?('s)?( score)?( *[:=] *| has | have | +)([0-9]{1,3})"
#define NAMED_SCORE                                                                                \
    "^(.*[^a-z0-9])?" COUNT_OF_SIDE "([^0-9]*[^a-z0-9])" COUNT_OF_SIDE                             \
    "( pieces?| points?| discs?)?[^a-z0-9%]*$"
#define SCORE_LABEL "^[^a-z0-9]*(the )?(final|current)? ?(scores?( is)?)?[^a-z0-9]*(player |the )?$"

/* "Score: 4 - 1" or "X wins 40 to 24", which does not say whose count comes first. */
#define TWIN_SCORE                                                                                 \
    "(scores?( is)?|wins?|won|winner|beat [a-z ]+)[ ,:=(]*([0-9]{1,3}) *(-|to|:|vs) *([0-9]{1,3})" \
    "([.!] |[^a-z0-9%]*$)"

/* X, O, or 0 if the name is nobody's in this program. */
static char side_called(const char *name, const Setup *setup)
{
    const char *letter = find_in_any_case(name, "(^|[ (])([xo])[)]?$", 2);

    if (letter != NULL)
        return has_letters_x_and_o(&setup->layout) ? (char)toupper(*letter) : '\0';
    if (setup->human == BOTH)
        return '\0';
    return strncasecmp(name, "you", 3) == 0 ? setup->human : other(setup->human);
}

/* The handouts have no "I", which may be the program or the user. */
static void add_claims(Claim *claim, const char *line, int phrase, const Setup *setup)
{
    const char *pattern = PHRASES[phrase].pattern;
    int group = PHRASES[phrase].side_group;

    for (const char *rest = line; find_in_any_case(rest, pattern, 0) != NULL;) {
        const char *name = capture(rest, pattern, group);
        char side = side_called(name, setup);
        int ending = 1 << win_of(PHRASES[phrase].has_won ? side : other(side));

        rest = find_in_any_case(rest, pattern, group) + strlen(name);
        if (side != '\0')
            claim->told |= ending;
        if (side != '\0' && strcasecmp(name, "i") != 0)
            claim->quote = line;
    }
}

Claim find_results(Strings lines, const Setup *setup)
{
    Claim claim = {0};

    for (int n = 0; n < lines.count; n++) {
        for (int phrase = 0; phrase < COUNT(PHRASES); phrase++)
            add_claims(&claim, lines.at[n], phrase, setup);
        if (find_in_any_case(lines.at[n], A_TIE, 0) != NULL)
            claim.told |= 1 << TIE;
    }
    return claim;
}

/* Fewer than the four pieces of the start count something else. */
bool read_score(const char *line, const Setup *setup, Score *score)
{
    Strings named = captures(line, NAMED_SCORE);
    char first = named.count > 0 ? side_called(named.at[2], setup) : '\0';

    if (first != '\0' && side_called(named.at[8], setup) == other(first)) {
        *score = (Score){.x = atoi(named.at[first == 'X' ? 6 : 12]),
                         .o = atoi(named.at[first == 'X' ? 12 : 6]),
                         .is_sure = find_in_any_case(named.at[1], SCORE_LABEL, 0) != NULL};
    } else {
        Strings twin = captures(line, TWIN_SCORE);

        if (twin.count == 0)
            return false;
        *score =
            (Score){atoi(twin.at[3]), atoi(twin.at[5]), .has_any_order = true, .is_sure = true};
    }
    return score->x + score->o >= 4;
}

char side_prompted(const char *prompt)
{
    const char *letter = find_in_any_case(prompt, "^[^a-z]*player ([xo])([^a-z]| moves)", 1);

    if (letter == NULL)
        letter = find_in_any_case(prompt, "(^|[^a-z])([xo])('s (turn|move)| to (move|play))", 2);
    if (letter == NULL)
        return 0;

    char side = (char)toupper(*letter);

    return strchr(prompt, other(side)) == NULL ? side : '\0';
}
