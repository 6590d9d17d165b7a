/* The search against plain minimax, on seeded positions near the end. A build
 * with a small BUDGET and TABLE_SIZE cuts it short and crowds its table. */
#include "connect4_model.c"

#define ROUNDS 150
#define IS_STARVED (BUDGET < 10000)

static int minimax(Game *game);

/* A win counts the empty squares before it, so sooner is better. */
static int value_of(Game *game, int column)
{
    int row = top_row(game, column) - 1, value;
    char token = "XO"[game->move_count % 2];

    game->board[row][column] = token;
    game->move_count++;
    if (model_winner(game->board, token))
        value = SQUARES - game->move_count + 1;
    else
        value = game->move_count == SQUARES ? 0 : -minimax(game);
    game->move_count--;
    game->board[row][column] = EMPTY;
    return value;
}

static int minimax(Game *game)
{
    int column, best = -SQUARES - 1;

    for (column = 0; column < N && best < SQUARES - game->move_count; column++)
        if (game->board[0][column] == EMPTY) {
            int value = value_of(game, column);

            best = value > best ? value : best;
        }
    return best;
}

static int would_win(Game *game, int column, int side)
{
    int row = top_row(game, column) - 1, wins;

    if (row < 0)
        return 0;
    game->board[row][column] = "XO"[side];
    wins = model_winner(game->board, "XO"[side]);
    game->board[row][column] = EMPTY;
    return wins;
}

static int has_win(Game *game, int side)
{
    int column, wins = 0;

    for (column = 0; column < N; column++)
        wins |= would_win(game, column, side);
    return wins;
}

/* Plays at random, but never to win, until so many squares are empty. */
static void play_until(Game *game, int empty)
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
    game->seed = (unsigned long)random_below(1000);
}

static const char *expected_verdict(const Game *game, int value)
{
    if (value == 0)
        return " With best play, it is a tie.";
    return (value > 0) == (game->move_count % 2 == 0)
               ? " With best play, X wins."
               : " With best play, O wins.";
}

static void test_verdicts(Game *game)
{
    int round, false_ones = 0, proved = 0, worse_moves = 0;

    for (round = 0; round < ROUNDS; round++) {
        Advice advice;
        int value;

        do
            play_until(game, 1 + round % 10);
        while (round % 4 != 0 && has_win(game, side_to_move(game)));
        advice = think(game, HARD);
        value = minimax(game);
        proved += advice.verdict[0] != '\0';
        false_ones +=
            advice.verdict[0] != '\0' &&
            strcmp(advice.verdict, expected_verdict(game, value)) != 0;
        worse_moves += value_of(game, advice.move) != value;
    }
    check("false verdicts", 0, false_ones);
    check("most are proved", 1, proved > ROUNDS / 2);
    check("all are proved", !IS_STARVED, proved == ROUNDS);
    if (!IS_STARVED)
        check("moves that win later or lose sooner", 0, worse_moves);
}

static void test_wins_and_blocks(Game *game, const char *level)
{
    int round, chances = 0, missed = 0;

    for (round = 0; round < 30; round++) {
        int side;

        play_until(game, 2 + random_below(SQUARES / 2));
        side = side_to_move(game);
        side = has_win(game, side) ? side : !side;
        if (has_win(game, side)) {
            chances++;
            missed +=
                !would_win(game, think(game, find_player(level)).move, side);
        }
    }
    check("there were wins to take or block", 1, chances > 10);
    check(level, 0, missed);
}

int main(void)
{
    static Game game;

    test_verdicts(&game);
    test_wins_and_blocks(&game, "easy");
    test_wins_and_blocks(&game, "medium");
    test_wins_and_blocks(&game, "hard");
    return 0;
}
