/* Each line of --review on seeded random games: corners anywhere, and the rest
 * against plain minimax near the end. */
/* Builds: BOARD_SIZE=4,TABLE_SIZE=1009 */
/* Builds: BOARD_SIZE=5,BUDGET=100000,TABLE_SIZE=101 */
/* Builds: BOARD_SIZE=6,BUDGET=1000,TABLE_SIZE=3,KNOWN_MAX=1 */
#include "othello_model.c"

/* The first move that minimax is asked about. */
#define FIRST (SQUARES - 4 - 7)

static char mistakes[SQUARES][100], reasons[SQUARES][100];
static int turning_point, knows_no_better;
static long due, missed, false_lines, false_reasons, corners, replies;

static void read_review(Game *game)
{
    const char *line;

    memset(mistakes, 0, sizeof mistakes);
    turning_point = knows_no_better = 0;
    capture(review, game);
    while ((line = next_line()) != NULL) {
        int i = atoi(line + 5) - 1;

        sscanf(line, "from move %d on", &turning_point);
        knows_no_better |= strstr(line, "knows no better") != NULL;
        if (strncmp(line, "move ", 5) == 0) {
            strcpy(mistakes[i], line);
            strcpy(reasons[i], next_line());
        }
    }
}

static int square_after(const char *line, const char *words)
{
    return read_square(strstr(line, words) + strlen(words));
}

/* A move that changes who wins, or loses a dozen pieces, must be listed. */
static void check_loss(const Game *game, int i)
{
    const char *line = mistakes[i];
    int best = value_now(game),
        played = value_of(game, reading_order(history[i]));

    if (sign(best) != sign(played) || best - played >= 12) {
        due++;
        missed += line[0] == '\0';
    }
    if (line[0] != '\0' && strstr(line, "about") == NULL)
        false_lines +=
            strchr(line, ':')[2] != game->turn ||
            square_after(line, "played ") != reading_order(history[i]) ||
            atoi(strstr(line, "lost") + 5) != best - played ||
            value_of(game, square_after(line, "; ")) != best;
}

static int is_answer(const Game *game, int move, int answer)
{
    Model now = model_of(game), next, last;

    model_move(&now, move, &next);
    return model_move(&next, answer, &last) >= 0;
}

static void check_corner(const Game *game, int i)
{
    int corner = square_after(reasons[i], "corner ");
    int better = square_after(mistakes[i], "; ");

    corners++;
    false_reasons += corner != 0 && corner != BOARD_SIZE - 1 &&
                     corner != SQUARES - BOARD_SIZE && corner != SQUARES - 1;
    if (strstr(reasons[i], "passes up") != NULL)
        false_reasons += corner != better;
    else
        false_reasons += *strpbrk(reasons[i], "XO") == game->turn ||
                         !is_answer(game, reading_order(history[i]), corner) ||
                         is_answer(game, better, corner);
}

static void check_reply(int i)
{
    static Game next;
    const char *text = reasons[i];
    int reply;

    rewind_game(&next, i + 1);
    if (strcmp(text, "  it ends the game\n") == 0) {
        false_reasons += can_move(&next);
        return;
    }
    reply = square_after(text, strstr(text, "probably") != NULL ? "best with "
                                                                : "can play ");
    false_reasons += *strpbrk(text, "XO") != next.turn ||
                     !is_legal_move(&next, nth_square(reply));
    if (i >= FIRST) {
        replies++;
        false_reasons +=
            !is_within(read_claim(&next, text), value_of(&next, reply));
    }
}

/* Without a proof, the review may not accuse what a hint in another run picks.
 */
static void check_against_hint(Game *game, int i)
{
    int move, played = reading_order(history[i]);

    forget_searches();
    read_hint(game, &move);
    if (move == played && i >= FIRST)
        false_lines += value_of(game, played) == value_now(game);
    else
        false_lines += move == played && i < SQUARES - 4 - PROOF_RANGE;
}

static void check_turning_point(int count, char loser)
{
    static Game game;
    int i, has_lesson = knows_no_better;

    for (i = 0; i < count; i++) {
        rewind_game(&game, i);
        has_lesson |= game.turn == loser && mistakes[i][0] != '\0';
        if (i >= FIRST &&
            (i >= turning_point || (i == turning_point - 1 && !IS_STARVED)))
            false_lines +=
                (sign(value_now(&game)) == (game.turn == loser ? -1 : 1)) !=
                (i >= turning_point);
    }
    false_lines += turning_point == 0 || !has_lesson;
}

static void check_game(int standard)
{
    static Game game;
    int i, count, lead;

    play_until(&game, standard, 0);
    count = game.move_count;
    lead = count_pieces(&game, 'X') - count_pieces(&game, 'O');
    read_review(&game);
    if (lead != 0)
        check_turning_point(count, lead > 0 ? 'O' : 'X');
    for (i = 0; i < count; i++) {
        rewind_game(&game, i);
        if (i >= FIRST)
            check_loss(&game, i);
        if (mistakes[i][0] != '\0' && strstr(reasons[i], "corner") != NULL)
            check_corner(&game, i);
        else if (mistakes[i][0] != '\0')
            check_reply(i);
        if (strstr(mistakes[i], "about") != NULL)
            check_against_hint(&game, i);
    }
}

int main(void)
{
    int round;

    for (round = 0; round < 24; round++)
        check_game(round % 2);
    check("there were corners and replies", 1, corners > 5 && replies > 5);
    check("false lines", 0, false_lines);
    check("false reasons", 0, false_reasons);
    check("most large mistakes are listed", 1, missed < due / 2);
    if (!IS_STARVED)
        check("those that are not", 0, missed);
    return 0;
}
