/* What is particular to Othello: learning its layout from the starting board and
 * the first moves, and its invalid entries. */
#include "marker.h"

static char start[5];   /* the four pieces, as the opening shows them */
static int first_place; /* of the first of them in its line */

/* Finds the last two lines that have two pieces each, one pair above the other. */
static int find_start(const char *text)
{
    const char *line, *above = "";
    int n, places[2], last[2] = {-1, -1}, last_n = -9, is_found = 0;

    for (n = 0; (line = next_line(&text)) != NULL; n++) {
        int count = find_tokens(line, places, 2);

        if (count == 2 && places[0] == last[0] && places[1] == last[1] && n - last_n <= 4) {
            sprintf(start, "%c%c%c%c", above[last[0]], above[last[1]], line[last[0]],
                    line[last[1]]);
            strcpy(layout.sample, above);
            first_place = places[0];
            layout.across = places[1] - places[0];
            layout.down = n - last_n;
            is_found = 1;
        }
        if (count > 0) {
            memcpy(last, places, sizeof last);
            last_n = count == 2 ? n : -9;
            above = line;
        }
    }
    return is_found;
}

/* How many cells the sample shows beyond this place. A blank one shows by its frame. */
static int count_cells(int place, int step)
{
    const char *row = layout.sample, *frame = row + first_place + 1;
    int count = 0, width = layout.across - 1, end = (int)strlen(row);

    for (place += step; place >= 0 && place < end; place += step) {
        int side = step > 0 ? place - width : place - width + (place < width ? layout.across : 0);
        int is_framed =
            (int)strspn(frame, " ") < width && strncmp(row + side, frame, (size_t)width) == 0;

        if (row[place] != layout.empty && !strchr("*+?", row[place]))
            break;
        if (row[place] == ' ' && !is_framed &&
            strspn(row + place, " ") >=
                (size_t)layout.across - 1 + ((int)strspn(frame, " ") < width))
            break;
        count++;
    }
    return count;
}

/* The column of the first piece, or -1 if the sample does not show it. */
static int find_column(void)
{
    int beyond = first_place + 2 * layout.across, before = first_place - layout.across, left;
    int place = build.size > 5 ? before - layout.across : before;

    layout.empty = place >= 0 ? layout.sample[place] : ' ';
    if (isdigit((unsigned char)layout.empty) || layout.empty == '|')
        layout.empty = beyond < (int)strlen(layout.sample) ? layout.sample[beyond] : ' ';
    left = count_cells(first_place, -layout.across);
    return left + 2 + count_cells(first_place + layout.across, layout.across) == build.size ? left
                                                                                            : -1;
}

/* Does a first move that flips land on its square? There is one above the
 * diagonal and one below it. */
static int lands(int is_above)
{
    static Game game;
    Board after, shown;
    int moves[MOST * MOST], n, square = -1;

    if (!open_game(&game, 1))
        return 0;
    for (n = list_moves(&game.board, moves); n-- > 0;) {
        int above =
            moves[n] % build.size - layout.corner[0] - moves[n] / build.size + layout.corner[1];

        if ((is_above ? above > 0 : above < 0) &&
            (square < 0 || play(&game.board, moves[n], game.turn, &after) > 0))
            square = moves[n];
    }
    if (square < 0)
        return 0;
    play(&game.board, square, game.turn, &after);
    type_move(square % build.size, square / build.size, -1);
    if (read_boards(chars(&run.reply), &after, &shown, 1) == 0)
        return 0;
    for (n = 0; n < squares(); n++)
        if (after.at[n] != '.' && shown.at[n] == '.')
            return 0;
    return 1;
}

static int try_corner(int column, int row)
{
    layout.corner[0] = column;
    layout.corner[1] = row;
    layout.left = first_place - column * layout.across;
    return column >= 0 && row >= 0 && column < build.size - 1 && row < build.size - 1 &&
           layout.left >= 0 && trouble() == NULL && lands(1) && lands(0);
}

/* The middle comes first, and then the places next to it. */
static int try_corners(int known_column, int tries)
{
    static const int SHIFTS[][2] = {{0, 0}, {1, 1}, {0, 1}, {1, 0}, {-1, -1}, {0, -1}, {-1, 0}};
    int i, middle = build.size / 2 - 1;

    for (i = 0; i < tries && i < COUNT(SHIFTS); i++)
        if ((known_column < 0 || known_column == middle + SHIFTS[i][0]) &&
            try_corner(middle + SHIFTS[i][0], middle + SHIFTS[i][1]))
            return 1;
    return known_column >= 0 && tries > 1 && try_corner(known_column, known_column);
}

/* Tries each way to name a square: from 0 or 1, in either order, and with
 * anything between the numbers. A second prompt gets a line of its own, since a program that
 * refuses the first number would take the second for a new one. */
static int learn_moves(int known_column)
{
    const char *betweens = find(layout.second_prompt, "[a-z]", 0) != NULL ? "\n ," : " \n,";
    int round, way;

    for (round = 0; round < 2; round++)
        for (way = 0; way < (build.is_edited ? 1 : 12); way++) {
            if (!build.is_edited) {
                layout.first = way % 2;
                layout.is_row_first = way / 2 % 2;
                layout.between = betweens[way / 4];
            }
            if (try_corners(known_column, round == 0 ? 1 : 7))
                return 1;
        }
    return 0;
}

/* Is there a prompt of its own for the second number? */
static void learn_second_prompt(void)
{
    static Text first;

    launch(1);
    clear(&first);
    add(&first, "%s", last_line(chars(&run.reply)));
    if (run.state == WAITING)
        send_line(format("%d", build.size / 2), -1);
    strcpy(layout.second_prompt,
           run.state == WAITING && !is_like(last_line(chars(&run.reply)), chars(&first))
               ? last_line(chars(&run.reply))
               : "?");
}

static void judge_start(void)
{
    int low = build.size / 2 - 1, high = (build.size - 1) / 2;

    launch(1);
    if (layout.corner[0] < low || layout.corner[0] > high || layout.corner[1] < low ||
        layout.corner[1] > high)
        blame(START, FAIL,
              format("the first X should stand at %d %d, and stands at %d %d", low, low,
                     layout.corner[0], layout.corner[1]),
              last_screen());
}

int learn_othello(void)
{
    static const char *const TOKENS[] = {"XO", "xo", "BW"};
    int i, column, is_learned;

    launch(1);
    for (i = 0; i < COUNT(TOKENS); i++) {
        layout.tokens = TOKENS[i];
        if (find_start(chars(&run.reply)))
            break;
    }
    if (i == COUNT(TOKENS))
        return 0;
    if (start[0] != layout.tokens[0] || start[1] != layout.tokens[1] || start[2] != start[1] ||
        start[3] != start[0]) {
        blame(START, i == 0 ? FAIL : LOOK,
              format("the middle should be X O above O X, and is %c %c above %c %c", start[0],
                     start[1], start[2], start[3]),
              last_screen());
        return 0;
    }
    column = find_column();
    if (!build.is_edited)
        learn_second_prompt();
    build.is_on_trial = 1;
    is_learned = learn_moves(column);
    build.is_on_trial = 0;
    if (is_learned)
        judge_start();
    return is_learned;
}

/* Kind 0 is off the board, 1 a taken square, 2 a lone one, and 3 any of them. */
int try_othello_guard(Game *game, int kind)
{
    int n, first = random_below(squares()), edge = random_below(2) ? -1 : build.size;

    kind = kind == 3 ? random_below(3) : kind;
    if (kind == 0)
        return first % 2 ? try_invalid(game, edge, first / 2 % build.size, "off the board")
                         : try_invalid(game, first / 2 % build.size, edge, "off the board");
    for (n = first; n < first + squares(); n++) {
        int square = n % squares();

        if (!is_legal(&game->board, square) && (game->board.at[square] == '.') == (kind == 2))
            return try_invalid(game, square % build.size, square / build.size,
                               kind == 1 ? "taken" : "not next to a piece");
    }
    return 1;
}
