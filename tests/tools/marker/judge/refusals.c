/* Judges a legal entry after which no board shows the move. */
#include "judge/judge.h"

static const char *first_words(const Manners *manners, const Dialogue *dialogue, const Turn *turn)
{
    Strings fresh = fresh_lines(dialogue, turn);

    for (int i = 0; i < turn->reading.words.count; i++)
        PUSH(fresh, turn->reading.words.at[i]);
    for (int i = 0; i < fresh.count; i++)
        if (find(fresh.at[i], "[A-NP-WYZa-np-wyz][A-Za-z]|[^ -~]", 0) != NULL &&
            !has_string(manners->second_prompts, pattern_of(fresh.at[i])))
            return shortened(fresh.at[i], 70);
    return shortened(last_line(turn->reply.text), 70);
}

/* Might a board that shows the move have been drawn in a way that does not fit the layout? */
static bool may_hide_board(const Setup *setup, const Turn *turn)
{
    return turn->reading.has_broken_board ||
           (turn->reading.boards.count == 0 && turn->reading.words.count >= setup->layout.rows);
}

/* The first turn from this one on whose reply has a board, or NULL. */
static const Turn *next_with_board(Scene scene)
{
    for (const Turn *turn = scene.turn; turn <= last_turn(scene.record); turn++)
        if (turn->reading.boards.count > 0)
            return turn;
    return NULL;
}

/* Does a later board have the move, and more pieces than its own entry can have brought? */
static bool was_made_unseen(Scene scene, const Turn *later)
{
    Squares added = new_squares(&scene.turn->before, &later->reading.boards.at[0]);
    int own = scene.setup->human == BOTH ? 1 : 2;

    return later != scene.turn && has_square(&added, scene.turn->square) && added.count > own;
}

/* It claims only what the screen shows. Where no board follows at once, a later one may have the
 * move after all, and then the marker has lost track. Returns whether it has not. */
static bool blame_refusal(Scene scene, const Dialogue *dialogue, Findings *findings)
{
    const Turn *turn = scene.turn, *later = next_with_board(scene);
    bool may_be_made =
        later != NULL && later != turn && later->reading.boards.at[0].at[turn->square] != EMPTY;
    Board right = after_move(scene.setup, &turn->before, turn->square, turn->mover);
    const char *cause = format("the move %s is legal, and %s; the program says \"%s\"", turn->name,
                               later == turn ? "the board stays as it was" : "no board follows it",
                               first_words(&scene.setup->manners, dialogue, turn));
    const char *picture =
        later == turn ? side_by_side(scene.setup, &turn->before, &right, &turn->after) : NULL;

    note(findings, LEGAL_REFUSED, doubtful_if(may_be_made, finding_at(scene, cause, picture)));
    return !may_be_made;
}

/* If the game had ended before, or ends here, the endings' judge decides. */
bool judge_move_not_shown(Scene scene, const Dialogue *dialogue, Findings *findings)
{
    const Setup *setup = scene.setup;
    const Turn *turn = scene.turn, *previous = turn - 1, *later = next_with_board(scene);
    bool follows_pass = setup->must_flip && setup->human == BOTH &&
                        previous->mover == turn->mover && previous->name != NULL &&
                        is_made(previous);

    if (turn->reply.outcome != WAITING || turn->has_restarted ||
        tells_result(setup, dialogue, previous) || tells_result(setup, dialogue, turn) ||
        !is_mover_known(scene) || follows_pass)
        return true;
    if (may_hide_board(setup, turn)) {
        note(findings, CANNOT_FOLLOW, finding_at(scene, "a board could not be read", NULL));
        return false;
    }
    if (later != NULL && was_made_unseen(scene, later)) {
        const char *cause = format("the move %s is made, but no board follows it", turn->name);

        note(findings, BOARD_UNSHOWN,
             doubtful_if(!setup->game->must_show_each_board, finding_at(scene, cause, NULL)));
        return false;
    }
    return blame_refusal(scene, dialogue, findings);
}
