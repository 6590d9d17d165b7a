/* What must hold for any table of shapes: neither a mirror nor the colors
 * change what a position is worth, and an edge of one's own beats the other
 * side's. */
/* Builds: BOARD_SIZE=6 BOARD_SIZE=8 BOARD_SIZE=11 */
#include "othello_model.c"

static long rating_of(const Game *game)
{
    Position p;

    copy_position(&p, game);
    return rate_by_shapes(&p);
}

/* The start, with X to move, and a top edge full of this piece. */
static long rating_with_edge(char piece)
{
    static Game game;

    new_game(&game, 1);
    memset(game.board[0], piece, BOARD_SIZE);
    return rating_of(&game);
}

/* A quarter turn and a mirror make all eight ways between them. */
static void check_images(const Game *game)
{
    static Game turned, mirrored, swapped;
    int row, column, last = BOARD_SIZE - 1;

    turned = mirrored = swapped = *game;
    swapped.turn = opponent(game->turn);
    for (row = 0; row <= last; row++)
        for (column = 0; column <= last; column++) {
            char piece = game->board[row][column];

            turned.board[column][last - row] = piece;
            mirrored.board[row][last - column] = piece;
            swapped.board[row][column] = piece == '.' ? '.' : opponent(piece);
        }
    check("turned", rating_of(game), rating_of(&turned));
    check("mirrored", rating_of(game), rating_of(&mirrored));
    check("with the colors swapped", rating_of(game), rating_of(&swapped));
}

int main(void)
{
    static Game game;
    int empty;

    if (!reserve_search(TASKS[0]))
        return 1;
    check("a whole edge is a gain", 1,
          rating_with_edge('X') > rating_with_edge('.'));
    check("and the other side's a loss", 1,
          rating_with_edge('O') < rating_with_edge('.'));
    for (empty = 1; empty < SQUARES - 4; empty += 3) {
        play_until(&game, 1, empty);
        check_images(&game);
    }
    return 0;
}
