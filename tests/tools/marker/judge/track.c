#include "judge/judge.h"

#include <string.h>

#define LAST_TURNS 3 /* of a run, after which too few boards follow to tell what a mark was */

bool is_first_move(Scene scene)
{
    for (const Turn *turn = scene.record->turns.at + 1; turn < scene.turn; turn++)
        if (is_made(turn))
            return false;
    return scene.turn->name != NULL && is_made(scene.turn);
}

static const char *with_x_for_o(const char *prompt)
{
    char *copy = format("%s", prompt);

    for (char *o = strchr(copy, 'O'); o != NULL; o = strchr(o, 'O'))
        *o = 'X';
    return copy;
}

/* One that has taken a move of X's is taken to ask for O's too, and the other way round. */
static bool is_known_prompt(const Dialogue *dialogue, const char *prompt)
{
    const char *pattern = pattern_of(prompt);

    if (has_string(dialogue->prompts, pattern))
        return true;
    for (int i = 0; i < dialogue->prompts.count; i++)
        if (strcmp(with_x_for_o(dialogue->prompts.at[i]), with_x_for_o(pattern)) == 0)
            return true;
    return false;
}

/* After a refusal a program may ask in other words. After a move, a prompt that has never taken one
 * may be any question, such as the last of a game that the program holds to be over. */
static bool follows_unknown_question(Scene scene, const Dialogue *dialogue)
{
    const Turn *previous = scene.turn - 1;

    return previous->name != NULL && previous->kind == LEGAL && is_made(previous) &&
           !is_known_prompt(dialogue, scene.turn->prompt) &&
           !(scene.turn->kind == LEGAL && is_made(scene.turn));
}

/* A mark on the typed square may be a highlighted piece or a hint. The next board without that mark
 * shows which it was. */
static bool is_mark_no_piece(Scene scene)
{
    const Turn *turn = scene.turn, *last = last_turn(scene.record);
    Boards own = turn->reading.boards;

    if (turn->kind != LEGAL || !is_made(turn) || own.count == 0 ||
        own.at[own.count - 1].at[turn->square] != MARKED)
        return false;
    for (const Turn *later = turn + 1; later <= last && !later->has_restarted; later++)
        for (int i = 0; i < later->reading.boards.count; i++)
            if (later->reading.boards.at[i].at[turn->square] != MARKED)
                return later->reading.boards.at[i].at[turn->square] == EMPTY;
    return last - turn >= LAST_TURNS;
}

static bool plays_other_side(Scene scene, const Dialogue *dialogue)
{
    return dialogue->has_varying_start && scene.setup->human != BOTH && scene.turn->kind == LEGAL &&
           is_first_move(scene) && side_placed(scene.turn) == other(scene.turn->mover);
}

static bool note_look(Scene scene, Findings *findings, Kind kind, const char *cause)
{
    note(findings, kind, doubtful_if(true, finding_at(scene, cause, NULL)));
    return true;
}

bool has_lost_track(Scene scene, const Dialogue *dialogue, Findings *findings)
{
    const Turn *turn = scene.turn;

    if (turn->name == NULL)
        return false;
    if (follows_unknown_question(scene, dialogue)) {
        scene.turn--;
        return note_look(scene, findings, CANNOT_FOLLOW,
                         format("the marker could not answer \"%s\"", shortened(turn->prompt, 70)));
    }
    if (is_mark_no_piece(scene))
        return note_look(
            scene, findings, LEGAL_REFUSED,
            format("the move %s is legal, and its square gets a mark but no piece", turn->name));
    if (plays_other_side(scene, dialogue))
        return note_look(scene, findings, CANNOT_FOLLOW,
                         format("the user has %c in some games, and %c in this one", turn->mover,
                                other(turn->mover)));
    return false;
}
