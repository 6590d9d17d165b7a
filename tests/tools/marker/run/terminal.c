#include "run/run.h"

#include <stdlib.h>
#include <string.h>

#define WIDEST 400              /* columns; the rest of a longer line is dropped */
#define TALLEST 100             /* rows that the cursor can be sent to */
#define CONTROL_PICTURES 0x2400 /* DOS has signs for control bytes, and programs draw with them */
#define UNKNOWN_CHARACTER 0xFFFD

typedef struct {
    Screen screen;
    int top, row, column; /* top is the first line of the page */
    int ink, paper;       /* each color as a number; 0 is the default */
    bool is_reversed;
} Terminal;

Glyph glyph_at(Line line, int place)
{
    return place >= 0 && place < line.count ? line.at[place] : ' ';
}

static Line *line_at_cursor(Terminal *t)
{
    while (t->screen.count <= t->row)
        PUSH(t->screen, (Line){0});
    return &t->screen.at[t->row];
}

static void put_glyph(Terminal *t, Glyph glyph)
{
    Line *line = line_at_cursor(t);

    if (t->column >= WIDEST)
        return;
    while (line->count <= t->column)
        PUSH(*line, ' ');
    line->at[t->column] = glyph;
    t->column++;
}

/* A blank shows only the color behind it. */
static void put_character(Terminal *t, int code, int width)
{
    Glyph front = t->is_reversed ? t->paper + 1 : t->ink;
    Glyph back = t->is_reversed ? t->ink + 1 : t->paper;

    if (code == ' ')
        front = 0;
    if (width > 0)
        put_glyph(t, code | front << 21 | back << 41);
    if (width > 1)
        put_glyph(t, FILLER);
}

/* 38 and 48 take the numbers after them as one color. */
static void set_colors(Terminal *t, const int numbers[], int count)
{
    for (int i = 0; i < count; i++) {
        int number = numbers[i], color = number;

        if ((number == 38 || number == 48) && i + 1 < count)
            for (int more = numbers[i + 1] == 5 ? 2 : 4; more > 0 && i + 1 < count; more--)
                color = (color * 257 + numbers[++i]) % 1000003;
        if (number == 0 || number == 39)
            t->ink = 0;
        if (number == 0 || number == 49)
            t->paper = 0;
        if (number == 0 || number == 7 || number == 27)
            t->is_reversed = number == 7;
        if ((number >= 30 && number <= 38) || (number >= 90 && number <= 97))
            t->ink = color;
        if ((number >= 40 && number <= 48) || (number >= 100 && number <= 107))
            t->paper = color;
    }
}

static void start_page(Terminal *t)
{
    if (line_at_cursor(t)->count > 0 || t->row < t->screen.count - 1)
        t->row = t->screen.count;
    t->top = t->row;
    t->column = 0;
}

static int within(int value, int least, int most)
{
    if (value < least)
        return least;
    return value > most ? most : value;
}

static void obey_sequence(Terminal *t, char command, const int numbers[], int count)
{
    int steps = within(numbers[0], 1, TALLEST);
    int column = within(numbers[1], 1, WIDEST) - 1;
    bool is_jump = command == 'H' || command == 'f';

    if (command == 'm') {
        set_colors(t, numbers, count);
    } else if ((command == 'J' && numbers[0] > 0) || (is_jump && steps == 1 && column == 0)) {
        start_page(t);
    } else if (is_jump) {
        t->row = t->top + steps - 1;
        t->column = column;
    } else if (command == 'A') {
        t->row = within(t->row - steps, t->top, t->row);
    } else if (command == 'B') {
        t->row += steps;
    } else if (command == 'C' || command == 'D') {
        t->column = within(t->column + (command == 'C' ? steps : -steps), 0, WIDEST);
    } else if (command == 'K') {
        Line *line = line_at_cursor(t);

        line->count = numbers[0] == 0 ? within(t->column, 0, line->count) : 0;
    }
}

/* Takes what follows ESC [. Like the next two, it returns where the text goes on. */
static const char *take_sequence(Terminal *t, const char *c)
{
    int numbers[16] = {0}, last = 0;

    for (; *c >= ' ' && *c < '@'; c++) {
        if (*c >= '0' && *c <= '9')
            numbers[last] = (numbers[last] * 10 + *c - '0') % 100000;
        else if (*c == ';' && last + 1 < COUNT(numbers))
            last++;
    }
    if (*c == '\0')
        return c;
    obey_sequence(t, *c, numbers, last + 1);
    return c + 1;
}

/* Takes what follows ESC. */
static const char *take_escape(Terminal *t, const char *c)
{
    if (*c == '[')
        return take_sequence(t, c + 1);
    if (*c == 'c')
        start_page(t);
    if (*c == ']') /* a window's title */
        c += strcspn(c, "\a\\");
    else
        c += strspn(c, "#%()*+");
    return *c == '\0' ? c : c + 1;
}

static const char *take_character(Terminal *t, const char *c)
{
    Character character = first_character(c);
    int code = character.code;

    if (code < ' ')
        code += CONTROL_PICTURES;
    else if (code >= 0x7F && code < 0xA0)
        code = UNKNOWN_CHARACTER;
    put_character(t, code, character.width);
    return c + character.length;
}

static const char *take_next(Terminal *t, const char *c)
{
    switch (*c) {
    case '\033':
        return take_escape(t, c + 1);
    case '\f':
    case '\v':
    case '\n':
        t->row++;
        t->column = 0;
        break;
    case '\r':
        t->column = 0;
        break;
    case '\b':
        t->column = within(t->column - 1, 0, WIDEST);
        break;
    case '\t':
        t->column += 8 - t->column % 8;
        break;
    case '\a':
        break;
    default:
        return take_character(t, c);
    }
    return c + 1;
}

static void apply_view(Line *line, int view)
{
    int kept = 0;

    for (int i = 0; i < line->count; i++) {
        Glyph glyph = view & COLORED ? line->at[i] : CODE_OF(line->at[i]);

        if (!(view & SQUEEZED) || (glyph != ' ' && glyph != FILLER))
            line->at[kept++] = glyph;
    }
    while (kept > 0 && line->at[kept - 1] == ' ')
        kept--;
    line->count = kept;
}

Screen render(const char *bytes, int view)
{
    Terminal terminal = {0};

    while (*bytes != '\0')
        bytes = take_next(&terminal, bytes);
    line_at_cursor(&terminal);
    for (int i = 0; i < terminal.screen.count; i++)
        apply_view(&terminal.screen.at[i], view);
    return terminal.screen;
}

void free_screen(Screen screen)
{
    for (int i = 0; i < screen.count; i++)
        free(screen.at[i].at);
    free(screen.at);
}

static void add_glyphs(Text *text, Line line)
{
    for (int i = 0; i < line.count; i++)
        if (line.at[i] != FILLER)
            add_character(text, CODE_OF(line.at[i]));
}

const char *text_of_line(Line line)
{
    Text text = {0};

    add_glyphs(&text, line);
    return chars(&text);
}

const char *text_of_glyph(Glyph glyph)
{
    return text_of_line((Line){&glyph, 1});
}

const char *as_shown(const char *bytes)
{
    Screen screen = render(bytes, 0);
    Text text = {0};

    for (int i = 0; i < screen.count; i++) {
        if (i > 0)
            add_bytes(&text, "\n", 1);
        add_glyphs(&text, screen.at[i]);
    }
    free_screen(screen);
    return chars(&text);
}
