#include "observe/observe.h"

#include <ctype.h>
#include <string.h>

static bool is_digit_glyph(Glyph glyph)
{
    return CODE_OF(glyph) >= '0' && CODE_OF(glyph) <= '9';
}

static bool is_letter_glyph(Glyph glyph)
{
    return CODE_OF(glyph) < 0x80 && isalpha(CODE_OF(glyph));
}

static bool is_word_glyph(Glyph glyph)
{
    return is_digit_glyph(glyph) || is_letter_glyph(glyph);
}

static bool is_same_letter(Glyph one, Glyph another)
{
    return is_letter_glyph(one) && is_letter_glyph(another) &&
           tolower(CODE_OF(one)) == tolower(CODE_OF(another));
}

bool has_letters_x_and_o(const Layout *layout)
{
    return is_same_letter(layout->tokens[0], 'X') && is_same_letter(layout->tokens[1], 'O');
}

/* Returns 0 for what no cell holds. A letter or a digit is a mark only if it is a token in another
 * case or color, or if one token is still unseen. */
static char cell_of(const Layout *layout, Glyph glyph)
{
    if (glyph == layout->empty)
        return EMPTY;
    for (int i = 0; i < 2; i++)
        if (glyph == layout->tokens[i])
            return "XO"[i];
    for (int i = 0; i < 2; i++)
        if (layout->tokens[i] == UNSEEN || is_same_letter(glyph, layout->tokens[i]))
            return glyph == ' ' ? 0 : MARKED;
    return is_word_glyph(glyph) || glyph == ' ' ? 0 : MARKED;
}

static bool is_token_at(const Layout *layout, int place)
{
    Glyph glyph = glyph_at(layout->sample, place);

    return glyph == layout->tokens[0] || glyph == layout->tokens[1];
}

/* A cell of the sample with no token on either side of the gap after it. A token may bring brackets
 * of its own, or be wider than one sign. */
static int find_plain_gap(const Layout *layout, int place)
{
    for (int next = place + layout->across; next + layout->across <= layout->sample.count + 1;
         next += layout->across)
        if (glyph_at(layout->sample, next) == layout->empty &&
            glyph_at(layout->sample, next + layout->across) == layout->empty)
            return next;
    return place;
}

static bool has_usual_gap(const Layout *layout, int place)
{
    bool is_usual = true;

    for (int i = 1; i < layout->across; i++)
        if (glyph_at(layout->sample, place + i) != glyph_at(layout->sample, layout->plain + i))
            is_usual = false;
    return is_usual || (place >= 0 && (is_token_at(layout, place) ||
                                       is_token_at(layout, place + layout->across)));
}

bool has_invisible_rows(const Layout *layout)
{
    for (int i = 1; i < layout->across; i++)
        if (glyph_at(layout->sample, layout->plain + i) > ' ')
            return false;
    return layout->empty == ' ' && !layout->has_walls;
}

/* A mark counts as a cell only next to the first tokens, where hints stand. Further out it is the
 * frame. Beside the four pieces of a start, what looks like a token is a label. */
static bool is_cell_at(const Layout *layout, int place, int model, bool has_hints)
{
    Glyph glyph = glyph_at(layout->sample, place);
    bool is_near = place >= model - layout->across && place <= model + 2 * layout->across;

    if (place < 0 || place >= layout->sample.count + layout->across)
        return false;
    if (glyph == layout->empty || glyph == layout->tokens[0] || glyph == layout->tokens[1])
        return !has_hints || glyph == layout->empty;
    return has_hints && is_near && cell_of(layout, glyph) == MARKED;
}

/* A blank cell at the end of a row shows only by the sign that closes it. */
static bool is_closed(const Layout *layout, int place, int direction)
{
    for (int i = 1; i < layout->across; i++)
        if (glyph_at(layout->sample, place + i * direction) > ' ')
            return true;
    return is_token_at(layout, place);
}

/* The nearest place in that direction with a sign that is no token, or -1. */
static int find_wall(const Layout *layout, int place, int direction)
{
    for (; place >= 0 && place < layout->sample.count; place += direction)
        if (glyph_at(layout->sample, place) > ' ' && !is_token_at(layout, place))
            return place;
    return -1;
}

/* For blank cells with blank gaps, in a frame that has only its two sides. */
static bool measure_between_walls(Layout *layout, int place)
{
    int left = find_wall(layout, place, -1), right = find_wall(layout, place, 1);

    if (left < 0 || right < 0)
        return false;
    layout->left = place - (place - left - 1) / layout->across * layout->across;
    layout->columns = (right - 1 - layout->left) / layout->across + 1;
    layout->has_walls = true;
    return true;
}

bool measure_row(Layout *layout, int place, int expected_columns, bool has_hints)
{
    int across = layout->across, first = place, last = place + across;

    layout->plain = find_plain_gap(layout, place);
    if (has_invisible_rows(layout))
        return measure_between_walls(layout, place);
    while (is_cell_at(layout, first - across, place, has_hints) &&
           has_usual_gap(layout, first - across))
        first -= across;
    while (is_cell_at(layout, last + across, place, has_hints) && has_usual_gap(layout, last))
        last += across;

    bool is_open_left = layout->empty == ' ' && !is_closed(layout, first, -1);
    bool is_open_right = layout->empty == ' ' && !is_closed(layout, last, 1);
    bool has_only_inner_lines =
        is_open_left && is_open_right && (last - first) / across + 1 == expected_columns;

    if (is_open_left && !has_only_inner_lines)
        first += across;
    if (is_open_right && !has_only_inner_lines)
        last -= across;
    layout->left = first;
    layout->columns = (last - first) / across + 1;
    return true;
}

/* Left of the cells a row may have a label, but no other word than the sample has. */
static bool fits_margin(const Layout *layout, Line line, int shift)
{
    for (int place = 1; place < layout->left; place++) {
        Glyph glyph = glyph_at(line, place + shift);

        if (is_letter_glyph(glyph) && is_letter_glyph(glyph_at(line, place + shift - 1)) &&
            glyph != glyph_at(layout->sample, place + shift))
            return false;
    }
    return true;
}

static bool is_token_glyph(const Layout *layout, Glyph glyph)
{
    return cell_of(layout, glyph) != 0 && is_word_glyph(glyph);
}

/* The frame may differ only next to a token, which may be wide or have brackets. */
static bool fits_frame(const Layout *layout, Line line, int shift, const char cells[])
{
    for (int column = 0; column + 1 < layout->columns; column++) {
        int start = layout->left + column * layout->across + shift;
        bool has_token = cells[column] != EMPTY || cells[column + 1] != EMPTY;

        for (int i = 1; i < layout->across; i++) {
            int code = CODE_OF(glyph_at(line, start + i));
            int usual = CODE_OF(glyph_at(layout->sample, layout->plain + i));
            bool is_text =
                code == ':' || code == '=' ||
                (is_word_glyph(code) && !is_token_glyph(layout, glyph_at(line, start + i)));

            if (code == usual || (code <= ' ' && usual <= ' '))
                continue;
            if (!has_token || is_text)
                return false;
        }
    }
    return true;
}

static int end_of_row(const Layout *layout)
{
    return layout->left + (layout->columns - 1) * layout->across + 1;
}

/* A line of nothing but marks is a rule, unless they are the hints that the sample has too. */
static bool is_known_hint(const Layout *layout, Glyph glyph)
{
    for (int column = 0; column < layout->columns; column++)
        if (glyph_at(layout->sample, layout->left + column * layout->across) == glyph)
            return true;
    return false;
}

static bool read_shifted_row(const Layout *layout, Line line, int shift, char cells[])
{
    int marks = 0, end = end_of_row(layout);

    for (int column = 0; column < layout->columns; column++) {
        int place = layout->left + column * layout->across + shift;

        cells[column] = cell_of(layout, glyph_at(line, place));
        if (cells[column] == 0)
            return false;
        if (cells[column] == MARKED && !is_known_hint(layout, glyph_at(line, place)))
            marks++;
    }

    Glyph next = glyph_at(line, end + shift);

    if (is_word_glyph(next) && next != glyph_at(line, end + shift - 1) &&
        !is_word_glyph(glyph_at(layout->sample, end)))
        return false;
    if (layout->has_walls && line.count < end)
        return false;
    return marks < layout->columns && fits_margin(layout, line, shift) &&
           fits_frame(layout, line, shift, cells);
}

/* Where the first number of the line ends, or -1 if none starts before the cells. */
static int end_of_label(const Layout *layout, Line line)
{
    int place = 0;

    while (place < layout->left && !is_digit_glyph(glyph_at(line, place)))
        place++;
    if (place == layout->left)
        return -1;
    return is_digit_glyph(glyph_at(line, place + 1)) ? place + 2 : place + 1;
}

/* A label of two digits may push its row to the right. */
bool read_row(const Layout *layout, Line line, char cells[MOST])
{
    int own = end_of_label(layout, line), usual = end_of_label(layout, layout->sample);
    int shift = own >= 0 && usual >= 0 ? own - usual : 0;

    return read_shifted_row(layout, line, 0, cells) ||
           (shift != 0 && read_shifted_row(layout, line, shift, cells));
}

static bool is_visible_row(const Layout *layout, Screen screen, int line)
{
    char cells[MOST];

    return line >= 0 && line < screen.count && screen.at[line].count > 0 &&
           read_row(layout, screen.at[line], cells);
}

int count_rows(const Layout *layout, Screen screen, int line, int direction)
{
    int count = 0;

    while (count <= MOST && is_visible_row(layout, screen, line + count * direction * layout->down))
        count++;
    return count;
}

static bool is_row_with_token(const Layout *layout, Line line)
{
    char cells[MOST + 1] = "";

    return read_row(layout, line, cells) && strpbrk(cells, "XO") != NULL;
}

/* The place after the last sign of the line that is neither blank nor a token. */
static int end_of_words(const Layout *layout, Line line)
{
    int end = line.count;

    while (end > 0 && (line.at[end - 1] == ' ' || line.at[end - 1] == layout->tokens[0] ||
                       line.at[end - 1] == layout->tokens[1]))
        end--;
    return end;
}

static bool read_row_from(const Layout *layout, Line line, int start, char cells[MOST])
{
    return start > 0 && start <= line.count &&
           read_row(layout, (Line){line.at + start, line.count - start}, cells);
}

/* Words without a line end push the top row to the right. It is as long as the row below it, unless
 * its empty cells are blank. Then it starts where the words end, or a space or two later. */
static bool read_row_after_words(const Layout *layout, Line line, Line below, char cells[MOST])
{
    if (!has_invisible_rows(layout))
        return read_row_from(layout, line, line.count - below.count, cells);
    for (int spaces = 0; spaces < layout->across; spaces++)
        if (read_row_from(layout, line, end_of_words(layout, line) + spaces, cells))
            return true;
    return false;
}

/* Reads upward from the bottom row. Returns how many rows there were. */
static int read_board(const Layout *layout, Screen screen, int bottom, Board *board)
{
    int count = 0;

    *board = empty_board(layout->rows, layout->columns);
    for (int line = bottom; line >= 0 && count < layout->rows; line -= layout->down) {
        char cells[MOST];
        bool is_top = count > 0 && count == layout->rows - 1;

        if (!read_row(layout, screen.at[line], cells) &&
            !(is_top &&
              read_row_after_words(layout, screen.at[line], screen.at[line + layout->down], cells)))
            break;
        count++;
        memcpy(board->at + (layout->rows - count) * layout->columns, cells,
               (size_t)layout->columns);
    }
    return count;
}

static void turn_over(Screen screen)
{
    for (int i = 0; i < screen.count / 2; i++) {
        Line line = screen.at[i];

        screen.at[i] = screen.at[screen.count - 1 - i];
        screen.at[screen.count - 1 - i] = line;
    }
}

/* Goes from the last line to the first, and shortens the screen as it reads. */
static Boards boards_from_below(const Layout *layout, Screen screen, bool *has_broken_board)
{
    Boards boards = {0};

    for (int line = screen.count - 1; line >= 0; line--) {
        if (!is_row_with_token(layout, screen.at[line]))
            continue;

        Board board;
        int bottom = line + (count_rows(layout, screen, line, 1) - 1) * layout->down;
        int count = read_board(layout, screen, bottom, &board);

        if (count == layout->rows || has_invisible_rows(layout) || layout->may_lack_top)
            PUSH(boards, board);
        else
            *has_broken_board = true;

        int top = bottom - (count - 1) * layout->down - layout->repeats;

        if (top < line)
            line = top < 0 ? 0 : top;
        screen.count = line;
    }
    return boards;
}

/* Of a row, only words that stand apart at its side are kept. */
static Strings words_of(const Layout *layout, Screen screen, const char *text)
{
    Strings lines = split_lines(text), words = {0};

    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.at[i];

        if (is_visible_row(layout, screen, i) && screen.at[i].count <= end_of_row(layout) + 5)
            continue;
        if (is_visible_row(layout, screen, i))
            line = find_in_any_case(line, "[^ ] {2,}([a-np-wyz][a-z]|[a-z]( *[:=]|'s))", 1);
        if (line != NULL && line[strspn(line, " ")] != '\0')
            PUSH(words, trimmed(line));
    }
    return words;
}

Reading read_screen(const Layout *layout, const Reply *reply)
{
    Screen whole = render(reply->bytes, layout->view), screen = whole;
    Reading reading = {0};

    if (reply->outcome == WAITING)
        screen.count--;
    reading.words = words_of(layout, screen, reply->text);
    if (layout->is_upside_down)
        turn_over(screen);

    Boards found = boards_from_below(layout, screen, &reading.has_broken_board);

    for (int i = 0; i < found.count; i++)
        PUSH(reading.boards, found.at[layout->is_upside_down ? i : found.count - 1 - i]);
    free_screen(whole);
    return reading;
}
