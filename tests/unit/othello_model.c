/* computer.c, and beside it the rules written another way: on a grid without a
 * border, by looking for each own piece that lies in line with the move. */
#define main computer_main
#include "computer.c"
#undef main
#include "check.c"

typedef struct {
    char grid[BOARD_SIZE][BOARD_SIZE];
    char mover, other;
    int standard;
} Model;

Model model_of(const Position *position)
{
    Model model;
    int i;

    for (i = 0; i < SQUARES; i++)
        model.grid[i / BOARD_SIZE][i % BOARD_SIZE] =
            position->board[square_at(i % BOARD_SIZE, i / BOARD_SIZE)];
    model.mover = position->turn;
    model.other = position->turn == 'X' ? 'O' : 'X';
    model.standard = position->standard;
    return model;
}

void model_pass(Model *model)
{
    char mover = model->mover;

    model->mover = model->other;
    model->other = mover;
}

/* Flips what lies strictly between (x, y) and (x + dx, y + dy), if it may. */
static int model_flip(const Model *before, Model *after, int x, int y, int dx,
                      int dy)
{
    int i, distance = abs(dx) > abs(dy) ? abs(dx) : abs(dy);

    if (before->grid[y + dy][x + dx] != before->mover ||
        (dx != 0 && dy != 0 && abs(dx) != abs(dy)))
        return 0;
    for (i = 1; i < distance; i++)
        if (before->grid[y + dy / distance * i][x + dx / distance * i] !=
            before->other)
            return 0;
    for (i = 1; i < distance; i++)
        after->grid[y + dy / distance * i][x + dx / distance * i] =
            before->mover;
    return distance - 1;
}

/* Plays the move, counted in reading order. Returns its flips, or -1 if it is
 * not valid. */
int model_move(const Model *before, int move, Model *after)
{
    int i, x = move % BOARD_SIZE, y = move / BOARD_SIZE, flips = 0, touches = 0;

    if (before->grid[y][x] != '.')
        return -1;
    *after = *before;
    for (i = 0; i < SQUARES; i++) {
        int dx = i % BOARD_SIZE - x, dy = i / BOARD_SIZE - y;

        flips += model_flip(before, after, x, y, dx, dy);
        touches +=
            abs(dx) <= 1 && abs(dy) <= 1 && before->grid[y + dy][x + dx] != '.';
    }
    after->grid[y][x] = before->mover;
    model_pass(after);
    return (before->standard ? flips : touches) > 0 ? flips : -1;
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

int reading_order(int square)
{
    return (square / WIDTH - 1) * BOARD_SIZE + square % WIDTH - 1;
}

void new_game(Game *game, int standard)
{
    game->now.standard = (char)standard;
    game->seed = (unsigned long)random_below(1000000);
    rewind_game(game, 0);
}

/* A new game after count random moves, or fewer if it ends. */
void play_at_random(Game *game, int standard, int count)
{
    new_game(game, standard);
    while (game->move_count < count && can_move(&game->now))
        make_move(game, random_move(game));
}
