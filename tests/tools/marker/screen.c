/* Finds boards in what a program prints, by where the tokens stand. */
#include "marker.h"

#define LINES_MOST 400 /* of a reply; the last ones count */
#define FOREIGN '\177' /* stands for a character beyond ASCII */
#define MARKS "*#@$"   /* may draw the line that wins */

Layout layout;

/* Where the terminal code that starts here has its last byte. */
static size_t code_end(const char *bytes, size_t i, size_t count)
{
    if (++i < count && bytes[i] == ']')
        while (i < count && bytes[i] != '\a' && bytes[i] != '\\')
            i++;
    else if (i < count && bytes[i] == '[')
        do
            i++;
        while (i < count && bytes[i] < '@');
    else
        while (i < count && bytes[i] >= ' ' && bytes[i] <= '/')
            i++;
    return i;
}

/* Adds what a terminal would show, with one byte for each place in a line. */
void add_plain(Text *text, const char *bytes, size_t count)
{
    size_t i, place = 0;

    for (i = 0; i < count; i++) {
        unsigned char c = (unsigned char)bytes[i];
        char shown = c >= 0xC0 ? FOREIGN : c == 0 || c == '\t' ? ' ' : (char)c;
        size_t width =
            c == '\t' ? 8 - place % 8 : shown == '\n' || (shown >= ' ' && (c < 0x7F || c >= 0xC0));

        if (c == '\033' && (i = code_end(bytes, i, count)) < count && place > 0 &&
            strchr("HJc", bytes[i])) {
            shown = '\n';
            width = 1;
        }
        for (place = shown == '\n' ? 0 : place + width; width > 0; width--)
            add_bytes(text, &shown, 1);
    }
}

static int is_token(char c)
{
    return c != '\0' && strchr(layout.tokens, c) != NULL;
}

/* Words or a score that stand apart at the end of a line, or its end. */
const char *side_note(const char *line)
{
    const char *note = find(line, "[^ ] {2,}([a-np-wyz][a-z]|[a-z][a-np-wyz]|[a-z]( *[:=]|'s))", 1);

    return note != NULL ? note : line + strlen(line);
}

/* Returns how many tokens a line has, or 0 if it reads like words or a score. A label such as
 * "row 3" and a note at the side do not count. */
int find_tokens(const char *line, int places[], int most)
{
    const char *label_end = find(line, "^ *(row|line|r|y) *=? *([0-9])", 2);
    const char *c, *note = side_note(line);
    int count = 0;

    for (c = label_end != NULL ? label_end : line; c < note; c++) {
        if (isalpha((unsigned char)c[0]) && isalpha((unsigned char)c[1]) &&
            !(is_token(c[0]) && is_token(c[1])))
            return 0;
        if (count > 0 && strchr(":=>?!'", *c))
            return 0;
        if (is_token(*c) && count++ < most)
            places[count - 1] = (int)(c - line);
    }
    return count;
}

static char char_at(const char *line, int place)
{
    return place >= 0 && place < (int)strlen(line) ? line[place] : ' ';
}

/* X, O, a dot, ? for a mark in Connect-4, or 0 for what no cell holds. */
static char read_cell(char c)
{
    if (c == layout.empty)
        return '.';
    if (toupper(c) == toupper(layout.tokens[0]) || toupper(c) == toupper(layout.tokens[1]))
        return toupper(c) == toupper(layout.tokens[0]) ? 'X' : 'O';
    if (build.assignment == PROJ5 && strchr(MARKS, c))
        return '?';
    return isalnum((unsigned char)c) || c == ' ' ? '\0' : '.';
}

/* Is the line a row like the sample? Up to two cells may have brackets of their
 * own, as the last moves. */
static int read_cells(const char *line, char row[])
{
    int place, unlike = 0, empties = 0, end = layout.left + (build.size - 1) * layout.across;

    for (place = 0; place <= end; place++) {
        char c = char_at(line, place);
        int column = (place - layout.left) / layout.across;

        if (place >= layout.left && place == layout.left + column * layout.across) {
            if ((row[column] = read_cell(c)) == '\0')
                return 0;
            empties += c == layout.empty || row[column] != '.';
        } else if (c != char_at(layout.sample, place)) {
            if (place < layout.left ? isalpha((unsigned char)c)
                                    : isalnum((unsigned char)c) || strchr(":=?!", c))
                return 0;
            unlike += place > layout.left;
        }
    }
    return unlike <= 4 && empties > 0 && !isalpha((unsigned char)char_at(line, end + 1));
}

/* A label of two digits may push its row to the right, or the sample. */
static int read_row(const char *line, char row[])
{
    int label = (int)strcspn(line, "0123456789");

    if (read_cells(line, row))
        return 1;
    if (label >= layout.left || line[label] == '\0')
        return 0;
    if (isdigit((unsigned char)line[label + 1]))
        return read_cells(format("%.*s%s", label, line, line + label + 1), row);
    return build.size > 9 && read_cells(format("%.*s0%s", label, line, line + label), row);
}

int is_row(const char *line)
{
    char row[MOST];

    return read_row(line, row);
}

static int has_token(const char row[])
{
    int column = 0;

    while (column < build.size && row[column] == '.')
        column++;
    return column < build.size;
}

/* Blank rows show nothing, so Othello's rows go where they match the likely
 * board best. Connect-4's rest on the bottom. */
static void place_rows(char rows[][MOST], int count, const Board *likely, Board *board)
{
    int bottom, i, fewest = squares() + 1;

    for (bottom = build.size - 1; bottom >= (build.assignment == PROJ5 ? build.size : count) - 1;
         bottom--) {
        Board tried;
        int wrong = 0;

        memset(tried.at, '.', sizeof tried.at);
        for (i = 0; i < count; i++)
            memcpy(tried.at + (bottom - i) * build.size, rows[i], (size_t)build.size);
        for (i = 0; i < squares(); i++)
            wrong += (tried.at[i] == '.') != (likely->at[i] == '.');
        if (wrong < fewest) {
            fewest = wrong;
            *board = tried;
        }
    }
}

/* Reads upward from a board's lowest token, and returns the line of its highest. */
static int read_board(const char *lines[], int lowest, const Board *likely, Board *board)
{
    char rows[MOST][MOST];
    int n, count = 1;

    for (n = 0; n < build.size && lowest - n * layout.down >= 0; n++) {
        const char *line = lines[lowest - n * layout.down];

        if (!read_row(next_line(&line), rows[n]))
            break;
        if (has_token(rows[n]))
            count = n + 1;
    }
    place_rows(rows, count, likely, board);
    return lowest - (count - 1) * layout.down;
}

/* An open last line is a prompt, even one as bare as "X >". */
static int split_lines(const char *text, const char *lines[])
{
    const char *c = text + strlen(text);
    int first = LINES_MOST;

    while (run.state == WAITING && c > text && c[-1] != '\n')
        c--;
    while (c-- > text && first > 0)
        if (c == text || c[-1] == '\n')
            lines[--first] = c;
    memmove(lines, lines + first, (size_t)(LINES_MOST - first) * sizeof *lines);
    return LINES_MOST - first;
}

/* Returns how many boards with tokens the text has. The last comes first. */
int read_boards(const char *text, const Board *likely, Board boards[], int most)
{
    const char *lines[LINES_MOST];
    char row[MOST];
    int n = split_lines(text, lines), count = 0;

    while (n-- > 0 && count < most) {
        const char *line = lines[n];

        if (read_row(next_line(&line), row) &&
            strcspn(format("%.*s", build.size, row), "XO") < (size_t)build.size)
            n = read_board(lines, n, likely, &boards[count++]);
    }
    return count;
}

/* Are there lines that look like rows, but do not fit the layout? */
int has_unread_rows(const char *text, const char *opening)
{
    const char *line;
    int place;

    while ((line = next_line(&text)) != NULL)
        if (find_tokens(line, &place, 1) > 0 && !is_row(line) && strstr(opening, line) == NULL &&
            find(line, "(^|[^a-z])[XO][^0-9]*[0-9]+[^0-9]*[XO]", 0) == NULL &&
            strlen(line) > (size_t)layout.left)
            return 1;
    return 0;
}
