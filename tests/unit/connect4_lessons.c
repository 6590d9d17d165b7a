/* Which moves are plain mistakes, against plain minimax near the end of seeded
 * games. And anywhere in them, that the idea which a study names is true of the
 * second board. */
/* Builds: N=4,F=3,TABLE_SIZE=1009 N=5,BUDGET=60,TABLE_SIZE=3 */
/* Builds: BUDGET=3000,TABLE_SIZE=1009 N=9,F=5,BUDGET=30000,TABLE_SIZE=1009 */
#include "connect4_model.c"

#define REACH 9 /* minimax is asked with so many empty squares at most */
#define ROUNDS (N > 7 ? 15 : 150)
#define NEVER 99

static Judgment judged;
static long seen[NO_IDEA], false_ideas, plain_moves, misjudged, given_away;

/* In how many of its own moves does the mover win, or with a sign of -1, the
 * other side? The value is minimax's. */
static int moves_of(const Game *game, int value, int side)
{
    if (sign(value) != side)
        return NEVER;
    return (SQUARES - game->move_count - abs(value)) / 2 + 1;
}

static int is_plain(Game *game, int column)
{
    int best = minimax(game), value = value_of(game, column);
    int win = moves_of(game, best, 1), loss = moves_of(game, value, -1);

    if (loss <= 5 && moves_of(game, best, -1) >= loss + 3)
        return 1;
    return win <= 3 && moves_of(game, value, 1) >= (win == 1 ? 2 : win + 3);
}

static void ask(Game *game)
{
    (void)game;
    print_consequence(&judged, "now");
}

/* The line has a win in so many moves for the side that makes its last move.
 * Does each of the others leave a threat? */
static int is_run(const Game *line, int moves)
{
    static Game past;
    int i, winner = !(line->move_count % 2);

    for (i = 1; i < moves; i++) {
        look_back(&past, line, line->move_count - 2 * i);
        if (!has_win(&past, winner))
            return 0;
    }
    return moves >= 3;
}

/* Does every move here let the other side win on top of it? */
static int must_play_under(const Game *game)
{
    int column;

    for (column = 0; column < N; column++)
        if (is_valid_move(game, column)) {
            Game next = *game;

            make_move(&next, column);
            if (!would_win(&next, column, side_to_move(&next)))
                return 0;
        }
    return 1;
}

/* The idea that the words name, if it is true of the line. Otherwise NO_IDEA.
 * "last" is the position before the loser's last move. */
static int true_idea(const char *words, const Game *line, Game *last, int moves)
{
    int winner = !side_to_move(last), threats = count_wins(last, winner);
    int is_on_top =
        line->moves[line->move_count - 1] == line->moves[last->move_count];

    if (strstr(words, "two threats at once"))
        return threats >= 2 ? TWO_THREATS : NO_IDEA;
    if (strstr(words, "above another"))
        return threats == 1 && is_on_top ? STACKED : NO_IDEA;
    if (strstr(words, "forcing moves"))
        return is_run(line, moves) ? FORCING : NO_IDEA;
    if (strstr(words, "that waits"))
        return threats == 0 && must_play_under(last) ? WAITING : NO_IDEA;
    if (strstr(words, "on top of it"))
        return threats == 0 && is_on_top ? UNDER : NO_IDEA;
    if (strstr(words, "passes up a win at once"))
        return AT_ONCE;
    return threats > 0 && moves == 1 ? BLOCK : NO_IDEA;
}

/* The line must be a win of the length that the words give. */
static void check_idea(Game *game)
{
    static Game line, last;
    const char *words;
    int idea, moves = 1, is_missed;

    capture(ask, game);
    words = next_line();
    given_away += strstr(words, "column") != NULL;
    is_missed = strstr(words, "passes up") != NULL;
    if (strstr(words, "within ") != NULL)
        moves = atoi(strstr(words, "within ") + 7);
    line = *game;
    play_consequence(&judged, &line);
    look_back(&last, &line, line.move_count - 2);
    idea = true_idea(words, &line, &last, moves);
    false_ideas += line.move_count - game->move_count != 2 * moves - is_missed;
    false_ideas += !model_winner(line.board, words[0]);
    false_ideas += idea != judged.win.idea;
    seen[judged.win.idea]++;
    look_back(&last, &line, game->move_count + !is_missed);
    if (moves <= 3 && N <= 7)
        false_ideas +=
            !can_win(&last, moves) || (moves > 1 && can_win(&last, moves - 1));
}

static void check_game(int round)
{
    static Game game, past;
    int i;

    play_until(&game, round % 3 == 0 || N > 7 ? SQUARES : 4 + round % 7);
    while (!is_over(&game))
        make_move(&game, random_move(&game));
    for (i = 0; i < game.move_count; i++) {
        look_back(&past, &game, i);
        judged = judge_game_move(&game, i);
        if (judged.kind == PLAIN_MISTAKE)
            check_idea(&past);
        if (i >= SQUARES - REACH) {
            plain_moves += judged.kind == PLAIN_MISTAKE;
            misjudged += (judged.kind == PLAIN_MISTAKE) !=
                         is_plain(&past, game.moves[i]);
        }
    }
}

int main(void)
{
    int round, idea;

    if (!reserve_analyses())
        return 1;
    for (round = 0; round < ROUNDS; round++)
        check_game(round);
    for (idea = 0; idea < (N == 7 ? NO_IDEA : STACKED); idea++)
        check("there was a mistake with this idea", idea,
              seen[idea] ? idea : -1);
    check("there were plain mistakes near the end", 1,
          plain_moves > 50 || N > 7);
    check("moves that minimax judges otherwise", 0, misjudged);
    check("ideas that are not true of the board", 0, false_ideas);
    check("lessons that name a column", 0, given_away);
    return 0;
}
