/* Each line of --review against brute force: blunders and their reasons
 * anywhere in seeded random games, and the rest near the end. */
/* Builds: N=4,F=3,TABLE_SIZE=1009 N=5,BUDGET=20000,TABLE_SIZE=1009 */
/* Builds: N=5,BUDGET=60,TABLE_SIZE=3 BUDGET=400,TABLE_SIZE=101 */
/* Builds: N=6,BUDGET=3000,TABLE_SIZE=20011 */
/* Builds: N=11,F=5,BUDGET=40,TABLE_SIZE=3,KEPT=1 */
#include "connect4_model.c"

#define REACH 8 /* minimax is asked with so many empty squares at most */
#define ROUNDS (N > 7 ? 3 : 40)

static char mistakes[SQUARES][100], reasons[SQUARES][200];
static int decided_at, knows_no_better, to_study;
static long advised, refuted;
static long blunders, missed, false_lines, false_reasons, reasons_checked;

static void read_review(Game *game)
{
    const char *line;

    memset(mistakes, 0, sizeof mistakes);
    decided_at = knows_no_better = to_study = 0;
    capture(review, game);
    while ((line = next_line()) != NULL) {
        int i = atoi(line + 5) - 1;

        sscanf(line, "From move %d on", &decided_at);
        sscanf(line, "To study move %d", &to_study);
        knows_no_better |= strstr(line, "knows no better") != NULL;
        if (strncmp(line, "Move ", 5) == 0) {
            strcpy(mistakes[i], line);
            false_reasons +=
                strncmp(strcpy(reasons[i], next_line()), "  ", 2) != 0;
        }
    }
}

/* 3 for a win at once, 0 or 1 for a loss within one or two moves, or else 2. */
static int grade(const Game *game, int column)
{
    Game next = *game;

    make_move(&next, column);
    if (model_winner(next.board, game->turn))
        return 3;
    return can_win(&next, 1) ? 0 : 2 - can_win(&next, 2);
}

static int better_move(int i)
{
    return atoi(strchr(mistakes[i], ';') + 1);
}

static void check_blunder(Game *game, int i)
{
    int column, best = 0, played = grade(game, game->moves[i]);

    for (column = 0; column < N && played < 3; column++)
        if (best < 2 + has_win(game, i % 2) && is_valid_move(game, column) &&
            grade(game, column) > best)
            best = grade(game, column);
    if (played < best) {
        blunders++;
        missed += mistakes[i][0] == '\0' ||
                  strstr(mistakes[i], "probably") != NULL ||
                  grade(game, better_move(i)) != best;
    } else {
        false_lines += strstr(mistakes[i], "blunder") != NULL &&
                       SQUARES - i <= REACH &&
                       value_of(game, game->moves[i]) == minimax(game);
    }
}

/* A long win can only be checked near the end. The idea that a reason names is
 * left to connect4_lessons.c. */
static void check_reason(Game *game, int i)
{
    const char *text = reasons[i], *column = strstr(text, "column ");
    const char *within = strstr(text, "within ");
    int moves = strstr(text, "a win at once") != NULL ? 1 : SQUARES;
    Game next = *game;

    make_move(&next, game->moves[i]);
    if (strstr(text, "probably") != NULL) {
        false_reasons += !is_valid_move(&next, atoi(column + 7));
        return;
    }
    if (within != NULL)
        moves = atoi(within + 7);
    if (moves > 2 && i < SQUARES - REACH)
        return;
    reasons_checked++;
    if (strstr(text, "passes up") != NULL)
        false_reasons +=
            text[2] != game->turn || !wins_with(game, better_move(i), moves);
    else if (column != NULL)
        false_reasons += *strpbrk(text, "XO") != next.turn ||
                         !wins_with(&next, atoi(column + 7), moves);
    else
        false_reasons += text[2] != next.turn || !can_win(&next, moves);
    if (strstr(text, "needed blocking") != NULL)
        false_reasons += !would_win(game, atoi(column + 7), !(i % 2));
}

/* A move that changes the result is listed in just these words, unless the
 * budget is too small to prove it. */
static void check_result(Game *game, int i)
{
    static const char *const RESULTS[] = {"loss", "tie", "win"};
    int best = sign(minimax(game)),
        played = sign(value_of(game, game->moves[i]));
    char start[100];

    sprintf(start, "Move %d : %c played %d and turned a %s into a %s; ", i + 1,
            game->turn, game->moves[i], RESULTS[1 + best], RESULTS[1 + played]);
    if (strstr(mistakes[i], "turned") != NULL || (played < best && !IS_STARVED))
        false_lines += strncmp(mistakes[i], start, strlen(start)) != 0 ||
                       sign(value_of(game, better_move(i))) != best;
}

/* Without a proof, the review may not accuse what a hint in another run picks.
 */
static void check_against_hint(Game *game, int i)
{
    int column;

    forget_searches();
    read_hint(game, &column);
    false_lines += column == game->moves[i];
}

static void check_turning_point(Game game)
{
    int count = game.move_count, loser = count % 2;
    int i, has_lesson = knows_no_better;

    for (i = 0; i < count; i++) {
        has_lesson |= i % 2 == loser && mistakes[i][0] != '\0';
        rewind_game(&game, i);
        if (i >= SQUARES - REACH &&
            (i >= decided_at || (i == decided_at - 1 && !IS_STARVED)))
            false_lines += (sign(minimax(&game)) ==
                            (i % 2 == loser ? -1 : 1)) != (i >= decided_at);
    }
    missed += decided_at == 0 || !has_lesson;
}

/* After the review, analyze may prove that the better move loses only if it
 * proves that of every move. */
static void check_advice(Game game, int i)
{
    const char *line;
    int loses = 0, others_hold = 0;

    rewind_game(&game, i);
    capture(analyze, &game);
    while ((line = next_line()) != NULL && line[0] == 'C')
        if (strstr(line, game.turn == 'X' ? "O wins" : "X wins") == NULL)
            others_hold = 1;
        else
            loses |= atoi(line + 7) == better_move(i);
    advised++;
    refuted += loses && others_hold;
}

/* Half of the games put off any win, so as to come near the end. */
static void check_game(int round)
{
    static Game game;
    int i, count;

    play_until(&game, round % 2 || N > 7 ? SQUARES : 2 + round / 2 % 4);
    while (!is_over(&game))
        make_move(&game, random_move(&game));
    count = game.move_count;
    read_review(&game);
    missed += to_study == 0 && decided_at > 0;
    for (i = 0; i < count && N <= 7; i++)
        if (mistakes[i][0] != '\0')
            check_advice(game, i);
    if (model_winner(game.board, "OX"[count % 2]))
        check_turning_point(game);
    for (i = 0; i < count; i++) {
        rewind_game(&game, i);
        check_blunder(&game, i);
        if (mistakes[i][0] != '\0')
            check_reason(&game, i);
        if (i >= SQUARES - REACH)
            check_result(&game, i);
        if (strstr(mistakes[i], "probably") && strstr(reasons[i], "probably"))
            check_against_hint(&game, i);
    }
}

int main(void)
{
    int round;

    for (round = 0; round < ROUNDS; round++)
        check_game(round);
    check("there were blunders and reasons", 1,
          blunders >= ROUNDS && reasons_checked >= ROUNDS);
    check("blunders, turning points or lessons that are missing", 0, missed);
    check("there was advice to analyze", 1, advised >= ROUNDS || N > 7);
    check("better moves that analyze then refutes", 0, refuted);
    check("false lines", 0, false_lines);
    check("false reasons", 0, false_reasons);
    return 0;
}
