/* Judges whether the computer picks its columns at random. Only games in which the marker has left
 * rand alone count, and only moves at which no column was full. */
#include "games/games.h"

#define PICKS_PER_COLUMN 25 /* then chance misses a column once in 10^10 times */
#define SAME_REPLIES 12     /* and gives so many equal replies about as seldom */
#define THREATS_ENOUGH 8

typedef struct {
    int count, last;
    int of_column[MOST], past_user[MOST], past_last[MOST]; /* steps to the right, wrapping around */
    int first_reply[MOST];                                 /* to each first move, plus 1 */
    int repeats, changes;                                  /* of those, in later games */
    int threats, answers; /* moves with a win to take or to block, and those that did */
} Picks;

static bool wins_at(const Setup *setup, const Board *board, int square)
{
    return completes_line(board, setup->length, square, 'X') ||
           completes_line(board, setup->length, square, 'O');
}

static void note_threat(Picks *picks, const Setup *setup, const Step *step, const Squares *moves)
{
    int urgent = 0;

    for (int i = 0; i < moves->count; i++)
        if (wins_at(setup, &step->before, moves->at[i]))
            urgent++;
    if (urgent != 1)
        return;
    picks->threats++;
    if (wins_at(setup, &step->before, step->square))
        picks->answers++;
}

static void note_first_reply(Picks *picks, int own, int column)
{
    if (picks->first_reply[own] == column + 1)
        picks->repeats++;
    else if (picks->first_reply[own] != 0)
        picks->changes++;
    picks->first_reply[own] = column + 1;
}

static void note_pick(Picks *picks, const Setup *setup, const Turn *turn, bool counts_threats)
{
    const Step *step = &turn->steps.at[1];
    Squares moves = legal_moves(setup, &step->before);
    int columns = step->before.columns;
    int column = step->square % columns, own = turn->square % columns;

    if (moves.count < columns || !has_square(&moves, step->square))
        return;
    picks->count++;
    picks->of_column[column]++;
    picks->past_user[(column + columns - own) % columns]++;
    picks->past_last[(column + columns - picks->last) % columns]++;
    picks->last = column;
    if (count_pieces(&turn->before) == 0)
        note_first_reply(picks, own, column);
    if (counts_threats)
        note_threat(picks, setup, step, &moves);
}

static Picks picks_of(const Setup *setup, Records records, bool counts_threats)
{
    Picks picks = {0};

    for (const Record *record = records.at; record < records.at + records.count; record++) {
        if (record->is_steered || record->has_invalid_entries)
            continue;
        for (const Turn *turn = record->turns.at; turn <= last_turn(record); turn++)
            if (turn->square != NO_SQUARE && turn->steps.count == 2)
                note_pick(&picks, setup, turn, counts_threats);
    }
    return picks;
}

bool wants_more_picks(const Setup *setup, Records records)
{
    return setup->human != BOTH &&
           picks_of(setup, records, false).count < PICKS_PER_COLUMN * setup->layout.columns;
}

static void blame_chance(Findings *findings, Verdict verdict, const char *habit)
{
    note(findings, NOT_RANDOM,
         (Finding){.verdict = verdict, .cause = format("it should pick at random, and %s", habit)});
}

static void judge_habit(const Picks *picks, const int steps[], const char *whose,
                        Findings *findings)
{
    for (int i = 0; i < MOST; i++)
        if (3 * steps[i] > 2 * picks->count)
            blame_chance(findings, FAIL,
                         format("in %d of %d moves it played %s %s last column", steps[i],
                                picks->count, i == 0 ? "in" : format("%d to the right of", i),
                                whose));
}

void judge_chance(const Setup *setup, Records records, Findings *findings)
{
    Picks picks = picks_of(setup, records, true);
    int columns = setup->layout.columns;

    if (picks.count >= PICKS_PER_COLUMN * columns) {
        findings->tally.picks = picks.count;
        for (int i = 0; i < columns; i++)
            if (picks.of_column[i] == 0)
                blame_chance(findings, FAIL,
                             format("never picked column %s in %d moves with all columns open",
                                    name_of_square(setup, i), picks.count));
        judge_habit(&picks, picks.past_user, "the user's", findings);
        judge_habit(&picks, picks.past_last, "its own", findings);
    }
    if (picks.repeats >= SAME_REPLIES && picks.changes == 0)
        blame_chance(
            findings, FAIL,
            format("in %d games it answered a first move as it had before", picks.repeats));
    if (picks.threats >= THREATS_ENOUGH && 4 * picks.answers >= 3 * picks.threats)
        blame_chance(findings, LOOK,
                     format("it took or blocked a win in %d of %d moves that had one",
                            picks.answers, picks.threats));
}
