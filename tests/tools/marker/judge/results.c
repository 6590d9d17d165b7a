/* Judges what a program says at the end of a game. Words count against it only if they name the
 * wrong side as the handouts do, or if another ending gets the same ones. */
#include "judge/judge.h"

#include <string.h>

const char *const ENDING_NAMES[] = {"a win for X", "a win for O", "a tie"};

void judge_words(Scene scene, const Dialogue *dialogue, const Board *final, Findings *findings,
                 Closes *closes)
{
    const Setup *setup = scene.setup;
    Ending truth = ending_of(setup, final);
    Strings fresh = fresh_lines(dialogue, scene.turn), masked = {0};
    Claim claim = find_results(fresh, setup);
    Close close = {.scene = scene, .truth = truth, .is_plain = claim.told == 1 << truth};

    if (claim.quote != NULL && (claim.told & 1 << truth) == 0) {
        note(findings, WRONG_RESULT,
             finding_at(scene,
                        format("the game is %s, and it says \"%s\"", ENDING_NAMES[truth],
                               shortened(claim.quote, 120)),
                        NULL));
        return;
    }
    if (close.is_plain && setup->game->has_score)
        judge_last_numbers(scene, fresh, final, findings);
    for (int n = 0; n < fresh.count; n++)
        PUSH(masked, setup->game->has_score ? without_counts(fresh.at[n], final) : fresh.at[n]);
    close.words = shortened(join(fresh, " / "), 160);
    close.pattern = join(masked, "\n");
    PUSH(*closes, close);
}

/* A game with another ending and the same words, or NULL. */
static const Close *twin_of(Closes closes, const Close *close)
{
    for (const Close *another = closes.at; another < closes.at + closes.count; another++)
        if (another->truth != close->truth && strcmp(another->pattern, close->pattern) == 0)
            return another;
    return NULL;
}

/* The same words may be true twice: if they speak to whoever has moved last, or if only a color
 * tells the sides apart. */
static Finding same_words(const Close *close, const Close *twin)
{
    const Glyph *tokens = close->scene.setup->layout.tokens;
    bool are_both_wins = close->truth != TIE && twin->truth != TIE;
    bool may_differ = close->scene.turn->mover != twin->scene.turn->mover ||
                      CODE_OF(tokens[0]) == CODE_OF(tokens[1]);
    Finding finding =
        finding_at(close->scene,
                   format("the game is %s, and it says \"%s\"; after %s it says the same%s",
                          ENDING_NAMES[close->truth], close->words, ENDING_NAMES[twin->truth],
                          strcmp(close->words, twin->words) != 0 ? ", apart from the score" : ""),
                   NULL);

    finding.twin = twin->scene;
    finding.moves = format("%s; for that other game, %s", finding.moves,
                           finding_at(twin->scene, "", NULL).moves);
    return doubtful_if(are_both_wins && may_differ, finding);
}

/* One look has each such ending beside its words, and needs no game to be understood. */
static void ask_about_words(const char *words[NO_ENDING], Findings *findings)
{
    Strings endings = {0};

    for (int ending = 0; ending < NO_ENDING; ending++)
        if (words[ending] != NULL)
            PUSH(endings, format("%s, \"%s\"", ENDING_NAMES[ending], words[ending]));
    if (endings.count > 0)
        note(findings, VAGUE,
             verdict_with(
                 LOOK, format("do these words tell the result? For %s", join(endings, "; for "))));
}

void judge_closes(Closes closes, Findings *findings)
{
    const char *vague_words[NO_ENDING] = {NULL};

    for (const Close *close = closes.at; close < closes.at + closes.count; close++) {
        const char *game = format("the game is %s", ENDING_NAMES[close->truth]);

        if (close->is_plain)
            findings->tally.told[close->truth]++;
        else if (*close->words == '\0')
            note(findings, UNTOLD,
                 finding_at(close->scene, format("%s, and it says nothing of that", game), NULL));
        else if (twin_of(closes, close) != NULL)
            note(findings, UNTOLD, same_words(close, twin_of(closes, close)));
        else if (vague_words[close->truth] == NULL)
            vague_words[close->truth] = close->words;
    }
    ask_about_words(vague_words, findings);
}
