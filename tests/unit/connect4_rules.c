/* found_winner, the moves and the random player, at whatever N and F. */
/* Builds: N=7 N=4 N=3,F=2 N=2,F=1 N=3 N=30,F=6 */
#include "connect4_model.c"

static char b[N][N];

static int disagrees(char c)
{
    return found_winner(b, c) != model_winner(b, c);
}

static void test_every_pattern(void)
{
    long pattern, wrong = 0;
    int i;

    for (pattern = 0; pattern < 1L << (SQUARES % 31); pattern++) {
        for (i = 0; i < SQUARES; i++)
            b[i / N][i % N] = pattern >> i & 1 ? 'X' : 'O';
        wrong += disagrees('X');
    }
    check("patterns judged wrongly", 0, wrong);
}

/* Tokens float, and any character is a token or stands for empty. */
static void test_random_boards(void)
{
    static const char CHARACTERS[] = {'X', 'O', ' ', '.', '\0', '\377'};
    int round, i, wrong = 0, wins = 0;

    for (round = 0; round < 60000 / (SQUARES + 20); round++) {
        char c = CHARACTERS[round % 6];

        for (i = 0; i < SQUARES; i++)
            b[i / N][i % N] =
                CHARACTERS[random_below(100) < round % 50 ? round % 6
                                                          : random_below(6)];
        wrong += disagrees(c);
        wins += model_winner(b, c);
    }
    check("random boards judged wrongly", 0, wrong);
    check("some of them are wins", F <= N, wins > 0);
    check("some are not", 1, wins < round);
}

/* Draws count tokens in memory order, so that they may wrap around an edge. */
static void draw(int first, int step, int count)
{
    memset(b, '.', sizeof b);
    for (; count > 0 && first < SQUARES; count--, first += step)
        b[first / N][first % N] = 'X';
}

/* Of all these, just the lines that fit win: at each edge and corner too. */
static void test_lines(void)
{
    static const int STRIDES[] = {1, N, N + 1, N - 1};
    int i, wins = 0, broken_wins = 0;

    for (i = 0; i < 4 * SQUARES; i++) {
        int gap = i / 4 + F / 2 * STRIDES[i % 4];

        draw(i / 4, STRIDES[i % 4], F);
        wins += found_winner(b, 'X');
        draw(i / 4, STRIDES[i % 4], F + 1);
        if (gap < SQUARES)
            b[gap / N][gap % N] = '.';
        broken_wins += found_winner(b, 'X');
    }
    check("lines of F", 2 * N * (N - F + 1) + 2 * (N - F + 1) * (N - F + 1),
          wins);
    check("lines like XX XX", 0, broken_wins);
}

/* A 4 by 4 column is five bits: a 1, then one for each token. */
static long count_new_positions(Game *game)
{
    static char seen[1L << 20];
    long code = 0, count = 1;
    int row, column;

    for (column = 0; column < N; column++) {
        int bits = 1;

        for (row = top_row(game, column); row < N; row++)
            bits = 2 * bits + (game->board[row][column] == 'X');
        code = code % (1L << 15) * 32 + bits;
    }
    if (seen[code])
        return 0;
    seen[code] = 1;
    for (column = 0; column < N && !is_over(game); column++)
        if (is_valid_move(game, column)) {
            Game after = *game;

            make_move(&after, column);
            count += count_new_positions(&after);
        }
    return count;
}

/* With one column full, the others get 1,000 each, give or take 5 sigma. */
static void test_random_player(Game *game)
{
    int column, uneven = 0, counts[N] = {0};

    while (is_valid_move(game, 0))
        make_move(game, 0);
    for (options.seed = 0; options.seed < 1000 * (N - 1); options.seed++)
        counts[random_move(game)]++;
    for (column = 1; column < N; column++)
        uneven += abs(counts[column] - 1000) > 160;
    check("drops into a full column", 0, counts[0]);
    check("columns picked too often or too seldom", 0, uneven);
}

int main(void)
{
    static Game game;

    new_game(&game);
    if (SQUARES <= 16)
        test_every_pattern();
    if (F >= 3 && F <= N)
        test_lines();
    if (N == 4 && F == 4)
        check("positions, after John Tromp", 161029,
              count_new_positions(&game));
    test_random_boards();
    test_random_player(&game);
    return 0;
}
