/* Turns a program's bytes into what a terminal would show. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include "base/text.h"

/* A character and its colors. A plain one is just its Unicode number, so ' ' and 'X' are glyphs. */
typedef long long Glyph;

#define CODE_OF(glyph) ((int)((glyph)&0x1FFFFF))
#define FILLER 0 /* stands in the second column of a wide character */

typedef struct {
    Glyph *at;
    int count;
} Line;

/* Clearing the screen loses nothing: the new page follows the old. The last line is the one that
 * is still open, which may be empty. */
typedef struct {
    Line *at;
    int count;
} Screen;

/* Ways to look at a screen, which can be combined. */
enum {
    SQUEEZED = 1, /* without its blanks, for boards whose columns do not line up */
    COLORED = 2,  /* with its colors, for tokens that differ in nothing else */
    VIEWS = 4
};

Screen render(const char *bytes, int view);
void free_screen(Screen screen);

/* A blank, beyond either end of the line. */
Glyph glyph_at(Line line, int place);

const char *text_of_line(Line line);
const char *text_of_glyph(Glyph glyph);

/* The whole screen without its colors. */
const char *as_shown(const char *bytes);

#endif
