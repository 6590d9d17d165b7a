/* What analyze and --review print, against plain minimax near the end of a
 * game. */
/* Builds: N=4,F=3,TABLE_SIZE=1009 N=5,BUDGET=20000,TABLE_SIZE=1009 */
/* Builds: N=5,BUDGET=60,TABLE_SIZE=3 N=6,BUDGET=40,TABLE_SIZE=3 */
#include "connect4_model.c"

#define REACH 8 /* minimax is asked with so many empty squares at most */

static long all_lines, open_lines, false_lines, loose_bounds;

static void check_analysis(Game *game, const char *line)
{
    int column = atoi(line + 7), value = value_of(game, column), moves;
    int true_moves = (SQUARES - game->move_count - abs(value)) / 2 + 1;
    char winner;

    all_lines++;
    if (sscanf(line, "Column %*d : %c wins within %d", &winner, &moves) == 2) {
        int said = winner == "XO"[game->move_count % 2] ? 1 : -1;

        false_lines += said != sign(value) || moves < true_moves;
        loose_bounds += moves > true_moves;
    } else if (strstr(line, ": a tie.") != NULL) {
        false_lines += value != 0;
    } else {
        open_lines++;
    }
}

static void test_analyze(Game *game)
{
    int round, column, valid = 0;

    for (round = 0; round < 100; round++) {
        const char *line;

        play_until(game, 1 + round % 10);
        capture(analyze, game);
        while ((line = next_line()) != NULL)
            check_analysis(game, line);
        for (column = 0; column < N; column++)
            valid += is_valid_move(game, column);
    }
    check("lines of analyze", valid, all_lines);
    check("false ones", 0, false_lines);
    check("most are proved", 1, open_lines < all_lines / 2);
    check("all are proved", !IS_STARVED, open_lines == 0);
    if (!IS_STARVED)
        check("wins that come sooner than they say", 0, loose_bounds);
}

/* The review's line for the move that comes next here, if minimax is right. */
static int is_right_lesson(Game *game, const char *line)
{
    static const char *const RESULTS[] = {"loss", "tie", "win"};
    int played = history[game->move_count], best = sign(minimax(game));
    char start[100];

    sprintf(start, "Move %d : %c played %d and turned a %s into a %s; ",
            game->move_count + 1, "XO"[game->move_count % 2], played,
            RESULTS[1 + best], RESULTS[1 + sign(value_of(game, played))]);
    return strncmp(line, start, strlen(start)) == 0 &&
           sign(value_of(game, atoi(line + strlen(start)))) == best;
}

static void test_review(Game *game)
{
    int round, listed = 0, wrong = 0, due = 0;

    for (round = 0; round < (IS_STARVED || N < 5 ? 100 : 15); round++) {
        static Game then;
        const char *line;

        play_until(game, 2 + round % 4);
        record_move(game, random_move(game));
        capture(review, game);
        while ((line = next_line()) != NULL)
            if (strstr(line, "turned") && atoi(line + 5) > SQUARES - REACH) {
                for (then = *game; then.move_count >= atoi(line + 5);)
                    take_back(&then);
                listed++;
                wrong += !is_right_lesson(&then, line);
            }
        while (game->move_count > SQUARES - REACH) {
            take_back(game);
            due += sign(minimax(game)) !=
                   sign(value_of(game, history[game->move_count]));
        }
    }
    check("false lines in reviews", 0, wrong);
    check("most decisive moves are listed", 1, listed > due / 2);
    if (!IS_STARVED)
        check("all are", due, listed);
}

int main(void)
{
    static Game game;

    test_analyze(&game);
    test_review(&game);
    return 0;
}
