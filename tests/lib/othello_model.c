/* computer.c, and beside it a second opinion on moves and on who wins. */

/* A static main lets the compiler skip all the code that no test calls. */
static int program_main(int argc, char **argv);
#define main program_main
#include "computer.c"
#undef main

#include "check.c"
#include "rules.c"

/* So that no later search leans on what earlier ones found. */
void forget_searches(void)
{
    analysis_count = 0;
    rewind_game(&last_review.game, 0);
}

#include <limits.h>

typedef struct {
    char grid[BOARD_SIZE][BOARD_SIZE];
    char mover, other;
    int standard;
} Model;

Model model_of(const Game *game)
{
    Model model;

    memcpy(model.grid, game->board, sizeof model.grid);
    model.mover = game->turn;
    model.other = game->turn == 'X' ? 'O' : 'X';
    model.standard = options.standard;
    return model;
}

void model_pass(Model *model)
{
    char mover = model->mover;

    model->mover = model->other;
    model->other = mover;
}

/* Plays the move, counted in reading order. Returns its flips, or -1 if it is
 * not valid. */
int model_move(const Model *before, int move, Model *after)
{
    const char *grid = (const char *)before->grid;
    int flips;

    if (grid[move] != '.' || count_neighbors(grid, BOARD_SIZE, move) == 0)
        return -1;
    *after = *before;
    flips = place_and_flip(grid, (char *)after->grid, BOARD_SIZE, move,
                           before->mover);
    model_pass(after);
    return before->standard && flips == 0 ? -1 : flips;
}

/* The mover's lead in a finished game, with the empty squares to the winner. */
int model_margin(const Model *model)
{
    int i, lead = 0, empty = 0;

    for (i = 0; i < SQUARES; i++) {
        char piece = model->grid[i / BOARD_SIZE][i % BOARD_SIZE];

        lead += (piece == model->mover) - (piece == model->other);
        empty += piece == '.';
    }
    return lead + ((lead > 0) - (lead < 0)) * empty;
}

int minimax(const Model *model, int passed)
{
    Model after;
    int move, best = INT_MIN;

    for (move = 0; move < SQUARES; move++)
        if (model_move(model, move, &after) >= 0) {
            int value = -minimax(&after, 0);

            best = value > best ? value : best;
        }
    if (best != INT_MIN)
        return best;
    if (passed)
        return model_margin(model);
    after = *model;
    model_pass(&after);
    return -minimax(&after, 1);
}

int reading_order(Square square)
{
    return square.row * BOARD_SIZE + square.column;
}

/* The final margin after this move with best play, or UNPROVED if not valid. */
int value_of(const Game *game, int move)
{
    Model before = model_of(game), after;

    return model_move(&before, move, &after) < 0 ? UNPROVED
                                                 : -minimax(&after, 0);
}

int value_now(const Game *game)
{
    Model now = model_of(game);

    return minimax(&now, 0);
}

void new_game(Game *game, int standard)
{
    forget_searches(); /* the next game may have other rules */
    options.standard = standard;
    options.seed = (unsigned long)random_below(1000000);
    rewind_game(game, 0);
}

/* A new game of random moves, until so many squares are empty. */
void play_until(Game *game, int standard, int empty)
{
    do {
        new_game(game, standard);
        while (game->move_count < SQUARES - 4 - empty && can_move(game))
            play_move(game, random_move(game));
    } while (empty > 0 && !can_move(game));
}

/* The move that the text starts with, in reading order. */
int read_square(const char *text)
{
    int column = text[0] - 'a', row = atoi(text + 1) - 1;

    if (!options.standard && sscanf(text, "%d %d", &column, &row) != 2)
        exit(1);
    return row * BOARD_SIZE + column;
}

/* What the line says of the final margin for the player to move, in pieces. */
Bounds read_claim(const Game *game, const char *line)
{
    const char *wins = strstr(line, " wins by ");
    Bounds claim = {-UNPROVED, UNPROVED};

    if (strstr(line, "a tie") != NULL)
        claim.low = claim.high = 0;
    if (wins != NULL) {
        int least = atoi(strpbrk(wins, "0123456789"));
        int most = strstr(wins, "at least") != NULL ? UNPROVED : least;

        claim.low = wins[-1] == game->turn ? least : -most;
        claim.high = wins[-1] == game->turn ? most : -least;
    }
    return claim;
}

/* The next line, after any that estimates the margin of the one before. */
const char *next_claim(void)
{
    const char *line = next_line();

    return line != NULL && strstr(line, "the margin is") ? next_line() : line;
}

Bounds read_hint(Game *game, int *move)
{
    const char *line;

    capture(show_hint, game);
    line = next_line();
    if (line == NULL || strncmp(line, "hint: ", 6) != 0)
        exit(1);
    *move = read_square(line + 6);
    return read_claim(game, line);
}

int is_within(Bounds claim, int margin)
{
    return claim.low <= margin && margin <= claim.high;
}
