/* Judges Othello's start, and whether its computer flips as many as it can. */
#include "games/games.h"

#include <string.h>

/* On an odd board, either of the two places nearest to the middle will do. */
static bool is_in_middle(int place, int size)
{
    return place == size / 2 - 1 || place == (size - 1) / 2;
}

static Board start_at(const Board *board, int corner, char top_left)
{
    Board start = empty_board(board->rows, board->columns);

    for (int i = 0; i < 4 && corner + board->columns + 1 < squares_of(board); i++)
        start.at[corner + i / 2 * board->columns + i % 2] =
            i == 0 || i == 3 ? top_left : other(top_left);
    return start;
}

static void judge_pieces(const Setup *setup, Findings *findings)
{
    const Board *start = &setup->start;
    int corner = (int)strspn(start->at, ".");
    int row = corner / start->columns, column = corner % start->columns;
    const char *pieces =
        has_letters_x_and_o(&setup->layout)
            ? "the middle should be X O above O X, and is O X above X O"
            : "the side that moves first should have the top left piece, and has the top right";

    Board checkered = start_at(start, corner, start->at[corner]);

    if (!is_same_board(start, &checkered)) {
        Board right =
            start_at(start, (start->rows / 2 - 1) * start->columns + start->columns / 2 - 1, 'X');
        Finding finding = finding_in(
            &setup->example,
            "the game should start with X O above O X in the middle, and a piece is out of place");

        finding.picture = side_by_side(setup, NULL, &right, start);
        note(findings, START_ASTRAY, finding);
        return;
    }
    if (start->at[corner] != 'X')
        note(findings, START_PIECES, finding_in(&setup->example, pieces));
    if (!is_in_middle(row, start->rows) || !is_in_middle(column, start->columns))
        note(findings, START_PLACE,
             finding_in(&setup->example,
                        format("the first piece should stand at %s, and stands at %s",
                               name_of_entry(&setup->manners.notation, start->columns / 2 - 1,
                                             start->rows / 2 - 1),
                               name_of_square(setup, corner))));
}

void judge_opening(const Setup *setup, Findings *findings)
{
    judge_pieces(setup, findings);
    if (setup->first != 'X')
        note(findings, FIRST_MOVER, finding_in(&setup->example, "X should move first, and O does"));
    if (setup->hides_start)
        note(findings, START_UNSHOWN,
             finding_in(&setup->example,
                        "unlike the handout, it shows no board before the first move"));
    if (setup->must_flip)
        note(findings, MUST_FLIP,
             finding_in(&setup->refusal,
                        "a move next to a piece is legal, and is not made unless it "
                        "flips"));
}

/* Returns a bit for each direction in which the step leaves a piece unflipped. */
static int missed_directions(const Step *step)
{
    char side = step->after.at[step->square];
    int missed = 0;

    for (int direction = 0; direction < DIRECTIONS && side != EMPTY; direction++)
        for (int steps = flips_toward(&step->before, step->square, side, direction); steps > 0;
             steps--)
            if (step->after.at[square_toward(&step->before, step->square, direction, steps)] !=
                side)
                missed |= 1 << direction;
    return missed;
}

static int all_missed_directions(Records records)
{
    int missed = 0;

    for (const Record *record = records.at; record < records.at + records.count; record++)
        for (const Turn *turn = record->turns.at; turn <= last_turn(record); turn++)
            for (const Step *step = turn->steps.at; step < turn->steps.at + turn->steps.count;
                 step++)
                if (step->square != NO_SQUARE &&
                    new_squares(&step->before, &step->after).count == 1)
                    missed |= missed_directions(step);
    return missed;
}

/* The flips that the program itself would surely make. */
static int sure_flips(const Board *board, int square, char side, int missed)
{
    int flips = 0;

    for (int direction = 0; direction < DIRECTIONS; direction++)
        if ((missed & 1 << direction) == 0)
            flips += flips_toward(board, square, side, direction);
    return flips;
}

/* Only a legal move with the right flips is compared, and only with flips in directions that the
 * program has never missed. So a fault in its flips is not blamed a second time here. */
static void judge_choice(Scene scene, const Step *step, int missed, Findings *findings)
{
    const Setup *setup = scene.setup;
    char side = other(setup->human);
    Squares moves = legal_moves(setup, &step->before);

    if (!has_square(&moves, step->square))
        return;

    Board right = after_move(setup, &step->before, step->square, side);
    int flips = flips_of(setup, &step->before, step->square, side), best = step->square;

    if (!is_same_board(&right, &step->after))
        return;
    for (int i = 0; i < moves.count; i++)
        if (sure_flips(&step->before, moves.at[i], side, missed) >
            sure_flips(&step->before, best, side, missed))
            best = moves.at[i];
    findings->tally.greedy_choices++;
    if (sure_flips(&step->before, best, side, missed) <= flips)
        return;

    Board better = after_move(setup, &step->before, best, side);

    note(findings, NOT_GREEDY,
         finding_at(scene,
                    format("the computer plays %s and flips %d, where %s flips %d",
                           name_of_square(setup, step->square), flips, name_of_square(setup, best),
                           flips_of(setup, &step->before, best, side)),
                    side_by_side(setup, &step->before, &better, &step->after)));
}

void judge_greed(const Setup *setup, Records records, Findings *findings)
{
    int missed = all_missed_directions(records);

    if (missed == (1 << DIRECTIONS) - 1)
        return;
    for (const Record *record = records.at; record < records.at + records.count; record++)
        for (const Turn *turn = record->turns.at; turn <= last_turn(record); turn++)
            for (const Step *step = turn->steps.at; step < turn->steps.at + turn->steps.count;
                 step++)
                if (!step->is_typed && turn->kind == LEGAL)
                    judge_choice((Scene){setup, record, turn}, step, missed, findings);
}
