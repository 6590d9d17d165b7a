#include "judge/judge.h"

#include <stdlib.h>

Kind kind_of_trouble(const Setup *setup, const Turn *turn)
{
    static const Kind OF_PHASE[PHASES] = {
        [AT_START] = START_TROUBLE,  [AT_MOVE] = MOVE_TROUBLE, [AT_OFF_BOARD] = OFF_BOARD_TAKEN,
        [AT_TAKEN] = OCCUPIED_TAKEN, [AT_LONE] = LONE_TAKEN,   [AT_REPLY] = COMPUTER_TROUBLE,
        [AT_END] = END_TROUBLE};

    return OF_PHASE[phase_of(setup, turn)];
}

void blame_boards(Scene scene, Findings *findings, Kind kind, const char *cause,
                  const Board *boards[3])
{
    const char *picture = side_by_side(scene.setup, boards[0], boards[1], boards[2]);

    note(findings, kind, finding_at(scene, cause, picture));
}

/* Do the two boards have their pieces on the same squares, of whatever color? */
static bool has_same_squares(const Board *one, const Board *another)
{
    return new_squares(one, another).count == 0 && new_squares(another, one).count == 0;
}

static void count_flips(Findings *findings, const Setup *setup, const Step *step, char side)
{
    if (flips_of(setup, &step->before, step->square, side) > 0)
        findings->tally.flipping_moves++;
    else
        findings->tally.idle_moves++;
}

/* Has the step filled further squares with the mover's pieces, all in line with the move? */
static bool has_flipped_empty_squares(const Setup *setup, const Step *step, char side)
{
    Squares added = new_squares(&step->before, &step->after);
    int columns = step->before.columns;

    for (int i = 0; i < added.count; i++) {
        int down = abs(added.at[i] / columns - step->square / columns);
        int across = abs(added.at[i] % columns - step->square % columns);

        if (step->after.at[added.at[i]] != side || (down != 0 && across != 0 && down != across))
            return false;
    }
    return setup->game->has_flips && added.count > 1 && has_square(&added, step->square);
}

bool is_mover_known(Scene scene)
{
    const Turn *previous = scene.turn - 1;

    return previous->name == NULL || previous->kind != LEGAL || is_made(previous);
}

char side_placed(const Turn *turn)
{
    return turn->steps.at[0].after.at[turn->square];
}

/* Where either side may start, the first move says nothing of the turns. */
static void judge_side(Scene scene, const Dialogue *dialogue, char side, Findings *findings)
{
    const Turn *turn = scene.turn;
    const Step *step = turn->steps.at;
    Board wanted = after_move(scene.setup, &step->before, step->square, turn->mover);

    if (dialogue->has_varying_start && is_first_move(scene)) {
        if (side == 'O' && scene.setup->game->must_x_start && turn[-1].name == NULL)
            note(findings, FIRST_MOVER,
                 finding_at(scene, "X should move first, and in this game O does", NULL));
    } else if (side != turn->mover && is_mover_known(scene)) {
        blame_boards(
            scene, findings, WRONG_SIDE,
            format("it is %c's turn, and the move %s puts an %c", turn->mover, turn->name, side),
            (const Board *[]){&step->before, &wanted, &step->after});
    }
}

static void judge_typed_step(Scene scene, const Dialogue *dialogue, Findings *findings)
{
    const Turn *turn = scene.turn;
    const Step *step = turn->steps.at;
    char placed = side_placed(turn);
    char side = placed == EMPTY || scene.setup->human != BOTH ? turn->mover : placed;
    Board right = after_move(scene.setup, &step->before, step->square, side);

    judge_side(scene, dialogue, side, findings);
    if (is_same_board(&step->after, &right)) {
        findings->tally.moves++;
        count_flips(findings, scene.setup, step, side);
    } else if (scene.setup->game->has_flips && placed == side &&
               has_same_squares(&step->after, &right)) {
        findings->tally.moves++;
        blame_boards(scene, findings, WRONG_FLIPS,
                     format("after %s%c's move %s the wrong pieces are flipped",
                            scene.setup->replies_late ? "the computer's unseen move or " : "", side,
                            turn->name),
                     (const Board *[]){&step->before, &right, &step->after});
    } else if (has_flipped_empty_squares(scene.setup, step, side)) {
        findings->tally.moves++;
        blame_boards(
            scene, findings, EMPTY_FLIPPED,
            format("after %c's move %s, other empty squares are filled too", side, turn->name),
            (const Board *[]){&step->before, &right, &step->after});
    } else if (placed == side) {
        blame_boards(
            scene, findings, MISPLACED,
            format("the move %s puts its %c, and other squares change too", turn->name, side),
            (const Board *[]){&step->before, &right, &step->after});
    } else {
        blame_boards(
            scene, findings, MISPLACED,
            format("the move %s should put an %c as shown, and does not", turn->name, side),
            (const Board *[]){&step->before, &right, &step->after});
    }
}

/* Where one board shows both moves, the last one that was on the screen came before them. */
static const Board *board_shown_before(const Turn *turn, const Step *step)
{
    return step > turn->steps.at && !step[-1].is_shown ? &turn->before : &step->before;
}

static void judge_computer_flips(Scene scene, const Step *step, char side, Findings *findings)
{
    const Board *before = board_shown_before(scene.turn, step);
    Board right = after_move(scene.setup, &step->before, step->square, side);
    const char *moves = format("%c's move %s", side, name_of_square(scene.setup, step->square));

    if (is_same_board(&step->after, &right)) {
        count_flips(findings, scene.setup, step, side);
        return;
    }
    if (before != &step->before)
        moves = format("%c's move %s and %s", other(side), scene.turn->name, moves);
    if (scene.setup->game->has_flips && has_same_squares(&step->after, &right))
        blame_boards(scene, findings, WRONG_FLIPS,
                     format("after %s the wrong pieces are flipped", moves),
                     (const Board *[]){before, &right, &step->after});
    else
        blame_boards(scene, findings, MISPLACED,
                     format("after %s other squares have changed", moves),
                     (const Board *[]){before, &right, &step->after});
}

static void judge_computer_step(Scene scene, const Step *step, Findings *findings)
{
    const Setup *setup = scene.setup;
    char side = other(setup->human);

    if (setup->game->is_legal(&step->before, step->square) &&
        step->after.at[step->square] == side) {
        findings->tally.computer_moves++;
        judge_computer_flips(scene, step, side, findings);
        return;
    }
    blame_boards(scene, findings, COMPUTER_ILLEGAL,
                 format("the computer should make a legal move, and puts an %c at %s",
                        step->after.at[step->square], name_of_square(setup, step->square)),
                 (const Board *[]){&step->before, NULL, &step->after});
}

static bool has_marks(const Turn *turn)
{
    Boards boards = turn->reading.boards;

    return boards.count > 0 && count_of(&boards.at[boards.count - 1], MARKED) > 0;
}

/* Under a program's tournament rules a side without a move passes, so the computer may move twice
 * or not at all. A mark may hide its move. If the game has ended, the endings' judge decides. */
static bool may_move_so_often(Scene scene, const Dialogue *dialogue, const Board *before, int added)
{
    const Setup *setup = scene.setup;

    if (added == 1 || (setup->must_flip && added > 1))
        return true;
    if (added > 0)
        return false;
    return accepted_moves(setup, before, other(setup->human)).count == 0 ||
           !asks_for_move(dialogue, &scene.turn->reply) ||
           tells_result(scene.setup, dialogue, scene.turn);
}

/* Where it is not, nothing tells which of the new pieces are the computer's. */
static bool is_typed_move_placed(const Turn *turn)
{
    const Step *step = turn->steps.at;
    Squares added = new_squares(&step->before, &step->after);

    return !step->is_typed || (added.count == 1 && step->after.at[step->square] == turn->mover);
}

static void judge_reply(Scene scene, const Dialogue *dialogue, Findings *findings)
{
    const Turn *turn = scene.turn;
    int first = turn->name == NULL ? 0 : 1;
    const Board *before = first == 0 ? &turn->before : &turn->steps.at[0].after;
    int added = new_squares(before, &turn->after).count;

    if (ending_of(scene.setup, before) != NO_ENDING)
        return;
    for (int i = first; i < turn->steps.count; i++)
        if (new_squares(&turn->steps.at[i].before, &turn->steps.at[i].after).count == 1)
            judge_computer_step(scene, &turn->steps.at[i], findings);
    if (turn->reply.trouble != NULL || turn->has_hidden_reply || !is_typed_move_placed(turn) ||
        may_move_so_often(scene, dialogue, before, added))
        return;

    if (first == 1 && added > 1 && count_new_pieces(before, &turn->after, turn->mover) > 0 &&
        scene.setup->game->has_flips) {
        blame_boards(
            scene, findings, EMPTY_FLIPPED,
            format("after %c's move %s and the computer's, other empty squares are filled too",
                   turn->mover, turn->name),
            (const Board *[]){&turn->before, NULL, &turn->after});
        return;
    }

    const char *cause =
        format("the computer should add one %c, and adds %s", other(scene.setup->human),
               added == 0 ? "none" : format("%d", added));

    note(findings, COMPUTER_COUNT,
         doubtful_if(
             has_marks(turn),
             finding_at(scene, cause, side_by_side(scene.setup, before, NULL, &turn->after))));
}

/* A prompt counts as wrong only if the next move shows that it is. */
static void judge_prompt(Scene scene, Findings *findings)
{
    const Turn *turn = scene.turn;

    if (scene.setup->human != BOTH || !has_letters_x_and_o(&scene.setup->layout))
        return;

    char placed = side_placed(turn);

    if (placed != EMPTY && side_prompted(turn->prompt) == other(placed))
        note(findings, WRONG_PROMPT,
             finding_at(scene,
                        format("it is %c's turn, and the prompt is \"%s\"", placed, turn->prompt),
                        NULL));
}

bool judge_turn(Scene scene, const Dialogue *dialogue, Findings *findings)
{
    const Setup *setup = scene.setup;
    const Turn *turn = scene.turn;
    bool is_typed = turn->name != NULL;

    if (turn->reply.trouble != NULL)
        note(findings, kind_of_trouble(setup, turn),
             as_trouble(&turn->reply, finding_at(scene, turn->reply.trouble, NULL)));
    if (!is_made(turn))
        return !is_typed || judge_move_not_shown(scene, dialogue, findings);
    if (turn->reading.has_broken_board) {
        if (turn->reply.trouble == NULL)
            note(findings, CANNOT_FOLLOW, finding_at(scene, "a board could not be read", NULL));
        return false;
    }
    if (!is_typed && setup->game->must_x_start && setup->human == 'X')
        note(findings, FIRST_MOVER, finding_at(scene, "X should move first, and O does", NULL));
    if (is_typed) {
        judge_typed_step(scene, dialogue, findings);
        judge_prompt(scene, findings);
    }
    if (setup->human != BOTH)
        judge_reply(scene, dialogue, findings);
    /* The last score may count a move that no board shows. */
    if (setup->game->has_score &&
        (turn->reply.outcome == WAITING || ending_of(setup, &turn->after) != NO_ENDING))
        judge_scores(scene, findings);
    return true;
}
