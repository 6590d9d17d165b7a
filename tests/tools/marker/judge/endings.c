#include "judge/judge.h"

#include <stdlib.h>
#include <string.h>

const char *const ENDING_NAMES[] = {"a win for X", "a win for O", "a tie"};

static const Turn *next_turn(Scene scene)
{
    return scene.turn < last_turn(scene.record) ? scene.turn + 1 : NULL;
}

/* After a result, does the next legal entry still get its token? */
static bool plays_on(Scene scene)
{
    const Turn *next = next_turn(scene);

    while (next != NULL && next->kind != LEGAL && next < last_turn(scene.record))
        next++;
    return next != NULL && next->kind == LEGAL && is_made(next) && !next->has_restarted &&
           new_squares(&next->after, &next->before).count == 0;
}

bool has_program_stopped(Scene scene, const Dialogue *dialogue)
{
    const Turn *turn = scene.turn;

    if (turn->reply.outcome == ENDED || turn->has_restarted)
        return true;
    return turn->reply.outcome == WAITING && !plays_on(scene) && tells_result(dialogue, turn);
}

static Strings without_counts(Strings lines, const Board *board)
{
    int x = count_of(board, 'X'), o = count_of(board, 'O');
    Strings masked = {0};

    for (int n = 0; n < lines.count; n++) {
        Strings words = split_words(lines.at[n]);

        for (int i = 0; i < words.count; i++) {
            int number = atoi(words.at[i]);

            if (number > 2 && (number == x || number == o))
                words.at[i] = "#";
        }
        PUSH(masked, join(words, " "));
    }
    return masked;
}

static void blame_told(Scene scene, Ending truth, Claim claim, Findings *findings)
{
    bool tells_truth_too = (claim.endings & 1 << truth) != 0;
    const char *cause =
        format("the game is %s, and it says %s\"%s\"", ENDING_NAMES[truth],
               tells_truth_too ? "more than one thing, such as " : "", shortened(claim.quote, 120));

    note(findings, WRONG_RESULT, doubtful_if(tells_truth_too, finding_at(scene, cause, NULL)));
}

static void judge_words(Scene scene, const Dialogue *dialogue, const Board *final,
                        Findings *findings, Closes *closes)
{
    const Setup *setup = scene.setup;
    Ending truth = ending_of(setup, final);
    Strings fresh = fresh_lines(dialogue, scene.turn);
    Claim sure = find_results(fresh, &dialogue->sure),
          likely = find_results(fresh, &dialogue->likely);
    bool is_plain = sure.endings == 1 << truth || likely.endings == 1 << truth;

    if (sure.endings != 0 && sure.endings != 1 << truth) {
        blame_told(scene, truth, sure, findings);
        return;
    }
    if (is_plain && setup->game->has_score &&
        has_wrong_number(likely.quote ? likely.quote : sure.quote, &dialogue->likely, final))
        note(findings, WRONG_SCORE,
             finding_at(scene,
                        format("the score is X %d, O %d, and it says \"%s\"", count_of(final, 'X'),
                               count_of(final, 'O'),
                               shortened(likely.quote ? likely.quote : sure.quote, 120)),
                        NULL));
    if (!is_plain && likely.endings != 0) {
        note(findings, WRONG_RESULT,
             doubtful_if(true, finding_at(scene,
                                          format("the game is %s; does \"%s\" say so?",
                                                 ENDING_NAMES[truth], shortened(likely.quote, 120)),
                                          NULL)));
        return;
    }
    PUSH(*closes, (Close){scene, truth, without_counts(fresh, final), is_plain});
}

/* Returns whether the program has noticed that the game is over. */
static bool judge_stop(Scene scene, const Dialogue *dialogue, Findings *findings)
{
    const Turn *turn = scene.turn, *next = next_turn(scene);
    Kind kind = count_of(&turn->after, EMPTY) == 0 ? FULL_UNNOTICED : WIN_UNNOTICED;
    const char *over =
        format("the game is over, as %s", ENDING_NAMES[ending_of(scene.setup, &turn->after)]);

    if (turn->reply.outcome != WAITING || turn->has_restarted || next == NULL ||
        next->has_restarted)
        return true;
    if (plays_on(scene)) {
        scene.turn = next;
        note(findings, kind,
             finding_at(scene, format("%s, and the program takes another move", over), NULL));
        return false;
    }
    if (!asks_for_move(dialogue, &turn->reply))
        return true;
    if (fresh_lines(dialogue, turn).count == 0) {
        note(findings, kind,
             finding_at(scene, format("%s, and the program asks for another move", over), NULL));
        return false;
    }
    note(findings, kind,
         doubtful_if(
             true,
             finding_at(scene, format("%s, and the program seems to ask for a move", over), NULL)));
    return true;
}

/* The step after which the game was over, or NULL. */
static const Step *deciding_step(Scene scene)
{
    for (int i = 0; i < scene.turn->steps.count; i++)
        if (ending_of(scene.setup, &scene.turn->steps.at[i].after) != NO_ENDING)
            return &scene.turn->steps.at[i];
    return NULL;
}

static void count_ending(Findings *findings, Ending ending)
{
    findings->tally.games++;
    findings->tally.endings[ending]++;
}

static void judge_shown_ending(Scene scene, const Dialogue *dialogue, Findings *findings,
                               Closes *closes)
{
    const Step *step = deciding_step(scene);
    const Board *final = &scene.turn->after;

    count_ending(findings, ending_of(scene.setup, final));
    if (step != NULL && !scene.setup->must_flip && new_squares(&step->after, final).count > 0)
        note(findings, WIN_UNNOTICED,
             finding_at(scene, "the game is over, and the computer moves again",
                        side_by_side(scene.setup, &scene.turn->before, &step->after, final)));
    else if (scene.turn->reply.trouble == NULL && judge_stop(scene, dialogue, findings))
        judge_words(scene, dialogue, final, findings, closes);
}

/* The program may stop without showing the last move, its own or the user's. Returns whether there
 * is such a move. */
static bool find_unseen_ending(Scene scene, Board *final)
{
    const Setup *setup = scene.setup;
    const Turn *turn = scene.turn;

    *final = turn->after;
    if (turn->square != NO_SQUARE && !is_made(turn))
        *final = after_move(setup, &turn->before, turn->square, turn->mover);
    if (ending_of(setup, final) != NO_ENDING || setup->human == BOTH || turn->steps.count > 1)
        return ending_of(setup, final) != NO_ENDING;

    Board before = *final;
    Squares replies = legal_moves(setup, &before);

    for (int i = 0; i < replies.count; i++) {
        *final = after_move(setup, &before, replies.at[i], other(setup->human));
        if (ending_of(setup, final) != NO_ENDING)
            return true;
    }
    return false;
}

static void judge_unseen_ending(Scene scene, const Dialogue *dialogue, const Board *final,
                                Findings *findings, Closes *closes)
{
    const Turn *turn = scene.turn;
    bool is_owed = !is_made(turn) && turn->reading.words.count < final->rows;

    count_ending(findings, ending_of(scene.setup, final));
    if (scene.setup->game->must_show_last_board)
        note(findings, NO_LAST_BOARD,
             doubtful_if(!is_owed,
                         finding_at(scene, "no board shows the last move of the game", NULL)));
    judge_words(scene, dialogue, final, findings, closes);
}

/* Has it told another result than the one that an unseen move of the computer would bring? */
static bool contradicts(Scene scene, const Dialogue *dialogue, const Board *final)
{
    int told = find_results(fresh_lines(dialogue, scene.turn), &dialogue->likely).endings;
    bool needs_reply = count_pieces(final) > count_pieces(&scene.turn->before) + 1;

    return needs_reply && !scene.setup->game->has_score && told != 0 &&
           (told & 1 << ending_of(scene.setup, final)) == 0;
}

/* A "no" to a question between the moves may be what has ended it. */
static void blame_early_end(Scene scene, const Dialogue *dialogue, Findings *findings)
{
    const Turn *turn = scene.turn;
    bool has_declined = strstr(turn->reply.typed, "\nn\n") != NULL;
    bool is_unread = turn->reading.has_broken_board ||
                     (!is_made(turn) && turn->reading.words.count >= turn->before.rows);
    bool is_sure = !is_unread && (!has_declined || tells_result(dialogue, turn));

    note(findings, ENDS_EARLY,
         doubtful_if(!is_sure,
                     finding_at(scene, "the game is not over, and the program ends it", NULL)));
}

void judge_ending(Scene scene, const Dialogue *dialogue, Findings *findings, Closes *closes)
{
    Board final;

    if (ending_of(scene.setup, &scene.turn->after) != NO_ENDING)
        judge_shown_ending(scene, dialogue, findings, closes);
    else if (find_unseen_ending(scene, &final) && !contradicts(scene, dialogue, &final))
        judge_unseen_ending(scene, dialogue, &final, findings, closes);
    else
        blame_early_end(scene, dialogue, findings);
}

/* A game with another ending that has this line too, or NULL. */
static const Close *other_ending_with(Closes closes, const Close *close, const char *line)
{
    for (const Close *another = closes.at; another < closes.at + closes.count; another++)
        if (another->truth != close->truth && has_string(another->lines, line))
            return another;
    return NULL;
}

/* Is each of its lines one that another ending has too? */
static bool adds_nothing(Closes closes, const Close *close)
{
    for (int n = 0; n < close->lines.count; n++)
        if (other_ending_with(closes, close, close->lines.at[n]) == NULL)
            return false;
    return true;
}

/* Of two endings with the same words either may be the wrong one, so both are named. */
static void blame_untold(Closes closes, const Close *close, Findings *findings)
{
    const char *name = ENDING_NAMES[close->truth];
    const char *cause = format("the game is %s, and it says nothing of that", name);

    if (close->lines.count > 0) {
        const Close *another = other_ending_with(closes, close, close->lines.at[0]);

        cause = format("%s ends in the same words as %s%s", name, ENDING_NAMES[another->truth],
                       close->scene.setup->game->has_score ? ", apart from any score" : "");
    }
    note(findings, UNTOLD, finding_at(close->scene, cause, NULL));
}

/* An ending without plain words needs words of its own. They will do if they hint at it, or if the
 * other two endings are plain. */
void judge_vague_endings(Closes closes, Findings *findings)
{
    bool is_plain[NO_ENDING] = {false};

    for (int i = 0; i < closes.count; i++)
        if (closes.at[i].is_plain)
            is_plain[closes.at[i].truth] = true;
    for (const Close *close = closes.at; close < closes.at + closes.count; close++) {
        Ending truth = close->truth;
        const char *name = ENDING_NAMES[truth];
        bool are_others_plain =
            is_plain[(truth + 1) % NO_ENDING] && is_plain[(truth + 2) % NO_ENDING];

        if (!close->is_plain && adds_nothing(closes, close))
            blame_untold(closes, close, findings);
        else if (close->is_plain || are_others_plain ||
                 hints_at(truth, join(close->lines, "\n"), close->scene.setup->human))
            findings->tally.told[truth]++;
        else
            note(
                findings, UNTOLD,
                doubtful_if(true, finding_at(close->scene,
                                             format("the game is %s; do these words say so?", name),
                                             NULL)));
    }
}
