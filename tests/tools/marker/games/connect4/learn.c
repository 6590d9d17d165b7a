/* Learns how a Connect-4 is drawn. A first token is dropped into two neighboring columns, each in a
 * run of its own. Whatever has moved between the two screens is the token. */
#include "games/games.h"

#include <ctype.h>
#include <string.h>

#define HEIGHT_GAMES 6

/* The runs that a layout is made from and tried on. The entries are typed as they stand. */
typedef struct {
    int entry;      /* the number of the left one of the two columns */
    Trial one, two; /* a token in the left one alone, and in the right one */
    Reply stack;    /* right, left and left again, so that a token lies on another */
} Drops;

static Trial drop(Lab *lab, Setup *setup, const int numbers[], int count)
{
    Entry entries[TRIAL_ENTRIES_MOST];

    int far = numbers[0] <= 2 ? 3 : 0; /* the computer is wished away, into two columns */

    for (int i = 0; i < count; i++)
        entries[i] = (Entry){numbers[i], 0, i == 1 ? far : far + 1, false};
    return try_entries(lab, &setup->manners, entries, count);
}

static int count_glyphs(Line line, Glyph glyph)
{
    int count = 0;

    for (int place = 0; place < line.count; place++)
        if (line.at[place] == glyph)
            count++;
    return count;
}

/* What most of the places in step with this one hold, as far as a small board reaches. */
static Glyph usual_cell(Line line, int place, int across)
{
    Glyph cells[4] = {glyph_at(line, place + across), glyph_at(line, place + 2 * across),
                      glyph_at(line, place + 3 * across), glyph_at(line, place + 4 * across)};
    Glyph best = cells[0];

    for (int i = 1; i < 4; i++)
        if (count_glyphs((Line){cells, 4}, cells[i]) > count_glyphs((Line){cells, 4}, best))
            best = cells[i];
    return best;
}

/* From the bottom row to the nearest line with a token in this column: up if negative. */
static int step_to_second_row(const Layout *layout, Screen screen, int bottom, int column)
{
    for (int step = layout->repeats + 1; step <= ROW_STEP_MOST; step++)
        for (int way = -1; way <= 1; way += 2) {
            int line = bottom + way * step;
            char cells[MOST];

            if (line >= 0 && line < screen.count && read_row(layout, screen.at[line], cells) &&
                cells[column] != EMPTY)
                return way * step;
        }
    return 0;
}

/* The bottom row is the last line with the most tokens. Returns -1 if there is none. */
static int find_bottom_row(const Layout *layout, Screen screen, int column)
{
    int bottom = -1, most = 2;

    for (int line = 0; line < screen.count; line++) {
        char cells[MOST];
        int tokens = 0;

        if (!read_row(layout, screen.at[line], cells) || cells[column] == EMPTY ||
            cells[column + 1] != 'X')
            continue;
        for (int i = 0; i < layout->columns; i++)
            if (cells[i] != EMPTY)
                tokens++;
        if (tokens >= most) {
            most = tokens;
            bottom = line;
        }
    }
    return bottom;
}

/* The other token is whatever else the two lowest rows hold. */
static void find_second_token(Layout *layout, Line lowest, Line second)
{
    for (int column = 0; column < 2 * layout->columns; column++) {
        Line line = column < layout->columns ? second : lowest;
        Glyph glyph = glyph_at(line, layout->left + column % layout->columns * layout->across);

        if (glyph != layout->empty && glyph != layout->tokens[0])
            layout->tokens[1] = glyph;
    }
}

static bool is_same_line(Line one, Line another)
{
    return one.count == another.count &&
           memcmp(one.at, another.at, (size_t)one.count * sizeof *one.at) == 0;
}

static bool measure_rows(Layout *layout, int size, const Reply *stack, int column)
{
    Screen screen = render(stack->bytes, layout->view);
    int bottom = find_bottom_row(layout, screen, column);

    if (bottom < 0)
        return false;
    while (layout->repeats < bottom &&
           is_same_line(screen.at[bottom], screen.at[bottom - layout->repeats - 1]))
        layout->repeats++;

    int step = step_to_second_row(layout, screen, bottom, column);

    if (step == 0)
        return false;
    find_second_token(layout, screen.at[bottom], screen.at[bottom + step]);
    layout->is_upside_down = step > 0;
    layout->down = step > 0 ? step : -step;

    Layout strict = *layout;

    if (strict.tokens[1] == UNSEEN)
        strict.tokens[1] = 'O';
    layout->rows =
        has_invisible_rows(layout) ? size : count_rows(&strict, screen, bottom, step > 0 ? 1 : -1);
    return layout->rows >= 3 && layout->rows <= MOST;
}

/* Does a board of the reply have the user's first token in this column, and no other of theirs? */
static bool shows_first_token(const Layout *layout, const Trial *trial, int column)
{
    if (trial->count == 0)
        return false;

    Boards boards = read_screen(layout, &trial->replies[0]).boards;

    for (const Board *board = boards.at; board < boards.at + boards.count; board++) {
        char lowest = piece_at(board, board->rows - 1, column);
        char second = piece_at(board, board->rows - 2, column);

        if (count_of(board, 'X') == 1 && count_of(board, 'O') <= 2 &&
            (lowest == 'X' || (lowest == 'O' && second == 'X')))
            return true;
    }
    return false;
}

/* With no frame to go by, the cells of a narrow board might be taken for tokens on a blank one. */
static bool opens_with_tokens(const Layout *layout, const Reply *opening)
{
    Boards boards = read_screen(layout, opening).boards;

    return has_invisible_rows(layout) && boards.count > 0 &&
           count_pieces(&boards.at[boards.count - 1]) > 1;
}

/* Without a frame, only a token shows where the row ends. Returns the number of the first column.
 */
static int first_without_frame(Lab *lab, Setup *setup, Layout layout, int place_of_zero)
{
    layout.down = 1;
    layout.rows = setup->size;
    layout.left = place_of_zero;
    if (place_of_zero < 0)
        return 1;

    Trial zero = drop(lab, setup, (int[]){0}, 1);

    if (shows_first_token(&layout, &zero, 0))
        return 0;

    Trial last = drop(lab, setup, (int[]){setup->size}, 1);

    layout.left += layout.across;
    return shows_first_token(&layout, &last, setup->size - 1) ? 1 : 0;
}

/* A frame is the same in the lines nearby, and a label is another digit. A cell is empty there. */
static bool is_cell_nearby(const Layout *layout, Screen screen, int line, int place)
{
    Glyph own = glyph_at(layout->sample, place);
    bool has_empty = false;

    for (int n = line - ROW_STEP_MOST; n <= line + ROW_STEP_MOST; n++) {
        if (n < 0 || n >= screen.count || is_same_line(screen.at[n], layout->sample))
            continue;

        Glyph glyph = glyph_at(screen.at[n], place);

        bool is_next_label =
            own < 0x80 && isdigit((int)own) && (glyph == own - 1 || glyph == own + 1);

        if (n < line && glyph != layout->empty && (glyph == own || is_next_label))
            return false;
        if (glyph == layout->empty)
            has_empty = true;
    }
    return has_empty;
}

/* The computer's token, if it has landed in the same row as the user's, or else UNSEEN. */
static Glyph token_beside(const Layout *layout, Screen screen, int line, int own_place)
{
    for (int place = own_place % layout->across; place < layout->sample.count;
         place += layout->across) {
        Glyph glyph = layout->sample.at[place];

        if (glyph != layout->empty && glyph != layout->tokens[0] && glyph != ' ' &&
            is_cell_nearby(layout, screen, line, place))
            return glyph;
    }
    return UNSEEN;
}

/* Tries the guess that the left entry puts the token on this place, and the right one on the next.
 */
static bool fit_layout(Lab *lab, Setup *setup, const Drops *drops, Layout layout, Screen screen,
                       int line, int place)
{
    layout.tokens[0] = glyph_at(layout.sample, place);
    layout.empty = usual_cell(layout.sample, place, layout.across);
    layout.tokens[1] = token_beside(&layout, screen, line, place);
    if (layout.empty == layout.tokens[0])
        return false;
    if (!measure_row(&layout, place, setup->size, false)) {
        int zero = place - drops->entry * layout.across;

        layout.columns = setup->size;
        layout.left = zero + layout.across * first_without_frame(lab, setup, layout, zero);
    }

    int column = (place - layout.left) / layout.across, first = drops->entry - column;

    if (layout.columns < 4 || layout.columns > MOST || column + 1 >= layout.columns || first < 0 ||
        first > (setup->manners.notation.first_column == '0' ? 1 : 0) ||
        !measure_rows(&layout, setup->size, &drops->stack, column))
        return false;
    setup->layout = layout;
    if (layout.tokens[1] == UNSEEN)
        layout.tokens[1] = 'O';
    if (!shows_first_token(&layout, &drops->one, column) ||
        !shows_first_token(&layout, &drops->two, column + 1) ||
        opens_with_tokens(&layout, &drops->one.opening))
        return false;
    setup->manners.notation.first_column += (char)first;
    return true;
}

/* A computer that plays next to the user's token moves along with it, so an X is tried first. */
static bool fit_some_line(Lab *lab, Setup *setup, const Drops *drops, int view, bool wants_x)
{
    Screen one = render(drops->one.replies[0].bytes, view);
    Screen two = render(drops->two.replies[0].bytes, view);

    for (int n = (one.count < two.count ? one.count : two.count) - 1; n >= 0; n--)
        for (int place = 0; place < one.at[n].count; place++) {
            Glyph token = one.at[n].at[place];
            bool is_x = CODE_OF(token) == 'X' || CODE_OF(token) == 'x';

            if (token == glyph_at(two.at[n], place) || token == ' ' || token == FILLER ||
                is_x != wants_x)
                continue;
            for (int next = place + 1; next < two.at[n].count && next <= place + 16; next++) {
                Layout layout = {.view = view, .sample = one.at[n], .across = next - place};

                if (two.at[n].at[next] == token && glyph_at(one.at[n], next) != token &&
                    fit_layout(lab, setup, drops, layout, one, n, place))
                    return true;
            }
        }
    return false;
}

/* A view that shows both tokens is better than one that shows the user's alone. */
static bool fit_some_view(Lab *lab, Setup *setup, const Drops *drops)
{
    Setup with_one_token = {0};

    for (int view = 0; view < VIEWS; view++) {
        Setup tried = *setup;

        if (!fit_some_line(lab, &tried, drops, view, true) &&
            !fit_some_line(lab, &tried, drops, view, false))
            continue;
        if (tried.layout.tokens[1] != UNSEEN) {
            *setup = tried;
            return true;
        }
        if (with_one_token.game == NULL)
            with_one_token = tried;
    }
    if (with_one_token.game == NULL)
        return false;
    *setup = with_one_token;
    setup->layout.tokens[1] = 'O';
    return true;
}

/* So far X has stood for whoever types first. Tokens that are letters keep their names. */
static void learn_sides(Setup *setup, const Reply *opening)
{
    Layout *layout = &setup->layout;
    Layout swapped = *layout;

    swapped.tokens[0] = layout->tokens[1];
    swapped.tokens[1] = layout->tokens[0];
    setup->human = 'X';
    if (has_letters_x_and_o(&swapped)) {
        *layout = swapped;
        setup->human = 'O';
    }

    Boards boards = read_screen(layout, opening).boards;
    const Board *last = boards.count > 0 ? &boards.at[boards.count - 1] : NULL;
    bool has_computer_opened =
        last != NULL && count_pieces(last) == 1 && count_of(last, setup->human) == 0;

    setup->first = has_computer_opened ? other(setup->human) : setup->human;
    setup->start = empty_board(layout->rows, layout->columns);
}

static bool learn_from_columns(Lab *lab, Setup *setup, int entry)
{
    Drops drops = {.entry = entry, .one = drop(lab, setup, (int[]){entry}, 1)};

    if (drops.one.count == 0 || split_lines(drops.one.replies[0].text).count < 3)
        return false;
    drops.two = drop(lab, setup, (int[]){entry + 1}, 1);

    Trial stack = drop(lab, setup, (int[]){entry + 1, entry, entry}, 3);

    drops.stack = whole_trial(&stack);
    if (drops.two.count == 0 || !fit_some_view(lab, setup, &drops))
        return false;
    learn_sides(setup, &drops.one.opening);
    setup->example = whole_trial(&drops.one);
    return true;
}

/* A second pair of columns is tried, in case a fault lies in the first. */
bool learn_connect4(Lab *lab, Setup *setup)
{
    Reply opening = try_entries(lab, &setup->manners, NULL, 0).opening;
    char letter = first_letter_label(opening.text);

    setup->manners.notation = setup->game->notation;
    if (learn_from_columns(lab, setup, 1) || learn_from_columns(lab, setup, 3))
        return true;
    setup->manners.notation.first_column = letter;
    return letter != 0 && learn_from_columns(lab, setup, 1);
}

static int height_of(const Board *board, int column)
{
    int square = landing_square(board, column);

    return square == NO_SQUARE ? board->rows : board->rows - 1 - square / board->columns;
}

/* How a column that was being filled came to a stop. */
typedef struct {
    int height;        /* that it reached on the screen */
    bool has_stopped;  /* an entry for it added nothing to it */
    bool has_vanished; /* a token of the user's was taken all the same, and not shown */
    bool lacks_reply;  /* before the stop, a move of the computer's did not show */
    bool is_refused;   /* an entry for it was not taken */
} Filling;

static Filling filling_of(const Setup *setup, const Record *record, int column)
{
    Filling filling = {0};

    for (const Turn *turn = record->turns.at; turn <= last_turn(record); turn++) {
        bool is_for_column =
            turn->square != NO_SQUARE && turn->square % turn->before.columns == column;
        int height = height_of(&turn->after, column);

        if (is_for_column && height == filling.height && turn->reply.outcome == WAITING) {
            filling.has_stopped = true;
            filling.is_refused = filling.is_refused || !is_made(turn);
            filling.has_vanished = filling.has_vanished || is_made(turn);
        }
        if (height > filling.height)
            filling = (Filling){.height = height};
        if (setup->human != BOTH && new_squares(&turn->before, &turn->after).count == 1 &&
            turn->reply.outcome == WAITING && !filling.has_stopped)
            filling.lacks_reply = true;
    }
    return filling;
}

/* Fills a column, as if the board had all its rows. That tells how many it has where they cannot be
 * seen, and whether a board that shows too few has more. */
void learn_height(Lab *lab, Setup *setup)
{
    Layout *layout = &setup->layout;
    bool is_invisible = has_invisible_rows(layout);

    if (!is_invisible && layout->rows >= setup->size)
        return;

    Setup tall = *setup;

    tall.layout.rows = setup->size;
    tall.layout.may_lack_top = true;
    tall.start = empty_board(setup->size, layout->columns);
    for (int i = 0; i < HEIGHT_GAMES; i++) {
        int column = i % layout->columns;
        Record record =
            play_game(lab->program, &tall,
                      (Script){.number = 2 * i + 1, .goal = TIE, .column = column, .seconds = 5});
        Filling filling = filling_of(setup, &record, column);

        if (filling.height == setup->size)
            return;
        if (!filling.has_stopped || filling.height < 3)
            continue;
        layout->rows = is_invisible ? filling.height : layout->rows;
        setup->has_hidden_rows =
            (filling.has_vanished || filling.lacks_reply) && filling.is_refused;
        setup->start = empty_board(layout->rows, layout->columns);

        /* A missing reply may lie in a hidden row, or be lost in a full column. Another game may
         * tell. */
        if (filling.has_vanished || !filling.lacks_reply)
            return;
    }
}
