/* What is particular to Connect-4: learning its layout, its invalid entries, the
 * computer's chance, and found_winner. */
#include "marker.h"
#include "rules.h"
#include "signals.h"

#define PICKS_PER_COLUMN 25 /* then chance misses one once in 10^10 times */
#define RANDOM_BOARDS 200

/* The last line of the reply with just one token of the user's, or NULL. */
static const char *find_own_row(const char *opening)
{
    const char *text = chars(&run.reply), *line, *found = NULL;
    int places[3];

    while ((line = next_line(&text)) != NULL) {
        const char *own = strchr(line, layout.tokens[0]);

        if (own != NULL && own == strrchr(line, layout.tokens[0]) &&
            find_tokens(line, places, 3) > 0 && strstr(opening, line) == NULL)
            found = strcpy(layout.sample, line);
    }
    return found;
}

/* Where in its line a first token in this column shows, or -1. */
static int place_of_column(int column)
{
    static Text opening;
    const char *row;

    launch(1);
    clear(&opening);
    add(&opening, "%s", chars(&run.reply));
    if (run.state != WAITING)
        return -1;
    type_move(column, 0, 3);
    row = find_own_row(chars(&opening));
    return row == NULL ? -1 : (int)(strchr(row, layout.tokens[0]) - row);
}

/* The lines between the last two that have tokens, when one lies on another. */
static int find_row_step(void)
{
    const char *text, *line;
    int n, last = -9, step = 1, place;

    if (run.state == WAITING)
        type_move(2, 0, 3);
    for (text = chars(&run.reply), n = 0; (line = next_line(&text)) != NULL; n++)
        if (find_tokens(line, &place, 1) > 0 && strlen(line) > (size_t)layout.left) {
            step = n - last;
            last = n;
        }
    return step <= 4 ? step : 1;
}

/* What most cells of the sample hold. */
static char find_empty(void)
{
    size_t place = (size_t)(layout.left + 4 * layout.across);

    if (place < strlen(layout.sample) && layout.sample[place] == layout.tokens[1])
        place = (size_t)layout.left;
    return place < strlen(layout.sample) ? layout.sample[place] : ' ';
}

/* Drops a first token into columns 1 and 2, each in a game of its own. */
static int learn_grid(void)
{
    int one = place_of_column(1), two = trouble() == NULL ? place_of_column(2) : -1;

    if (one < 0 || two < 0 || one == two)
        return 0;
    layout.across = abs(two - one);
    layout.left = two > one ? one - layout.across : one - (build.size - 2) * layout.across;
    layout.down = find_row_step();
    if (place_of_column(0) < 0 &&
        place_of_column(build.size) == one + (build.size - 1) * layout.across) {
        layout.first = 1;
        layout.left = one;
    }
    place_of_column(1);
    layout.empty = find_empty();
    return layout.left >= 0;
}

int learn_connect4(void)
{
    static const char *const TOKENS[] = {"XO", "xo", "RY", "RB", "BW"};
    int i;

    for (i = 0; i < COUNT(TOKENS) && (i == 0 || trouble() == NULL); i++) {
        layout.tokens = TOKENS[i];
        if (learn_grid())
            return 1;
    }
    return 0;
}

/* A number that the opening mentions may be the way to quit. */
static int try_off_board(Game *game, int column)
{
    while (strstr(chars(&game->opening), format("%d to", column + layout.first)) != NULL ||
           (column < 0 &&
            strstr(chars(&game->opening), format(" %d", column + layout.first)) != NULL &&
            layout.first == 0))
        column += column < 0 ? -1 : 1;
    return try_invalid(game, column, 0, "out of range");
}

/* Kind 0 is below the range, 1 above it, 2 a full column, and 3 any of them. */
int try_connect4_guard(Game *game, int kind)
{
    static const int BEYOND[] = {0, 0, 0, 1, 3, 94};
    int beyond = BEYOND[random_below(COUNT(BEYOND))], column, start = random_below(build.size);

    kind = kind == 3 ? random_below(3) : kind;
    if (kind < 2)
        return try_off_board(game, kind == 0 ? -1 - beyond : build.size + beyond);
    for (column = start; column < start + build.size; column++)
        if (game->board.at[column % build.size] != '.')
            return try_invalid(game, column % build.size, 0, "a full column");
    return 1;
}

/* The computer's picks while no column was full. */
static struct {
    int count, last;
    int of_column[MOST], past_user[MOST], past_last[MOST];
} picks;

void forget_picks(void)
{
    memset(&picks, 0, sizeof picks);
}

/* Are there enough now? A square of -1 only asks that. */
int note_pick(const Board *before, int own_square, int square)
{
    int moves[MOST * MOST], column = square % build.size;

    if (square >= 0 && own_square >= build.size && list_moves(before, moves) == build.size) {
        picks.count++;
        picks.of_column[column]++;
        picks.past_user[(column + build.size - own_square % build.size) % build.size]++;
        picks.past_last[(column + build.size - picks.last) % build.size]++;
        picks.last = column;
    }
    return picks.count >= PICKS_PER_COLUMN * build.size;
}

/* Steps count to the right, and wrap around. */
static void check_habit(const int steps[], const char *whose)
{
    int i;

    for (i = 0; i < build.size; i++)
        if (3 * steps[i] > 2 * picks.count)
            blame(OPPONENT, FAIL,
                  format(
                      "it should pick at random, and in %d of %d moves it played %s %s last column",
                      steps[i], picks.count, i == 0 ? "in" : format("%d to the right of", i),
                      whose),
                  NULL);
}

void check_randomness(void)
{
    int i;

    if (!note_pick(NULL, 0, -1))
        return;
    for (i = 0; i < build.size; i++)
        if (picks.of_column[i] == 0)
            blame(OPPONENT, FAIL,
                  format("it should pick at random, and never picked column %d in %d moves with "
                         "all columns open",
                         i + layout.first, picks.count),
                  NULL);
    check_habit(picks.past_user, "the user's");
    check_habit(picks.past_last, "its own");
}

static int calls;

/* The board has X and O for the tokens, and dots where it is empty. */
static int call_found_winner(const Board *board, char token)
{
    char line[MOST * MOST + 2] = "";
    const char *answer;
    int i, truth = has_line(board->at, build.size, build.length, token);

    for (line[i = 0] = token; i < squares(); i++)
        line[i + 1] = board->at[i] == '.' ? layout.empty : board->at[i];
    clear(&run.input);
    clear(&run.screen);
    send_line(line, -1);
    calls++;
    answer = find(chars(&run.reply), " => (-?[0-9]+)$", 1);
    if (run.state == WAITING && answer != NULL && atoi(answer) == truth)
        return 1;
    blame(FOUND_WINNER, run.state == COMPLAINED ? LOOK : FAIL,
          format("on this board it should return %d for '%c', and %s", truth, token,
                 trouble() != NULL ? trouble()
                 : answer == NULL  ? "it ends the program"
                                   : format("it returns %d", atoi(answer))),
          side_by_side(board, NULL, NULL));
    return 0;
}

/* Draws tokens in memory order, so that they may run over an edge. A gap of -1 is
 * none. Every other board is full of the other token. */
static int try_line(int first, int step, int count, int gap)
{
    char token = "XO"[calls / 2 % 2];
    Board board;
    int i;

    memset(board.at, random_below(2) ? '.' : other(token), sizeof board.at);
    for (i = 0; i < count && first + i * step < squares(); i++)
        if (i != gap)
            board.at[first + i * step] = token;
    return call_found_winner(&board, token);
}

static int try_random_board(int percent)
{
    Board board;
    int i;

    for (i = 0; i < squares(); i++)
        board.at[i] = random_below(100) < percent ? 'X' : ".O"[random_below(2)];
    return call_found_winner(&board, 'X') && call_found_winner(&board, 'O');
}

void check_found_winner(void)
{
    int steps[4], i, holds = 1, length = build.length;

    steps[0] = 1;
    for (i = 1; i < 4; i++)
        steps[i] = build.size + i - 2;
    calls = 0;
    seed_dice(0);
    start_program(FOUND_WINNER_GAME);
    for (i = 0; holds && run.state == WAITING && i < 4 * squares(); i++)
        holds = try_line(i / 4, steps[i % 4], length, -1) &&
                try_line(i / 4, steps[i % 4], length, random_below(length)) &&
                try_line(i / 4, steps[i % 4], length + 1, 1 + random_below(length - 1)) &&
                try_line(i / 4, steps[i % 4], length + 1, -1);
    for (i = 0; holds && run.state == WAITING && i < RANDOM_BOARDS; i++)
        holds = try_random_board(10 + i % 60);
    if (holds && calls > 0 && !build.is_edited && !build.is_sanitized)
        judge(FOUND_WINNER, OK,
              format("%d calls: every line of %d, near misses and random boards", calls, length));
}
