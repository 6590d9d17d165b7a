/* proj5.c, and beside it a second opinion on lines and on who wins. */

/* A static main lets the compiler skip all the code that no test calls. */
static int program_main(int argc, char **argv);
#define main program_main
#include "proj5.c"
#undef main

#include "check.c"
#include "rules.c"

/* So that no later search leans on what earlier ones found. */
void forget_searches(void)
{
    analysis_count = 0;
    set_up(&last_review.game);
}

int model_winner(char b[N][N], char c)
{
    return has_line((const char *)b, N, F, c);
}

void new_game(Game *game)
{
    forget_searches(); /* the next game may have another seed */
    set_up(game);
}

int minimax(Game *game);

/* A win counts the empty squares before it, so sooner is better. */
int value_of(Game *game, int column)
{
    int row = top_row(game, column) - 1, value;
    char token = "XO"[game->move_count % 2];

    game->board[row][column] = token;
    game->move_count++;
    if (has_line_through((const char *)game->board, N, F, row * N + column))
        value = SQUARES - game->move_count + 1;
    else
        value = game->move_count == SQUARES ? 0 : -minimax(game);
    game->move_count--;
    game->board[row][column] = EMPTY;
    return value;
}

int minimax(Game *game)
{
    int column, best = -SQUARES - 1;

    for (column = 0; column < N && best < SQUARES - game->move_count; column++)
        if (game->board[0][column] == EMPTY) {
            int value = value_of(game, column);

            best = value > best ? value : best;
        }
    return best;
}

int would_win(Game *game, int column, int side)
{
    int row = top_row(game, column) - 1, wins;

    if (row < 0)
        return 0;
    game->board[row][column] = "XO"[side];
    wins = model_winner(game->board, "XO"[side]);
    game->board[row][column] = EMPTY;
    return wins;
}

int has_win(Game *game, int side)
{
    int column, wins = 0;

    for (column = 0; column < N; column++)
        wins |= would_win(game, column, side);
    return wins;
}

int count_wins(Game *game, int side)
{
    int column, count = 0;

    for (column = 0; column < N; column++)
        count += would_win(game, column, side);
    return count;
}

int can_win(const Game *game, int moves);

/* Does this move win within so many of its side's moves, whatever the replies?
 */
int wins_with(const Game *game, int column, int moves)
{
    Game next = *game;
    int reply, wins = moves > 1;

    make_move(&next, column);
    if (model_winner(next.board, game->turn))
        return 1;
    for (reply = 0; reply < N && wins; reply++)
        if (is_valid_move(&next, reply)) {
            Game last = next;

            make_move(&last, reply);
            wins = !model_winner(last.board, next.turn) &&
                   can_win(&last, moves - 1);
        }
    return wins && next.move_count < SQUARES;
}

int can_win(const Game *game, int moves)
{
    int column;

    for (column = 0; column < N; column++)
        if (is_valid_move(game, column) && wins_with(game, column, moves))
            return 1;
    return 0;
}

/* Plays at random, but never to win, until so many squares are empty. */
void play_until(Game *game, int empty)
{
    int tries = 0;

    new_game(game);
    while (game->move_count < SQUARES - empty) {
        int column = random_below(N);

        if (++tries % (5 * SQUARES) == 0)
            new_game(game);
        if (is_valid_move(game, column) &&
            !would_win(game, column, side_to_move(game)))
            make_move(game, column);
    }
    options.seed = (unsigned long)random_below(1000);
}

/* Asks for a hint. Returns 1, 0 or -1 for the side to move, or UNPROVED. */
int read_hint(Game *game, int *column)
{
    const char *line;

    capture(show_hint, game);
    line = next_line();
    if (line == NULL || sscanf(line, "Hint: column %d", column) != 1)
        exit(1);
    if (strstr(line, " wins.") != NULL)
        return strstr(line, " wins.")[-1] == "XO"[game->move_count % 2] ? 1
                                                                        : -1;
    return strstr(line, "it is a tie") != NULL ? 0 : UNPROVED;
}

/* The move of easy, medium or hard, whichever is to move. */
int searched_move(Game *game)
{
    int player = players[side_to_move(game)];

    if (!prepare_player(player))
        exit(1);
    return move_by_search(game, player);
}
