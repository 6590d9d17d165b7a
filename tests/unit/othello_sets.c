/* The search's board against the second implementation, on seeded games. A set
 * is part of a word, a whole word or several. At size 64 a step along a column
 * shifts by whole words, and one along a diagonal by a bit more or less. */
/* Builds: BOARD_SIZE=3 BOARD_SIZE=5 BOARD_SIZE=8 BOARD_SIZE=9 BOARD_SIZE=13 */
/* Builds: BOARD_SIZE=64 */
#include "othello_model.c"

#define IS_LARGE (BOARD_SIZE > 26) /* so that only a few moves can be tried */

static long wrong_moves, wrong_boards, wrong_scores, flipped, stable_pieces;

static int has_square(Set set, int n)
{
    return !is_empty(both(set, just(n)));
}

static void compare_boards(const Position *p, const Model *model)
{
    int n;

    for (n = 0; n < SQUARES; n++) {
        char piece = model->grid[n / BOARD_SIZE][n % BOARD_SIZE];

        wrong_boards += has_square(p->own, n) != (piece == model->mover);
        wrong_boards += has_square(p->other, n) != (piece == model->other);
        wrong_boards += has_square(p->gaps, n) != (piece == '.');
    }
    wrong_scores += final_margin(p) != PIECE * model_margin(model);
}

static void compare_moves(const Game *game)
{
    static Model before, expected;
    Position p, next;
    int n, count = 0;

    before = model_of(game);
    copy_position(&p, game);
    for (n = 0; n < SQUARES; n++) {
        int is_valid = model_move(&before, n, &expected) >= 0;

        wrong_moves += has_square(p.moves, n) != is_valid;
        if (is_valid && count++ == 0)
            wrong_moves += first_square(p.moves) != n;
        if (is_valid && (!IS_LARGE || count % 8 == 0)) {
            play(&p, n, &next);
            compare_boards(&next, &expected);
        }
    }
    wrong_moves += size_of(p.moves) != count;
}

static Set stable_of(const Game *game, char piece)
{
    Position p;

    copy_position(&p, game);
    return find_stable(piece == game->turn ? p.own : p.other, p.gaps);
}

/* A piece that was called stable must stay so, and keep its color. */
static void watch_stable(const Game *game, char piece, Set *stable)
{
    Set now = stable_of(game, piece);
    int n;

    flipped += size_of(without(*stable, now));
    for (n = 0; n < SQUARES; n++)
        flipped += has_square(now, n) && piece_at(game, nth_square(n)) != piece;
    *stable = now;
}

static void compare_game(Game *game)
{
    Set stable_x = region.none, stable_o = stable_x;

    while (can_move(game) && (!IS_LARGE || game->move_count < 12)) {
        compare_moves(game);
        watch_stable(game, 'X', &stable_x);
        watch_stable(game, 'O', &stable_o);
        play_move(game, random_move(game));
    }
    stable_pieces += size_of(stable_x) + size_of(stable_o);
}

/* X has a block of four in a corner. The inner one can be flipped along the
 * diagonal that misses the corner. */
static int count_stable_in_corner(void)
{
    static Game game;

    new_game(&game, 1);
    game.board[0][0] = game.board[0][1] = game.board[1][0] = 'X';
    game.board[1][1] = 'X';
    return size_of(stable_of(&game, 'X'));
}

/* X is at one end of a line across the whole board, and O on all its inner
 * squares. How many of those does X flip from the other end? */
static int count_flips_across(int direction)
{
    static Game game;
    Square start, end;
    Position p;
    int i;

    new_game(&game, 1);
    memset(game.board, EMPTY, sizeof game.board);
    start.column = STEPS[direction].column < 0 ? BOARD_SIZE - 1 : 0;
    start.row = STEPS[direction].row < 0 ? BOARD_SIZE - 1 : 0;
    for (i = 0; i < BOARD_SIZE - 1; i++) {
        Square square = walk(start, direction, i);

        game.board[square.row][square.column] = i == 0 ? 'X' : 'O';
    }
    end = walk(start, direction, BOARD_SIZE - 1);
    copy_position(&p, &game);
    return size_of(find_flips(&p, both(p.moves, just(number_of(end)))));
}

int main(void)
{
    static Game game;
    int round, direction;

    if (!reserve_search(TASKS[0]))
        return 1;
    for (round = 0; round < 2 + 40000 / SQUARES / SQUARES; round++) {
        new_game(&game, round % 2);
        compare_game(&game);
    }
    check("moves found wrongly", 0, wrong_moves);
    check("boards flipped wrongly", 0, wrong_boards);
    check("wrong final margins", 0, wrong_scores);
    check("stable pieces that did not last", 0, flipped);
    check("whole games had stable pieces", !IS_LARGE, stable_pieces > 0);
    for (direction = 0; direction < 8; direction++)
        check("flips across the board", BOARD_SIZE - 2,
              count_flips_across(direction));
    if (BOARD_SIZE >= 8)
        check("stable pieces in a corner", 3, count_stable_in_corner());
    return 0;
}
