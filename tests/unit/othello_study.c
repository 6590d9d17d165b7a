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
static long proved_lines, false_lines, given_away, unlike_first_review;

static long outcomes[2][2]; /* by: was the review corrected? was it good? */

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
    make_own_move(game, nth_square(tried));
}

static const char *verdict_on(const Game *game, int move)
{
    static Game copy;

    copy = *game;
    tried = move;
    capture(try_it, &copy);
    return next_line();
}

/* Only a proof may overrule the review, and the line must say so. The reason
 * below it keeps the better move to itself. */
static void check_verdict(const Game *game, int move, const char *expected)
{
    const char *line = verdict_on(game, move);
    int agrees = strncmp(line, expected, strlen(expected)) == 0;

    unlike_review += agrees == (strstr(line, "corrects the review") != NULL);
    unlike_review += !agrees && !IS_STARVED;
    line = next_line();
    given_away += strstr(line, "'s [") || strstr(line, "passes up the") ||
                  (strstr(line, "where ") && !strstr(line, "another move"));
}

static void check_late_move(const Game *game, int move)
{
    const char *line = verdict_on(game, move), *loses = strstr(line, "loses ");
    int best = value_now(game), value = value_of(game, move);

    late_moves++;
    unlike_minimax += !is_within(read_claim(game, line), value);
    if (strstr(line, "probably") != NULL || strstr(line, "about") != NULL) {
        unlike_minimax += !IS_STARVED;
        return;
    }
    unlike_minimax += (loses != NULL ? atoi(loses + 6) : 0) != best - value;
    unlike_minimax += line[0] == 'g' && sign(best) != sign(value);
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
 * to move, or UNPROVED if a move is illegal or the game is not over. */
static int play_line(const Game *game, const char *text)
{
    Model now = model_of(game), next;

    for (text = strchr(text, ':'); text != NULL;
         text = strchr(text + 2, options.standard ? ' ' : ',')) {
        if (model_move(&now, read_square(text + strspn(text, ":, ")), &next) <
            0)
            return UNPROVED;
        now = next;
        if (!has_move(&now))
            model_pass(&now);
    }
    if (has_move(&now))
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
    margin = play_line(game, line);
    claim = read_claim(game, next_line());
    false_lines += margin == UNPROVED || !is_within(claim, margin);
    false_lines += claim.low < 0 && claim.high > 0;
    if (game->move_count >= FIRST)
        false_lines += !is_within(claim, value_now(game));
}

/* Puts in a review that holds the opposite of the verdict on this move. Then
 * the review stands against an estimate, and only a proof corrects it. */
static void check_against_wrong_review(const Game *game, int move)
{
    static Judgment wrong;
    char initial = verdict_on(game, move)[0];
    const char *line;
    int is_corrected;

    wrong = judge_move(game, nth_square(move));
    if (is_mistake(&wrong)) {
        wrong.best.move = wrong.played.move;
    } else {
        wrong.is_chosen = 0;
        wrong.best.score = wrong.played.score + SLIP;
    }
    last_review.findings[0] = &wrong;
    last_review.finding_count = 1;
    line = verdict_on(game, move);
    last_review.finding_count = 0;
    is_corrected = strstr(line, "corrects the review") != NULL;
    outcomes[is_corrected][initial == 'g']++;
    unlike_review += is_corrected != (line[0] == initial);
    unlike_review += is_corrected && strstr(line, "good, probably") != NULL;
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
    unlike_first_review += memcmp(better, again, sizeof again) != 0;
    for (i = 0; i < game.move_count; i++) {
        look_back(&past, &game, i);
        check_position(&past, reading_order(game.moves[i]));
    }
    last_review.finding_count = 0;
    for (i = 0; i < game.move_count; i++) {
        look_back(&past, &game, i);
        check_against_wrong_review(&past, reading_order(random_move(&past)));
    }
}

/* A review starts afresh, and must still end up with what hints had proved. */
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
    for (i = 0; i < game.move_count; i++)
        forgotten +=
            last_review.judgments[i].best.proved.low < least[i] * PIECE;
    check("proofs of hints that the review forgot", 0, forgotten);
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
    check("reviews that earlier hints changed", 0, unlike_first_review);
    if (BOARD_SIZE > 4)
        check("a wrong review met proofs and estimates of both kinds", 1,
              outcomes[0][0] && outcomes[0][1] && outcomes[1][0] &&
                  outcomes[1][1]);
    check("verdicts that contradict the review", 0, unlike_review);
    check("reasons that give the better move away", 0, given_away);
    check("verdicts that minimax contradicts", 0, unlike_minimax);
    check("lines of best play that do not end as claimed", 0, false_lines);
    return 0;
}
