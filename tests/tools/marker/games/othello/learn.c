/* Learns how an Othello is drawn, from the four pieces of its opening, and how it takes a move, by
 * trying each way to name a square until two moves land where they should. */
#include "games/games.h"

#include <ctype.h>
#include <string.h>

#define CELL_STEP_MOST 16 /* columns */

/* The four signs from this place on, in reading order. */
typedef struct {
    Glyph at[4];
} Middle;

static Middle middle_at(Screen screen, int line, int place, const Layout *layout)
{
    Line upper = screen.at[line], lower = screen.at[line + layout->down];

    return (Middle){{glyph_at(upper, place), glyph_at(upper, place + layout->across),
                     glyph_at(lower, place), glyph_at(lower, place + layout->across)}};
}

/* Two signs side by side, and the same two the other way round below them. */
static bool is_checkered(Middle m)
{
    return m.at[0] != m.at[1] && m.at[0] > ' ' && m.at[1] > ' ' && m.at[2] == m.at[1] &&
           m.at[3] == m.at[0];
}

/* A faulty start will do if three of the four are pieces, of two kinds. */
static bool find_tokens(Middle middle, Layout *layout)
{
    int kinds = 0, pieces = 0;

    for (const Glyph *glyph = middle.at; glyph < middle.at + 4; glyph++) {
        if (*glyph == layout->empty)
            continue;
        pieces++;
        if (kinds > 0 && (*glyph == layout->tokens[0] || *glyph == layout->tokens[1]))
            continue;
        if (kinds == 2 || *glyph <= ' ')
            return false;
        layout->tokens[kinds++] = *glyph;
    }
    return kinds == 2 && pieces >= 3;
}

/* The rows from this line on, without any hints. */
static Board board_from(Screen screen, int line, const Layout *layout)
{
    Board board = empty_board(layout->rows, layout->columns);

    for (int row = 0; row < layout->rows; row++)
        read_row(layout, screen.at[line + row * layout->down], board.at + row * layout->columns);
    for (int square = 0; square < squares_of(&board); square++)
        if (board.at[square] == MARKED)
            board.at[square] = EMPTY;
    return board;
}

/* Any square next to the start may hold a hint, so one further out is better where there is one. */
static Glyph empty_around(Screen screen, int line, int place, const Layout *layout, int size)
{
    int across = layout->across, above = line - layout->down, below = line + 2 * layout->down;
    Glyph far = glyph_at(screen.at[line], place - 2 * across);

    if (place >= 2 * across && far == glyph_at(screen.at[line], place + 3 * across) && above >= 0 &&
        far == glyph_at(screen.at[above], place - 2 * across) && size > 5)
        return far;
    if (above >= 0 && place >= across)
        return glyph_at(screen.at[above], place - across);
    return below < screen.count ? glyph_at(screen.at[below], place + 2 * across) : ' ';
}

static bool fit_start(Setup *setup, Screen screen, int line, int place, Layout layout)
{
    Middle middle = middle_at(screen, line, place, &layout);

    layout.sample = screen.at[line];
    layout.empty = empty_around(screen, line, place, &layout, setup->size);
    if (!find_tokens(middle, &layout))
        return false;
    if (!measure_row(&layout, place, setup->size, is_checkered(middle))) {
        layout.columns = setup->size;
        layout.left = place - (setup->size / 2 - 1) * layout.across;
    }
    if (layout.columns < 4 || layout.columns > MOST || layout.left < 0)
        return false;

    int above = count_rows(&layout, screen, line, -1) - 1;
    int column = (place - layout.left) / layout.across;

    layout.rows = above + count_rows(&layout, screen, line, 1);
    if (above < 0 || layout.rows < 4 || layout.rows > MOST || above + 1 >= layout.rows)
        return false;
    if (!is_checkered(middle)) {
        Board start = board_from(screen, line - above * layout.down, &layout);

        if (layout.rows != setup->size || layout.columns != setup->size || count_pieces(&start) > 4)
            return false;
        setup->layout = layout;
        setup->start = start;
        return true;
    }
    setup->layout = layout;
    setup->start = empty_board(layout.rows, layout.columns);

    char *corner = setup->start.at + above * layout.columns + column;

    corner[0] = 'X';
    corner[1] = 'O';
    corner[layout.columns] = 'O';
    corner[layout.columns + 1] = 'X';
    return true;
}

/* The last start on the screen counts, since instructions may draw another. */
static bool find_start(Setup *setup, const Reply *opening, int view, bool must_be_checkered)
{
    Screen screen = render(opening->bytes, view);

    for (int line = screen.count - 2; line >= 0; line--)
        for (int down = 1; down <= ROW_STEP_MOST && line + down < screen.count; down++)
            for (int place = 0; place < screen.at[line].count; place++)
                for (int across = 1; across <= CELL_STEP_MOST; across++) {
                    Layout layout = {.view = view, .across = across, .down = down};

                    if (is_checkered(middle_at(screen, line, place, &layout)) ==
                            must_be_checkered &&
                        fit_start(setup, screen, line, place, layout))
                        return true;
                }
    return false;
}

static void swap_sides(Setup *setup)
{
    Glyph *tokens = setup->layout.tokens, first = tokens[0];

    tokens[0] = tokens[1];
    tokens[1] = first;
    for (int square = 0; square < squares_of(&setup->start); square++)
        if (setup->start.at[square] != EMPTY)
            setup->start.at[square] = other(setup->start.at[square]);
}

static Turn try_square(Lab *lab, Setup *setup, const Board *before, int square, char side,
                       Reply *whole)
{
    Entry entry = entry_for(setup, square);
    Trial trial = try_entries(lab, &setup->manners, &entry, 1);
    Turn turn = {.name = "", .square = square, .mover = side, .before = *before, .after = *before};

    *whole = whole_trial(&trial);
    if (trial.count > 0) {
        turn.reply = trial.replies[0];
        follow_turn(setup, &turn);
    }
    return turn;
}

/* The side whose piece the entry for this square puts there, or 0. If the computer has flipped it
 * at once, that is still the side that was expected. */
static char side_that_lands(Lab *lab, Setup *setup, const Board *before, int square, char side)
{
    Turn turn = try_square(lab, setup, before, square, side, &setup->example);
    Boards boards = turn.reading.boards;

    for (const Board *board = boards.at; board < boards.at + boards.count; board++) {
        Squares added = new_squares(before, board);
        Board right = after_move(setup, before, square, side);

        if (added.count == 0)
            continue;
        if (!has_square(&added, square) ||
            count_new_pieces(before, board, other(board->at[square])) > 1)
            return 0;
        if (added.count == 2 && board->at[square] != side) {
            int reply = added.at[added.at[0] == square ? 1 : 0];

            if (after_move(setup, &right, reply, other(side)).at[square] != side)
                return side;
        }
        return board->at[square];
    }
    return 0;
}

/* Two moves that flip, one on each side of the diagonal, so that row and column cannot be mixed up.
 * Returns the side that has made both, or 0. */
static char side_that_moves(Lab *lab, Setup *setup, const Board *before, char side, int least_flips)
{
    int above = NO_SQUARE, below = NO_SQUARE;
    Squares moves = legal_moves(setup, before);

    for (int i = 0; i < moves.count; i++) {
        int square = moves.at[i], row = square / before->columns, column = square % before->columns;

        if (flips_of(setup, before, square, side) < least_flips || row == column)
            continue;
        if (above == NO_SQUARE)
            above = square;
        else if (square != above % before->columns * before->columns + above / before->columns)
            below = square;
    }
    if (below == NO_SQUARE) /* a faulty start may have no two that flip */
        return least_flips > 0 ? side_that_moves(lab, setup, before, side, 0) : '\0';

    char mover = side_that_lands(lab, setup, before, below, side);

    return mover != 0 && side_that_lands(lab, setup, before, above, side) == mover ? mover : '\0';
}

typedef struct {
    Notation *at;
    int count;
} Notations;

static void add_notations(Notations *notations, char column, char row, bool has_second_prompt)
{
    static const char *const BETWEEN[] = {" ", "\n", ",", "", "-"};

    for (int i = 0; i < COUNT(BETWEEN); i++) {
        const char *between = BETWEEN[has_second_prompt && i < 2 ? 1 - i : i];

        PUSH(*notations, (Notation){column, row, false, between});
        PUSH(*notations, (Notation){column, row, true, between});
    }
}

/* Letters are tried only where the board is labeled with them. If one half of a move alone gets an
 * answer, the halves are first tried on two lines. */
static Notations likely_notations(Lab *lab, const Setup *setup, const Reply *opening)
{
    Manners probe = setup->manners;
    Notations notations = {0};
    char letter = first_letter_label(opening->text);

    probe.notation = (Notation){.first_column = '0', .first_row = NO_ROW, .between = ""};
    probe.reads_ahead = false;

    Trial half = try_entries(lab, &probe, &(Entry){3, 0, NO_WISH, false}, 1);
    bool answers = half.count > 0 && !is_blank_reply(&half.replies[0]);

    lab->has_met_silence = false;
    for (int i = 0; i < 2 && letter != 0; i++) {
        add_notations(&notations, letter, '1', answers);
        add_notations(&notations, '1', letter, answers);
        add_notations(&notations, letter, letter, answers);
        add_notations(&notations, letter, '0', answers);
        add_notations(&notations, '0', letter, answers);
        letter = letter == 'a' ? 'A' : 'a';
    }
    add_notations(&notations, '0', '0', answers);
    add_notations(&notations, '1', '1', answers);
    return notations;
}

/* The last board of the opening, if the computer has made a move on it, or else the start. */
static Board first_position(const Setup *setup, const Reply *opening)
{
    Boards boards = read_screen(&setup->layout, opening).boards;
    Board last = boards.count > 0 ? boards.at[boards.count - 1] : setup->start;

    for (int square = 0; square < squares_of(&last); square++)
        if (last.at[square] == MARKED)
            last.at[square] = EMPTY;
    return new_squares(&setup->start, &last).count == 1 ? last : setup->start;
}

/* Letters keep their names. Of other tokens, X is the one that moves first. */
static void name_tokens(Setup *setup, char first, char human)
{
    Setup swapped = *setup;

    swap_sides(&swapped);
    if (has_letters_x_and_o(&swapped.layout) ||
        (!has_letters_x_and_o(&setup->layout) && first == 'O')) {
        swap_sides(setup);
        first = other(first);
        human = other(human);
    }
    setup->first = first;
    setup->human = human;
}

static bool learn_notation(Lab *lab, Setup *setup, const Reply *opening)
{
    Board before = first_position(setup, opening);
    Squares opened = new_squares(&setup->start, &before);
    Notations notations = {&setup->manners.notation, 1};

    if (!lab->knows_manners)
        notations = likely_notations(lab, setup, opening);
    setup->human = BOTH;
    for (int i = 0; i < 2 * notations.count; i++) {
        Setup tried = *setup;

        tried.manners.notation = notations.at[i / 2];
        if (!lab->knows_manners)
            tried.manners.second_prompts = (Strings){0};

        char human = side_that_moves(lab, &tried, &before, i % 2 == 0 ? 'X' : 'O', 1);

        if (human != 0) {
            *setup = tried;
            name_tokens(setup, opened.count > 0 ? other(human) : human, human);
            return true;
        }
    }
    return false;
}

static bool find_start_in_some_view(Setup *setup, const Reply *reply)
{
    for (int view = 0; view < VIEWS && reply->outcome == WAITING; view++)
        if (find_start(setup, reply, view, true))
            return true;
    return false;
}

/* For a program that draws no board before the first move. A move on the diagonal leaves the four
 * pieces as they are, and is the same with the row first. Two are tried, in case it counts from 1.
 */
static bool find_start_after_move(Lab *lab, Setup *setup)
{
    Manners manners = setup->manners;

    manners.notation = setup->game->notation;
    for (int place = setup->size / 2 + 1; place <= setup->size / 2 + 2; place++) {
        Trial trial = try_entries(lab, &manners, &(Entry){place, place, NO_WISH, false}, 1);

        if (trial.count == 0 || !find_start_in_some_view(setup, &trial.replies[0]))
            continue;

        Boards boards = read_screen(&setup->layout, &trial.replies[0]).boards;

        if (boards.count > 0 && new_squares(&setup->start, &boards.at[0]).count > 0)
            return true;
    }
    return false;
}

bool learn_othello(Lab *lab, Setup *setup)
{
    Trial trial = try_entries(lab, &setup->manners, NULL, 0);

    if (find_start_in_some_view(setup, &trial.opening))
        return learn_notation(lab, setup, &trial.opening);

    Setup astray = *setup;

    if (trial.opening.outcome == WAITING && find_start(&astray, &trial.opening, 0, false) &&
        learn_notation(lab, &astray, &trial.opening)) {
        *setup = astray;
        return true;
    }
    setup->hides_start = true;
    return find_start_after_move(lab, setup) && learn_notation(lab, setup, &trial.opening);
}

/* A program may make a move and draw no board. The board after one more move then has it. */
static bool shows_it_later(Lab *lab, Setup *setup, const Board *before, int square, char side)
{
    Squares moves = legal_moves(setup, before);

    for (int i = 0; i < moves.count; i++) {
        if (flips_of(setup, before, moves.at[i], other(side)) +
                    flips_of(setup, before, moves.at[i], side) ==
                0 ||
            moves.at[i] == square)
            continue;

        Entry entries[] = {entry_for(setup, square), entry_for(setup, moves.at[i])};
        Trial trial = try_entries(lab, &setup->manners, entries, 2);
        Boards boards =
            trial.count == 2 ? read_screen(&setup->layout, &trial.replies[1]).boards : (Boards){0};

        if (boards.count > 0)
            return boards.at[0].at[square] == side;
    }
    return false;
}

/* It has the tournament rule if it refuses every first move that flips nothing. */
void learn_must_flip(Lab *lab, Setup *setup)
{
    Trial trial = try_entries(lab, &setup->manners, NULL, 0);
    Board before = first_position(setup, &trial.opening);
    char side = setup->human == BOTH ? setup->first : setup->human;
    Squares moves = legal_moves(setup, &before);

    for (int i = 0; i < moves.count; i++) {
        if (flips_of(setup, &before, moves.at[i], side) > 0)
            continue;

        Turn turn = try_square(lab, setup, &before, moves.at[i], side, &setup->refusal);

        if (is_made(&turn) || shows_it_later(lab, setup, &before, moves.at[i], side))
            return;
    }
    setup->must_flip = true;
}
