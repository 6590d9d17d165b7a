/* Each line of --review on seeded random games: reasons anywhere, on the second
 * board, and the rest against plain minimax near the end. */
/* Builds: BOARD_SIZE=4,TABLE_SIZE=1009 */
/* Builds: BOARD_SIZE=5,BUDGET=100000,TABLE_SIZE=101,PROOF_RANGE=8 */
/* Builds: BOARD_SIZE=6,BUDGET=1000,TABLE_SIZE=3,KEPT=1 */
/* Builds: BOARD_SIZE=8,BUDGET=20000,TABLE_SIZE=101 */
#include "othello_model.c"

#include "othello_reasons.c"

/* The first move that minimax is asked about. */
#define FIRST (SQUARES - 4 - 7)

/* Words of the line that says why each kind matters. */
static const char *const LEGENDS[KINDS] = {
    "is worth taking",    "opens no corner", "diagonally next",
    "an edge piece next", "parity",          "an edge square",
    "few moves",          "exposed"};

static Game whole; /* the game under review */
static char mistakes[SQUARES][100], reasons[SQUARES][100];
static char answers[SQUARES][100], drawing[12][100];
static int has_legend[KINDS], has_reason[KINDS];
static int decided_at, knows_no_better, to_study, chart_lines;
static long due, missed, false_lines, false_reasons, replies, kinds[KINDS];
static long false_charts, seen_marks, false_examples, false_legends;

static void read_legend(const char *line)
{
    int kind;

    for (kind = 0; kind < KINDS; kind++)
        has_legend[kind] += strstr(line, LEGENDS[kind]) != NULL;
}

static void read_review(Game *game)
{
    const char *line;
    int i = -1;

    memset(mistakes, 0, sizeof mistakes);
    memset(reasons, 0, sizeof reasons);
    memset(answers, 0, sizeof answers);
    memset(drawing, 0, sizeof drawing);
    memset(has_legend, 0, sizeof has_legend);
    memset(has_reason, 0, sizeof has_reason);
    decided_at = knows_no_better = to_study = chart_lines = 0;
    capture(review, game);
    while ((line = next_line()) != NULL) {
        sscanf(line, "from move %d on", &decided_at);
        sscanf(line, "to study move %d", &to_study);
        knows_no_better |= strstr(line, "knows no better") != NULL;
        if (strncmp(line, "move ", 5) == 0) {
            i = atoi(line + 5) - 1;
            strcpy(mistakes[i], line);
        } else if (strncmp(line, "  after it", 10) == 0 ||
                   strncmp(line, "  it ends", 9) == 0)
            strcpy(answers[i], line);
        else if (strncmp(line, "  it ", 5) == 0)
            strcpy(reasons[i], line);
        else if ((strchr("X(", line[0]) || line[6] == '|') && chart_lines < 12)
            strcpy(drawing[chart_lines++], line);
        else if (i < 0 && strncmp(line, "tip: ", 5) == 0)
            read_legend(line + 5);
    }
}

/* A move that changes who wins, or loses a dozen pieces, must be listed. */
static void check_loss(const Game *game, int i)
{
    const char *line = mistakes[i];
    int best = value_now(game),
        played = value_of(game, reading_order(whole.moves[i]));

    if (sign(best) != sign(played) || best - played >= 12) {
        due++;
        missed += line[0] == '\0';
    }
    if (line[0] != '\0' && strstr(line, "about") == NULL)
        false_lines +=
            strchr(line, ':')[2] != game->turn ||
            square_after(line, "played ") != reading_order(whole.moves[i]) ||
            atoi(strstr(line, "lost") + 5) != best - played ||
            value_of(game, square_after(line, "; ")) != best;
}

/* A reply stands alone only where no corner is a reason. */
static void check_reason(const Game *game, int i)
{
    const char *text = reasons[i];
    int played = reading_order(whole.moves[i]);
    int kind, better = square_after(mistakes[i], "; ");

    if (text[0] == '\0') {
        false_reasons += answers[i][0] == '\0';
        for (kind = 0; kind <= NEAR && strstr(answers[i], "after it"); kind++)
            false_reasons += speaks_against(game, played, better, kind);
        return;
    }
    kind = kind_of_reason(text);
    kinds[kind]++;
    has_reason[kind] = 1;
    false_reasons += !is_true_reason(game, text, played, better);
}

static void check_reply(int i)
{
    static Game next;
    const char *text = answers[i];
    int reply;

    look_back(&next, &whole, i + 1);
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
    int move, played = reading_order(whole.moves[i]);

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
        look_back(&game, &whole, i);
        has_lesson |= game.turn == loser && mistakes[i][0] != '\0';
        if (i >= FIRST &&
            (i >= decided_at || (i == decided_at - 1 && !IS_STARVED)))
            false_lines += (sign(value_now(&game)) ==
                            (game.turn == loser ? -1 : 1)) != (i >= decided_at);
    }
    false_lines += decided_at == 0 || !has_lesson;
}

/* After so many moves there is one proved mark, in the row nearest to X's true
 * lead. It is on the even line only if there is no lead at all. */
static void check_mark(const Game *game)
{
    int lead = value_now(game) * (game->turn == 'X' ? 1 : -1);
    int line, marks = 0, height = 0, step = SQUARES;

    for (line = 2; line < chart_lines; line++) {
        int label = atoi(drawing[line]);

        if (label != 0 && abs(label) < step)
            step = abs(label);
        if (drawing[line][6 + game->move_count] == '#') {
            height = label;
            marks++;
        }
    }
    seen_marks++;
    false_charts += marks != 1 || sign(height) != sign(lead);
    false_charts += abs(lead) >= step && 2 * abs(height - lead) > step;
}

static void check_chart(int count)
{
    static Game game;
    const char *proved = strstr(drawing[1], "from move ");
    int line, move, even_lines = 0;

    false_charts += chart_lines > 10 || !strstr(drawing[0], "in pieces");
    for (line = 0; line < chart_lines; line++) {
        false_charts += strlen(drawing[line]) > 80;
        even_lines += strstr(drawing[line], " even") != NULL;
    }
    false_charts += even_lines != 1;
    for (move = atoi(proved + 10); move <= count; move++) {
        look_back(&game, &whole, move);
        if (move >= FIRST)
            check_mark(&game);
    }
}

static int printed_loss(int i)
{
    return atoi(strpbrk(strstr(mistakes[i], "lost"), "0123456789"));
}

static char turn_after(int count)
{
    static Game game;

    look_back(&game, &whole, count);
    return game.turn;
}

static int is_about_a_corner(int i)
{
    return reasons[i][0] != '\0' && kind_of_reason(reasons[i]) <= NEAR;
}

/* X is the lone human. The move to study is X's. It is about a corner, and no
 * later than such a move that loses a dozen, or else no move of X's lost more.
 */
static void check_example(int count)
{
    int i, chosen = to_study - 1;

    for (i = 0; i < count; i++) {
        if (mistakes[i][0] == '\0' || turn_after(i) != 'X')
            continue;
        if (chosen < 0 || mistakes[chosen][0] == '\0' ||
            turn_after(chosen) != 'X')
            false_examples++;
        else if (is_about_a_corner(i) && printed_loss(i) >= 12)
            false_examples += !is_about_a_corner(chosen) || chosen > i;
        else if (!is_about_a_corner(chosen))
            false_examples += printed_loss(i) > printed_loss(chosen);
    }
}

static void check_game(int standard)
{
    static Game game;
    int i, count, lead;

    play_until(&whole, standard, 0);
    count = whole.move_count;
    lead = count_pieces(&whole, 'X') - count_pieces(&whole, 'O');
    read_review(&whole);
    check_chart(count);
    check_example(count);
    if (lead != 0)
        check_turning_point(count, lead > 0 ? 'O' : 'X');
    for (i = 0; i < count; i++) {
        look_back(&game, &whole, i);
        if (i >= FIRST)
            check_loss(&game, i);
        if (mistakes[i][0] != '\0')
            check_reason(&game, i);
        if (answers[i][0] != '\0')
            check_reply(i);
        if (strstr(mistakes[i], "about") != NULL)
            check_against_hint(&game, i);
    }
    false_legends += memcmp(has_legend, has_reason, sizeof has_legend) != 0;
}

int main(void)
{
    int round, kind;

    for (round = 0; round < 24; round++)
        check_game(round % 2);
    check("there were replies and marks", 1, replies > 5 && seen_marks > 20);
    for (kind = 0; kind < KINDS; kind++)
        if (BOARD_SIZE == 8)
            check("there was a reason of this kind", kind,
                  kinds[kind] ? kind : -1);
    check("false charts", 0, false_charts);
    check("wrong moves to study", 0, false_examples);
    check("reviews that explain other reasons than they give", 0,
          false_legends);
    check("false lines", 0, false_lines);
    check("false reasons", 0, false_reasons);
    check("most large mistakes are listed", 1, missed < due / 2);
    if (!IS_STARVED)
        check("those that are not", 0, missed);
    return 0;
}
