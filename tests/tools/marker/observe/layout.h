/* How a program draws its board, and the boards that a screen then holds. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "games/board.h"
#include "observe/program.h"
#include "observe/terminal.h"

#define ROW_STEP_MOST 6 /* lines from one row to the next */
#define UNSEEN (-1)     /* in place of a token that has not been drawn yet */

typedef struct {
    int view;
    Glyph tokens[2], empty; /* for X, for O and for neither */
    Line sample;            /* a row, for the frame and the label around its cells */
    int left, across;       /* the place of the first cell, and the step to the next */
    int plain;              /* the place of a cell that is followed by the usual gap */
    int repeats;            /* of each row, where a token is several lines tall */
    int down;               /* lines from one row to the next */
    int rows, columns;
    bool has_walls; /* blank cells have no frame between them, but one at either side */
    bool is_upside_down;
    bool may_lack_top; /* while its height is tried out: missing rows count as empty */
} Layout;

typedef struct {
    Board *at;
    int count;
} Boards;

/* What a reply holds. */
typedef struct {
    Boards boards;         /* that have a token, in their order; cells may be MARKED */
    bool has_broken_board; /* with too few rows that fit the layout */
    Strings words;         /* the other lines that are not blank, and notes beside the rows */
} Reading;

/* Sets left and columns, from the places of two neighboring cells of the sample. Where blank cells
 * have no frame, nothing shows how far the row goes, and it returns false. */
bool measure_row(Layout *layout, int place, int expected_columns, bool has_hints);

/* Do rows without a token look like blank lines? */
bool has_invisible_rows(const Layout *layout);

/* Is the line a row? If so, the cells hold X, O, EMPTY or MARKED. */
bool read_row(const Layout *layout, Line line, char cells[MOST]);

/* How many rows follow each other from this line on, going up (-1) or down (1)? */
int count_rows(const Layout *layout, Screen screen, int line, int direction);

/* While the program waits, its open last line is a prompt, even one as bare as "X >". */
Reading read_screen(const Layout *layout, const Reply *reply);

/* Are the tokens the letters X and O, in either case? */
bool has_letters_x_and_o(const Layout *layout);

#endif
