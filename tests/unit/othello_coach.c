/* What analyze and --review print, against plain minimax near the end of a
 * game. */
/* Builds: BOARD_SIZE=4,TABLE_SIZE=1009 */
/* Builds: BOARD_SIZE=5,BUDGET=100000,TABLE_SIZE=101 */
/* Builds: BOARD_SIZE=6,BUDGET=1000,TABLE_SIZE=3 */
#include "othello_model.c"

#define REACH 7 /* minimax is asked with so many empty squares at most */

static void test_analyze(Game *game, int standard)
{
    int round, n, wrong = 0, lines = 0, exact = 0;

    for (round = 0; round < 42; round++) {
        play_until(game, standard, 1 + round % 7);
        capture(analyze, game);
        for (n = 0; n < SQUARES; n++)
            if (is_legal_move(game, nth_square(n))) {
                const char *line = next_line();
                Bounds claim = read_claim(game, line);

                wrong += read_square(line) != n ||
                         !is_within(claim, value_of(game, n));
                exact += claim.low == claim.high;
                lines++;
            }
        wrong += next_line() != NULL;
    }
    check("false or misplaced lines of analyze", 0, wrong);
    check("many are exact", 1, exact > lines / 3);
    check("all are exact", !IS_STARVED, exact == lines);
}

/* Is this the right line for the move that comes next here? */
static int is_right_lesson(const Game *game, const char *line)
{
    int played = reading_order(history[game->move_count]);
    int best = value_now(game), loss = atoi(strstr(line, "lost") + 5);

    return strchr(line, ':')[2] == game->turn &&
           read_square(strstr(line, "played") + 7) == played &&
           loss == best - value_of(game, played) &&
           value_of(game, read_square(strchr(line, ';') + 2)) == best;
}

/* Did the move that comes next change who wins, or lose a dozen pieces? */
static int must_be_listed(const Game *game)
{
    int best = value_now(game);
    int played = value_of(game, reading_order(history[game->move_count]));

    return sign(best) != sign(played) || best - played >= 12;
}

static void test_review(Game *game, int standard)
{
    int round, wrong = 0, due = 0, listed = 0, first = SQUARES - 4 - REACH;

    for (round = 0; round < 10; round++) {
        const char *line;
        int i, count;

        play_until(game, standard, 0);
        count = game->move_count;
        capture(review, game);
        while ((line = next_line()) != NULL)
            if (strncmp(line, "move ", 5) == 0 && atoi(line + 5) > first) {
                rewind_game(game, atoi(line + 5) - 1);
                listed += must_be_listed(game);
                wrong += !strstr(line, "about") && !is_right_lesson(game, line);
            }
        for (i = first; i < count; i++) {
            rewind_game(game, i);
            due += must_be_listed(game);
        }
    }
    check("false lines in reviews", 0, wrong);
    check("most large mistakes are listed", 1, listed > due / 2);
    if (!IS_STARVED)
        check("all are", due, listed);
}

int main(void)
{
    static Game game;
    int standard;

    for (standard = 0; standard < 2; standard++) {
        test_analyze(&game, standard);
        test_review(&game, standard);
    }
    return 0;
}
