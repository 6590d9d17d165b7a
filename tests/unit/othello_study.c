/* A study's verdicts against the review and plain minimax, and the lines of why
 * on the second board, in seeded games under both rules. */
/* Builds: BOARD_SIZE=4,TABLE_SIZE=1009 BOARD_SIZE=6,BUDGET=1000,TABLE_SIZE=3 */
/* Builds: BOARD_SIZE=8,BUDGET=10000,TABLE_SIZE=101 */
#include "othello_model.c"

/* The first move that minimax is asked about. */
#define FIRST (SQUARES - 4 - 6)
#define NOT_LISTED (-1)

static int tried, better[SQUARES]; /* by move, in reading order */
static long findings, unlike_review, unlike_minimax, late_moves;
static long proved_lines, false_lines, given_away, unlike_first_review, passes;

static long verdict_counts[2]
                          [2]; /* by: was the review corrected? was it good? */

static void read_list(int list[SQUARES], Game *game)
{
    const char *line;
    int i;

    for (i = 0; i < SQUARES; i++)
        list[i] = NOT_LISTED;
    capture(review, game);
    while ((line = next_line()) != NULL)
        if (strncmp(line, "move ", 5) == 0)
            list[atoi(line + 5) - 1] = read_square(strchr(line, ';') + 2);
}

static void try_it(Game *game)
{
    make_own_move(game, tried);
}

static const char *verdict_on(const Game *game, int move)
{
    static Game copy;

    copy = *game;
    tried = move;
    capture(try_it, &copy);
    return next_line();
}

/* Only a proof may overrule the review, and the answer must say so. A reason
 * keeps the better move to itself. */
static void check_verdict(const Game *game, int move, const char *expected)
{
    const char *line = verdict_on(game, move);
    int agrees = strncmp(line, expected, strlen(expected)) == 0;

    given_away += strstr(line, "where ") && !strstr(line, "where a");
    given_away += strstr(line, "passes up the corner ") != NULL;
    unlike_review += agrees == is_in_answer("corrects the review");
    unlike_review += !agrees && !IS_STARVED;
}

/* A verdict without "probably" is true. */
static void check_late_move(const Game *game, int move)
{
    const char *line = verdict_on(game, move),
               *loses = strstr(line, "it loses ");
    int best = value_now(game), value = value_of(game, move);
    int is_mistake = best - value >= 6 || sign(best) != sign(value);

    late_moves++;
    if (strstr(line, "probably") != NULL || strstr(line, "about") != NULL) {
        unlike_minimax += !IS_STARVED;
        return;
    }
    unlike_minimax += loses != NULL && atoi(loses + 9) != best - value;
    unlike_minimax += strstr(line, "force a win") != NULL && value <= 0;
    if (line[0] == 'a')
        unlike_minimax += !is_mistake;
    else
        unlike_minimax += is_in_answer("proved better still") != (value < best);
}

static int has_move(const Model *model)
{
    Model unused;
    int n;

    for (n = 0; n < SQUARES; n++)
        if (model_move(model, n, &unused) >= 0)
            return 1;
    return 0;
}

/* Plays the moves that follow the colon. Returns the final margin for the side
 * to move, or UNPROVED if a move is illegal, a pass is not written where it is
 * due, or the game is not over. */
static int follow_moves(const Game *game, const char *text)
{
    Model now = model_of(game), next;

    for (text = strchr(text, ':'); text != NULL;
         text = strchr(text + 2, options.standard ? ' ' : ',')) {
        const char *word = text + strspn(text, ":, ");

        if (strncmp(word, "pass", 4) == 0 && !has_move(&now)) {
            passes++;
            model_pass(&now);
        } else if (model_move(&now, read_square(word), &next) >= 0)
            now = next;
        else
            return UNPROVED;
    }
    next = now;
    model_pass(&next);
    if (has_move(&now) || has_move(&next))
        return UNPROVED;
    return now.mover == game->turn ? model_margin(&now) : -model_margin(&now);
}

static void check_best_play(Game *game)
{
    const char *line;
    Bounds claim;
    int margin;

    capture(show_best_play, game);
    line = next_line();
    if (strncmp(line, "best play:", 10) != 0)
        return;
    proved_lines++;
    margin = follow_moves(game, line);
    claim = read_claim(game, next_line());
    false_lines += margin == UNPROVED || !is_within(claim, margin);
    false_lines += claim.low < 0 && claim.high > 0;
    if (game->move_count >= FIRST)
        false_lines += !is_within(claim, value_now(game));
}

/* Puts in a review that holds the opposite of the verdict on the game's move.
 * Then the review stands against an estimate, and only a proof corrects it. */
static void check_against_wrong_review(const Game *game, int move)
{
    Judgment *said = &last_review.judgments[game->move_count], right = *said;
    char initial;
    int is_same, is_corrected;

    if (said->best.move == move)
        return;
    said->kind = FINE;
    initial = verdict_on(game, move)[0];
    said->kind = DOUBTFUL;
    said->reason.kind = NO_REASON;
    if (initial == 'a') {
        said->best.move = move;
        said->played.move = NO_MOVE;
    }
    is_same = (verdict_on(game, move)[0] == 'a') == (initial == 'a');
    is_corrected = is_in_answer("corrects the review");
    *said = right;
    verdict_counts[is_corrected][initial != 'a']++;
    unlike_review += is_corrected != is_same;
}

static void check_position(Game *game, int played)
{
    if (better[game->move_count] != NOT_LISTED) {
        findings++;
        check_verdict(game, played, "a mistake");
        check_verdict(game, better[game->move_count], "good");
    }
    if (game->move_count >= FIRST)
        check_late_move(game, reading_order(random_move(game)));
    check_best_play(game);
}

/* The second review comes after hints, which here can prove nothing. */
static void check_game(int standard)
{
    static Game game, past;
    int i, move, again[SQUARES];

    play_until(&game, standard, 0);
    read_list(again, &game);
    forget_searches();
    for (i = 0; i < SQUARES - 4 - PROOF_RANGE && i < game.move_count; i++) {
        look_back(&past, &game, i);
        read_hint(&past, &move);
    }
    read_list(better, &game);
    study.played = game;
    unlike_first_review += memcmp(better, again, sizeof again) != 0;
    for (i = 0; i < game.move_count; i++) {
        look_back(&past, &game, i);
        check_position(&past, reading_order(game.moves[i]));
    }
    for (i = 0; i < game.move_count; i++) {
        look_back(&past, &game, i);
        check_against_wrong_review(&past, reading_order(game.moves[i]));
    }
}

/* After a review, hints have its proofs and still their own. */
static void test_earlier_proofs(int standard)
{
    static Game game, past;
    int i, move, list[SQUARES], least[SQUARES] = {0}, forgotten = 0;

    play_until(&game, standard, 0);
    for (i = 0; i < game.move_count; i++) {
        look_back(&past, &game, i);
        least[i] = read_hint(&past, &move).low;
    }
    read_list(list, &game);
    for (i = 0; i < game.move_count; i++) {
        int said;

        look_back(&past, &game, i);
        said = read_hint(&past, &move).low;
        forgotten += said < least[i];
        if (last_review.judgments[i].best.proved.low > 0)
            forgotten +=
                said < last_review.judgments[i].best.proved.low / PIECE;
    }
    check("proofs that hints forgot after a review", 0, forgotten);
}

int main(void)
{
    int round;

    for (round = 0; round < 12; round++) {
        check_game(round % 2);
        test_earlier_proofs(round % 2);
    }
    check("there were findings, late moves and proved lines", 1,
          findings > 12 && late_moves > 12 && proved_lines > 24);
    check("and passes in them", 1, passes > 0);
    check("reviews that earlier hints changed", 0, unlike_first_review);
    if (BOARD_SIZE > 4)
        check("a wrong review met proofs and estimates of both kinds", 1,
              verdict_counts[0][0] && verdict_counts[0][1] &&
                  verdict_counts[1][0] && verdict_counts[1][1]);
    check("verdicts that contradict the review", 0, unlike_review);
    check("reasons that give the better move away", 0, given_away);
    check("verdicts that minimax contradicts", 0, unlike_minimax);
    check("lines of best play that do not end as claimed", 0, false_lines);
    return 0;
}
