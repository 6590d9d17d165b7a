/* Each line of --review on seeded random games: reasons anywhere, on the second
 * board, and the rest against plain minimax near the end. */
/* Builds: BOARD_SIZE=4,TABLE_SIZE=1009 */
/* Builds: BOARD_SIZE=5,BUDGET=100000,TABLE_SIZE=101 */
/* Builds: BOARD_SIZE=6,BUDGET=1000,TABLE_SIZE=3,NODES_MAX=1 */
/* Builds: BOARD_SIZE=8,BUDGET=10000,TABLE_SIZE=101 */
#include "othello_model.c"

/* The first move that minimax is asked about. */
#define FIRST (SQUARES - 4 - 7)

enum { OFFERED, MISSED, NEAR, EDGE, SHAPE, MOVES, EXPOSED, ON_EDGE, KINDS };

/* How the line starts that says why each kind matters. */
static const char *const LEGENDS[KINDS] = {
    "a corner that", "a corner is", "a piece next", "an edge square",
    "the shape of",  "a side that", "your pieces",  "a piece on an edge"};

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
        has_legend[kind] +=
            strncmp(line, LEGENDS[kind], strlen(LEGENDS[kind])) == 0;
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

static int square_after(const char *line, const char *words)
{
    return read_square(strstr(line, words) + strlen(words));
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

/* On how many of the board's four edges is the square? */
static int edges_at(int n)
{
    return (n < BOARD_SIZE) + (n >= SQUARES - BOARD_SIZE) +
           (n % BOARD_SIZE == 0) + (n % BOARD_SIZE == BOARD_SIZE - 1);
}

static int are_neighbors(int a, int b)
{
    return a != b && abs(a / BOARD_SIZE - b / BOARD_SIZE) <= 1 &&
           abs(a % BOARD_SIZE - b % BOARD_SIZE) <= 1;
}

static char model_piece(const Model *model, int n)
{
    return model->grid[n / BOARD_SIZE][n % BOARD_SIZE];
}

/* Is there an empty square beside this one, on at least so many edges? */
static int has_gap_beside(const Model *model, int square, int edges)
{
    int n;

    for (n = 0; n < SQUARES; n++)
        if (are_neighbors(n, square) && model_piece(model, n) == '.' &&
            edges_at(n) >= edges)
            return 1;
    return 0;
}

static int is_answer(const Game *game, int move, int answer)
{
    Model now = model_of(game), next, last;

    model_move(&now, move, &next);
    return model_move(&next, answer, &last) >= 0;
}

/* What a kind of reason counts, after the move. */
static int count_after(const Game *game, int move, int kind)
{
    Model now = model_of(game), next;
    int n, count = 0;

    model_move(&now, move, &next);
    for (n = 0; n < SQUARES; n++) {
        int is_own = model_piece(&next, n) == now.mover;

        count +=
            kind == OFFERED && is_answer(game, move, n) && edges_at(n) == 2;
        count += kind == MISSED && n == move && edges_at(n) == 2;
        count += kind == NEAR && n == move && has_gap_beside(&next, n, 2);
        count += kind == MOVES && is_answer(game, move, n);
        count += kind == EXPOSED && is_own && has_gap_beside(&next, n, 0);
        count += kind == ON_EDGE && is_own && edges_at(n);
    }
    return count;
}

/* Among the counts, a difference of one is no reason. */
static int speaks_against(const Game *game, int played, int better, int kind)
{
    int more =
        count_after(game, played, kind) - count_after(game, better, kind);

    if (kind == MISSED || kind == ON_EDGE)
        more = -more;
    return more >= (kind >= MOVES ? 2 : 1);
}

static int kind_of_reason(const char *text)
{
    if (strchr(text, '[') != NULL)
        return SHAPE;
    if (strstr(text, "corner") != NULL)
        return strstr(text, "lets")     ? OFFERED
               : strstr(text, "passes") ? MISSED
                                        : NEAR;
    if (strstr(text, " move") != NULL)
        return MOVES;
    if (strstr(text, "edge square") != NULL)
        return EDGE;
    return strstr(text, "edges") ? ON_EDGE : EXPOSED;
}

static int is_true_of_corner(const Game *game, const char *text, int played,
                             int better)
{
    int corner = square_after(text, "corner "), kind = kind_of_reason(text);
    Model now = model_of(game);

    if (edges_at(corner) != 2 || model_piece(&now, corner) != '.')
        return 0;
    if (kind == OFFERED)
        return *strpbrk(text, "XO") != game->turn &&
               is_answer(game, played, corner) &&
               !is_answer(game, better, corner);
    return kind == MISSED ? corner == better : are_neighbors(corner, played);
}

static int is_true_of_edge(const Game *game, const char *text, int played,
                           int better)
{
    int square = square_after(text, "edge square ");

    return edges_at(square) == 1 && *strpbrk(text, "XO") != game->turn &&
           is_answer(game, played, square) && !is_answer(game, better, square);
}

/* Draws the edge that the text names, as the move leaves it. */
static void draw_edge(const Game *game, const char *text, int move,
                      char edge[BOARD_SIZE + 1])
{
    Model now = model_of(game), next;
    int is_row = strstr(text, "the top") || strstr(text, "the bottom");
    int is_first = strstr(text, "the top") || strstr(text, "the left");
    int i, line = is_first ? 0 : BOARD_SIZE - 1;

    model_move(&now, move, &next);
    for (i = 0; i < BOARD_SIZE; i++)
        edge[i] = is_row ? next.grid[line][i] : next.grid[i][line];
    edge[BOARD_SIZE] = '\0';
}

/* Only the usual board has shapes. The line may not claim a proof. */
static int is_true_of_shape(const Game *game, const char *text, int played,
                            int better)
{
    char left[BOARD_SIZE + 1], wanted[BOARD_SIZE + 1], rest[100];

    draw_edge(game, text, played, left);
    draw_edge(game, text, better, wanted);
    sprintf(rest, " edge as [%s], probably worse than %c%d's [%s]\n", left,
            'a' + better % BOARD_SIZE, 1 + better / BOARD_SIZE, wanted);
    return BOARD_SIZE == 8 && options.standard && strcmp(left, wanted) != 0 &&
           strstr(text, rest) != NULL && strlen(text) <= 80;
}

static int is_true_count(const Game *game, const char *text, int played,
                         int better)
{
    const char *side = strpbrk(text, "XO");
    int kind = kind_of_reason(text);

    return (*side == game->turn) == (kind >= EXPOSED) &&
           atoi(side + 1) == count_after(game, played, kind) &&
           square_after(text, "where ") == better &&
           atoi(strrchr(text, ' ')) == count_after(game, better, kind);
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
    false_reasons += kind != EDGE && kind != SHAPE &&
                     !speaks_against(game, played, better, kind);
    if (kind <= NEAR)
        false_reasons += !is_true_of_corner(game, text, played, better);
    else if (kind == EDGE)
        false_reasons += !is_true_of_edge(game, text, played, better);
    else if (kind == SHAPE)
        false_reasons += !is_true_of_shape(game, text, played, better);
    else
        false_reasons += !is_true_count(game, text, played, better);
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

/* X is the lone human. The move to study is the turning point, or else no move
 * of its side lost more. */
static void check_example(int count)
{
    int i;

    for (i = 0; i < count; i++) {
        if (mistakes[i][0] == '\0')
            continue;
        if (to_study == 0 || mistakes[to_study - 1][0] == '\0')
            false_examples++;
        else if (turn_after(i) != turn_after(to_study - 1))
            false_examples += turn_after(i) == 'X';
        else if (to_study != decided_at)
            false_examples += printed_loss(i) > printed_loss(to_study - 1);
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
        if (BOARD_SIZE == (kind == SHAPE ? 8 : 6))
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
