/* A study's verdicts against the review and plain minimax, and the lines of why
 * on the second board, in seeded games. */
/* Builds: N=4,F=3,TABLE_SIZE=1009 N=5,BUDGET=60,TABLE_SIZE=3 */
/* Builds: BUDGET=3000,TABLE_SIZE=1009 */
#include "connect4_model.c"

#define REACH 8 /* minimax is asked with so many empty squares at most */

static int tried, decided_at;
static int better[SQUARES]; /* by move; NO_COLUMN if it is not listed */
static long findings, unlike_review, unlike_minimax, late_moves;
static long proved_lines, false_lines, unlike_first_review, taken_back;

static long outcomes[2][2]; /* by: was the review corrected? was it good? */

static void read_list(int list[SQUARES], Game *game)
{
    const char *line;
    int i;

    for (i = 0; i < SQUARES; i++)
        list[i] = NO_COLUMN;
    capture(review, game);
    decided_at = 0;
    while ((line = next_line()) != NULL) {
        sscanf(line, "From move %d on", &decided_at);
        if (strncmp(line, "Move ", 5) == 0)
            list[atoi(line + 5) - 1] = atoi(strchr(line, ';') + 1);
    }
}

static void try_it(Game *game)
{
    make_own_move(game, tried);
}

static const char *verdict_on(Game game, int column)
{
    tried = column;
    capture(try_it, &game);
    return next_line();
}

/* Only a proof may overrule the review, and the answer must say so. */
static void check_verdict(const Game *game, int column, const char *expected)
{
    const char *line = verdict_on(*game, column);
    int agrees = strncmp(line, expected, strlen(expected)) == 0;

    unlike_review += agrees == is_in_answer("corrects the review");
    unlike_review += !agrees && !IS_STARVED;
}

/* A verdict without "probably" is true. A good move that changes the result has
 * avoided a trap, and the answer says that there is a better one. */
static void check_late_move(Game *game, int column)
{
    const char *line = verdict_on(*game, column);
    int best = minimax(game), value = value_of(game, column);

    late_moves++;
    if (strstr(line, "probably") != NULL)
        unlike_minimax += !IS_STARVED;
    else if (strncmp(line, "No better", 9) == 0)
        unlike_minimax += best >= 0;
    else if (strncmp(line, "Good", 4) != 0)
        unlike_minimax += value == best;
    else if (is_in_answer("better still"))
        unlike_minimax += value == best;
    else
        unlike_minimax += sign(value) != sign(best) && !IS_STARVED;
}

/* Plays the moves of the text, and returns the winner, or ' ' for a tie, or '?'
 * if a move is illegal or the game is not over. */
static char follow_moves(Game game, const char *text)
{
    char *end, winner = '?';
    int column = (int)strtol(text, &end, 10);

    for (; end > text; column = (int)strtol(text = end, &end, 10)) {
        if (winner != '?' || game.board[0][column] != EMPTY)
            return '?';
        if (would_win(&game, column, side_to_move(&game)))
            winner = game.turn;
        make_move(&game, column);
    }
    return winner == '?' && game.move_count == SQUARES ? ' ' : winner;
}

static void check_best_play(Game *game)
{
    const char *line;
    char winner;

    capture(show_best_play, game);
    line = next_line();
    if (strncmp(line, "Best play :", 11) != 0)
        return;
    proved_lines++;
    winner = follow_moves(*game, line + 11);
    line = next_line();
    false_lines += winner != (strstr(line, "a tie") ? ' ' : line[16]);
    if (game->move_count >= SQUARES - REACH)
        false_lines +=
            sign(minimax(game)) !=
            (winner == game->turn) - (winner == "OX"[side_to_move(game)]);
}

/* Puts in a review that holds the opposite of the verdict on the game's move.
 * Then the review stands against an estimate, and only a proof corrects it. */
static void check_against_wrong_review(Game *game, int move)
{
    Judgment *said = &last_review.judgments[game->move_count], right = *said;
    char initial;
    int is_same, is_corrected;

    said->kind = FINE;
    initial = verdict_on(*game, move)[0];
    said->kind = DOUBTFUL;
    said->played = said->best = NO_RESULT;
    (initial == 'A' ? &said->best : &said->played)->move = move;
    said->lost_in = said->missed_in = 0;
    said->win.idea = NO_IDEA;
    is_same = (verdict_on(*game, move)[0] == 'A') == (initial == 'A');
    is_corrected = is_in_answer("corrects the review");
    *said = right;
    outcomes[is_corrected][initial != 'A']++;
    unlike_review += is_corrected != is_same;
}

/* From the review's turning point on, hints name the winner. */
static void check_turning_point(Game *game)
{
    int column;

    if (decided_at > 0 && game->move_count >= decided_at)
        taken_back += abs(read_hint(game, &column)) != 1;
}

static void check_position(Game *game, int played)
{
    check_turning_point(game);
    if (better[game->move_count] != NO_COLUMN) {
        findings++;
        check_verdict(game, played, "A mistake");
        check_verdict(game, better[game->move_count], "Good");
        check_verdict(game, played, "A mistake");
    }
    if (game->move_count >= SQUARES - REACH)
        check_late_move(game, random_move(game));
    check_best_play(game);
}

/* Half of the games put off any win, so as to come near the end. */
static void check_game(int round)
{
    static Game game, past;
    int i, again[SQUARES];

    play_until(&game, round % 2 ? SQUARES : 2 + round / 2 % 4);
    while (!is_over(&game))
        make_move(&game, random_move(&game));
    read_list(better, &game);
    set_up(&last_review.game); /* so that it searches again */
    read_list(again, &game);
    study.played = game;
    unlike_first_review += memcmp(better, again, sizeof again) != 0;
    for (i = 0; i < game.move_count; i++) {
        look_back(&past, &game, i);
        check_position(&past, game.moves[i]);
    }
    for (i = 0; i < game.move_count; i++) {
        look_back(&past, &game, i);
        check_against_wrong_review(&past, game.moves[i]);
    }
}

int main(void)
{
    int round;

    for (round = 0; round < 30; round++)
        check_game(round);
    check("there were findings, late moves and proved lines", 1,
          findings > 30 && late_moves > 30 && proved_lines > 100);
    check("second reviews that differ", 0, unlike_first_review);
    if (N == 7)
        check("a wrong review met proofs and estimates of both kinds", 1,
              outcomes[0][0] && outcomes[0][1] && outcomes[1][0] &&
                  outcomes[1][1]);
    check("verdicts that contradict the review", 0, unlike_review);
    check("hints that take back a proof of the review", 0, taken_back);
    check("verdicts that minimax contradicts", 0, unlike_minimax);
    check("lines of best play that do not end as claimed", 0, false_lines);
    return 0;
}
