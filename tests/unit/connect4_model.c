/* proj5.c, and beside it a second opinion on what a line is. */
#define main proj5_main
#include "proj5.c"
#undef main
#include "check.c"

/* Reads F squares from b[row][column] on, in steps of (down, right). */
static int model_line(char b[N][N], char c, int row, int column, int down,
                      int right)
{
    int i;

    for (i = 0; i < F; i++) {
        int y = row + i * down, x = column + i * right;

        if (y < 0 || x < 0 || y >= N || x >= N || b[y][x] != c)
            return 0;
    }
    return 1;
}

/* Tries each of the eight directions from each square. */
int model_winner(char b[N][N], char c)
{
    int square, way;

    for (square = 0; square < N * N; square++)
        for (way = 0; way < 9; way++)
            if (way != 4 && model_line(b, c, square / N, square % N,
                                       way / 3 - 1, way % 3 - 1))
                return 1;
    return 0;
}

void new_game(Game *game)
{
    memset(game, 0, sizeof *game);
    memset(game->board, EMPTY, sizeof game->board);
}
