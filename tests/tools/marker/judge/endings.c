#include "judge/judge.h"

#include <string.h>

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
    return turn->reply.outcome == WAITING && !plays_on(scene) &&
           tells_result(scene.setup, dialogue, turn);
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

/* Could a move that no board shows have ended the game: the typed one, or the computer's reply? */
static bool may_have_ended_unseen(Scene scene)
{
    const Setup *setup = scene.setup;
    const Turn *turn = scene.turn;
    Board board = turn->after;

    if (turn->square != NO_SQUARE && !is_made(turn))
        board = after_move(setup, &turn->before, turn->square, turn->mover);
    if (ending_of(setup, &board) != NO_ENDING || setup->human == BOTH || turn->steps.count > 1)
        return ending_of(setup, &board) != NO_ENDING;

    Squares replies = legal_moves(setup, &board);

    for (int i = 0; i < replies.count; i++) {
        Board after = after_move(setup, &board, replies.at[i], other(setup->human));

        if (ending_of(setup, &after) != NO_ENDING)
            return true;
    }
    return false;
}

/* Nobody knows how such a game ended, so its words are only shown. */
static void note_unseen_ending(Scene scene, const Dialogue *dialogue, Findings *findings)
{
    const Turn *turn = scene.turn;
    bool is_owed = !is_made(turn) && turn->reading.words.count < turn->before.rows;
    const char *cause = is_made(turn) ? "the program stops, and no board shows a reply or an ending"
                                      : "no board shows the last move of the game";
    const char *words = shortened(join(fresh_lines(dialogue, turn), " / "), 120);

    if (scene.setup->game->must_show_each_board)
        note(findings, NO_LAST_BOARD, doubtful_if(!is_owed, finding_at(scene, cause, NULL)));
    note(findings, UNSEEN_END,
         finding_at(scene,
                    format("the program stops, and no board shows a finished game, so its words "
                           "cannot be checked: \"%s\"",
                           words),
                    NULL));
}

/* A "no" to a question between the moves may be what has ended it. */
static void blame_early_end(Scene scene, const Dialogue *dialogue, Findings *findings)
{
    const Turn *turn = scene.turn;
    bool has_declined = strstr(turn->reply.typed, "\nn\n") != NULL;
    bool is_unread = turn->reading.has_broken_board ||
                     (!is_made(turn) && turn->reading.words.count >= turn->before.rows);
    bool is_sure = !is_unread && (!has_declined || tells_result(scene.setup, dialogue, turn));

    note(findings, ENDS_EARLY,
         doubtful_if(!is_sure,
                     finding_at(scene, "the game is not over, and the program ends it", NULL)));
}

void judge_ending(Scene scene, const Dialogue *dialogue, Findings *findings, Closes *closes)
{
    if (ending_of(scene.setup, &scene.turn->after) != NO_ENDING)
        judge_shown_ending(scene, dialogue, findings, closes);
    else if (may_have_ended_unseen(scene))
        note_unseen_ending(scene, dialogue, findings);
    else
        blame_early_end(scene, dialogue, findings);
}
