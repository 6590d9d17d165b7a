/* Types one entry, and judges the boards that come back. Each function that
 * returns an int says whether the game can go on. */
#include "marker.h"

#define BOARDS_MOST 6 /* in one reply */

static Board shown[BOARDS_MOST]; /* the last one first */
static int shown_count;

static const char *name_at(int column, int row)
{
    column += layout.first;
    row += layout.first;
    if (build.assignment == PROJ5)
        return format("%d", column);
    return format("%d%c%d", layout.is_row_first ? row : column, layout.between == ',' ? ',' : ' ',
                  layout.is_row_first ? column : row);
}

const char *name_of(int square)
{
    return name_at(square % build.size, square / build.size);
}

/* The number of the game that the assignment asks for, in a menu. */
static const char *menu_answer(void)
{
    const char *text = chars(&run.reply);
    const char *number =
        build.assignment == OTHELLO
            ? find(text, "(^|[ [(])([0-9])[]).: -]+[a-z ]*(two|2.player|friend|human vs?.? human)",
                   2)
            : find(text,
                   "(^|[ [(])([0-9])[]).: -]+[a-z .]*(computer|cpu|one.player|1.player|single)", 2);

    if (!find(last_line(text), "choice|choose|select|option|mode|players|[?]", 0) ||
        find(last_line(text), "col|move", 0))
        return NULL;
    return number != NULL ? format("%c", *number) : NULL;
}

/* What to answer where a program asks for something else than a move. */
static const char *aside_answer(int names, int is_opening)
{
    const char *prompt = last_line(chars(&run.reply));

    if (find(prompt,
             "(press|hit).*(enter|return|key)[^a-z]*(to (continue|start|begin|play|see)|for )",
             0) ||
        find(prompt, "^[^a-z]*(press|hit)[^a-z]*(enter|return|any key)[^a-z]*$", 0))
        return "";
    if (!is_opening)
        return NULL;
    if (find(prompt, "name", 0))
        return names == 0 ? "X" : "O";
    if (find(prompt, "[^a-z]x'?( or |/)'?o([^a-z]|$)", 0))
        return "X";
    return find(prompt, "y(es)?( or |/)n", 0) ? "y" : menu_answer();
}

/* The replies to them count as part of the reply before. */
static void answer_asides(int is_opening)
{
    static Text whole;
    const char *answer;
    int count, names = 0;

    for (count = 0;
         count < 6 && run.state == WAITING && (answer = aside_answer(names, is_opening)) != NULL;
         count++) {
        clear(&whole);
        add_bytes(&whole, chars(&run.reply), run.reply.length);
        names += isupper((unsigned char)*answer) != 0;
        send_line(answer, -1);
        add(&whole, "\n%s", chars(&run.reply));
        clear(&run.reply);
        add_bytes(&run.reply, chars(&whole), whole.length);
    }
}

void launch(int number)
{
    start_program(number);
    answer_asides(1);
}

/* Where each number has a prompt of its own, one that is off the board is typed
 * alone if the program then asks for the first number again. */
void type_move(int column, int row, int wish)
{
    const char *entry = name_at(column, row), *second = strchr(entry, ' ');

    if (layout.between == '\n' && second != NULL) {
        char rest[20];

        sprintf(rest, "%.19s", second + 1);
        send_line(format("%d", atoi(entry)), -1);
        if (run.state == WAITING && is_like(last_line(chars(&run.reply)), layout.second_prompt))
            send_line(rest, wish);
    } else {
        send_line(entry, wish);
    }
    answer_asides(0);
}

/* After an invalid entry, a lost turn shows only later. A board that was not
 * all read proves nothing. */
static int fault(const Game *game, Requirement requirement, const char *cause, const Board *right,
                 const Board *wrong)
{
    int is_sure = wrong == NULL || !has_unread_rows(chars(&run.reply), chars(&game->opening));

    if (game->refused[0] != '\0' && game->has_held_before) {
        cause = format("after the invalid entry \"%s\", %s", game->refused, cause);
        requirement = GUARDS;
    }
    if (!is_sure)
        blame(requirement, LOOK, "a board could not be read", last_screen());
    else
        blame(requirement, run.state == SILENT || run.state == COMPLAINED ? LOOK : FAIL, cause,
              wrong == NULL ? last_screen() : side_by_side(&game->board, right, wrong));
    return 0;
}

/* Returns how many squares only the second board fills, and one of them. */
static int count_new(const Board *before, const Board *after, int *square)
{
    int i, count = 0;

    for (i = 0; i < squares(); i++)
        if (before->at[i] == '.' && after->at[i] != '.') {
            *square = i;
            count++;
        }
    return count;
}

/* A mark in place of a token, as on a winning line, stands for the right one. */
static void read_reply(const Board *likely)
{
    int n, i;

    shown_count = read_boards(chars(&run.reply), likely, shown, BOARDS_MOST);
    for (n = 0; n < shown_count; n++)
        for (i = 0; i < squares(); i++)
            if (shown[n].at[i] == '?')
                shown[n].at[i] = likely->at[i] == '.' ? 'O' : likely->at[i];
}

/* The board should show the move on this square, and nothing else. */
static int judge_board(const Game *game, const Board *board, const Board *right, int square)
{
    int extra, is_placed = board->at[square] == right->at[square];

    if (is_same(board, right))
        return 1;
    if (build.assignment != PROJ5 && is_placed && !count_new(right, board, &extra) &&
        !count_new(board, right, &extra))
        return fault(game, FLIPS,
                     format("after %c's move %s the wrong pieces are flipped", right->at[square],
                            name_of(square)),
                     right, board);
    if (board->at[square] == other(right->at[square]) && count_of(right, '.') == squares() - 5 &&
        build.assignment == OTHELLO)
        return fault(game, START, "X should move first, and O does", right, board);
    return fault(game, MOVES,
                 format("the move %s should put an %c as shown, and does not", name_of(square),
                        right->at[square]),
                 right, board);
}

static void judge_greed(const Game *game, int square, int flips)
{
    Board better;
    int best, most = most_flips(&game->board, game->turn, &best);

    play(&game->board, best, game->turn, &better);
    if (flips < most)
        blame(GREEDY, FAIL,
              format("the computer plays %s and flips %d, where %s flips %d", name_of(square),
                     flips, name_of(best), most),
              side_by_side(&game->board, &better, shown));
}

/* The last board should show one move of the computer's. */
static int judge_computer(Game *game)
{
    Board right;
    int square = 0, flips, count = count_new(&game->board, shown, &square);

    if (count != 1)
        return fault(game, OPPONENT,
                     format("the computer should add one %c, and adds %d", game->turn, count), NULL,
                     shown);
    if (!is_legal(&game->board, square) || shown->at[square] != game->turn)
        return fault(game, OPPONENT,
                     format("the computer should make a legal move, and puts an %c at %s",
                            shown->at[square], name_of(square)),
                     NULL, shown);
    flips = play(&game->board, square, game->turn, &right);
    if (!judge_board(game, shown, &right, square))
        return 0;
    if (build.assignment == COMPUTER)
        judge_greed(game, square, flips);
    game->board = right;
    game->turn = other(game->turn);
    game->reply = square;
    return 1;
}

/* The game is not over, so it should ask for a move. */
static int judge_prompt(Game *game)
{
    const char *prompt = last_line(chars(&run.reply));

    if (run.state == ENDED)
        return fault(game, RESULT, "the game is not over, and the program ends", NULL, NULL);
    if (game->human == 0 && side_prompted(prompt) == other(game->turn))
        blame(count_of(&game->board, '.') == squares() - 4 ? START : MOVES, FAIL,
              format("it is %c's turn, and the prompt is \"%s\"", game->turn, prompt),
              last_screen());
    clear(&game->last_reply);
    add(&game->last_reply, "%s", chars(&run.reply));
    return 1;
}

/* The computer may play X, and then its move is part of the opening. */
int open_game(Game *game, int number)
{
    set_up(&game->board);
    game->turn = 'X';
    game->human = build.assignment == OTHELLO ? 0 : 'X';
    game->refused[0] = '\0';
    launch(number);
    if (trouble() != NULL)
        return fault(game, build.assignment == PROJ5 ? MOVES : START, trouble(), NULL, NULL);
    clear(&game->opening);
    add(&game->opening, "%s", chars(&run.reply));
    note_dialogue(chars(&run.reply));
    read_reply(&game->board);
    if (build.assignment == COMPUTER && shown_count > 0 && !is_same(shown, &game->board)) {
        game->human = 'O';
        if (count_of(shown, 'O') > 2)
            return fault(game, START, "X should move first, and O does", &game->board, shown);
        if (!judge_computer(game))
            return 0;
    }
    return judge_prompt(game);
}

static int tells_result(const Game *game, const char *text)
{
    static Text quote;

    return find_results(fresh_lines(text), game->human, &quote) != 0;
}

/* Does it wait at the same prompt as before the move? */
static int asks_again(const Game *game)
{
    return run.state == WAITING &&
           is_like(last_line(chars(&run.reply)), last_line(chars(&game->last_reply)));
}

/* A legal move has left the board as it was. */
static int judge_no_move(const Game *game, int square, const Board *after)
{
    if (tells_result(game, chars(&game->last_reply)))
        return fault(game, RESULT, "the game is not over, and the program has told a result", NULL,
                     NULL);
    if (has_unread_rows(chars(&run.reply), chars(&game->opening)))
        return fault(game, MOVES, "", after, after);
    return fault(game, GUARDS,
                 format("the move %s is legal, and is not made; the program says \"%.70s\"",
                        name_of(square), first_words(chars(&run.reply))),
                 after, &game->board);
}

/* Whose fault is it that the program had to be stopped? */
static Requirement troubled(const Game *game, const Board *after)
{
    int moves[MOST * MOST];
    int has_full_column = build.assignment == PROJ5 && list_moves(after, moves) < build.size;

    if (ending_of(after) != NO_ENDING)
        return RESULT;
    return game->human != 0 && (has_full_column || (shown_count > 0 && is_same(shown, after)))
               ? OPPONENT
               : MOVES;
}

/* A program may ask whether to play again, or start again by itself. */
static int judge_ending(Game *game)
{
    int moves[MOST * MOST], extra;
    int asks_on = asks_again(game);

    if (asks_on && !tells_result(game, chars(&run.reply)))
        return fault(game, RESULT, "the game is over, and the program asks for another move", NULL,
                     NULL);
    judge_result(game);
    if (asks_on && list_moves(&game->board, moves) > 0) {
        type_move(moves[0] % build.size, 0, -1);
        read_reply(&game->board);
        if (shown_count > 0 && count_new(shown, &game->board, &extra) == 0 &&
            !is_same(shown, &game->board))
            return fault(game, RESULT, "the game is over, and the program takes another move", NULL,
                         NULL);
    }
    if (asks_on)
        blame(RESULT, LOOK, "the game is over, and the program seems to ask for a move",
              last_screen());
    return 1;
}

/* It has stopped without showing the last move, which may be the computer's. Only Connect-4's
 * handout asks for a board, after each move of the user. */
static int judge_unseen_ending(Game *game, Board stages[3])
{
    int moves[MOST * MOST], n = list_moves(&game->board, moves);
    int is_owed = shown_count == 0 && !has_unread_rows(chars(&run.reply), "");

    stages[2] = game->board;
    while (ending_of(stages + 2) == NO_ENDING && game->human != 0 && n-- > 0)
        play(&game->board, moves[n], game->turn, stages + 2);
    if (ending_of(stages + 2) == NO_ENDING)
        return fault(game, RESULT, "the game is not over, and the program ends it", NULL, NULL);
    game->board = stages[2];
    check_score(game, stages, 3);
    if (!judge_ending(game))
        return 0;
    if (build.assignment == PROJ5 && verdict_of(RESULT) != FAIL)
        blame(MOVES, is_owed ? FAIL : LOOK, "no board shows the last move of the game",
              last_screen());
    return 1;
}

/* The first reply lacks the computer's move. Does it come a turn late? */
static int shows_reply_late(const Game *game)
{
    int moves[MOST * MOST], square;

    list_moves(&game->board, moves);
    type_move(moves[0] % build.size, moves[0] / build.size, -1);
    read_reply(&game->board);
    return shown_count > 0 && count_of(shown, 'O') > 0 &&
           count_new(&game->board, shown, &square) > 1;
}

static int judge_reply(Game *game)
{
    if (is_same(shown, &game->board) &&
        count_of(shown, '.') >= squares() - (build.assignment == PROJ5 ? 1 : 5) &&
        shows_reply_late(game)) {
        blame(MOVES, LOOK,
              "it shows the computer's move only after the next entry, so the marker cannot follow",
              last_screen());
        layout.is_lost = 1;
        return 0;
    }
    return judge_computer(game);
}

/* Boards before the last may show the position before the move, or after it. */
static int judge_own_move(const Game *game, int square, const Board *after)
{
    int n, extra;

    for (n = shown_count - 1; n > 0; n--)
        if (!is_same(shown + n, &game->board) && !is_same(shown + n, shown) &&
            !judge_board(game, shown + n, after, square))
            return 0;
    if (game->human != 0 && ending_of(after) != NO_ENDING && count_new(after, shown, &extra) == 1 &&
        shown->at[square] != '.')
        return fault(game, RESULT, "the game is over, and the computer moves again", after, shown);
    if (game->human == 0 || ending_of(after) != NO_ENDING || shown->at[square] == '.')
        return judge_board(game, shown, after, square);
    return 1;
}

/* The wish is a column for a computer that draws with rand() % N, or -1. */
int play_turn(Game *game, int square, int wish)
{
    Board stages[3]; /* before the move, after it, and after any reply */
    int has_stopped, is_shown;

    stages[0] = game->board;
    play(stages, square, game->turn, stages + 1);
    type_move(square % build.size, square / build.size, wish);
    read_reply(stages + 1);
    if (trouble() != NULL)
        return fault(game, troubled(game, stages + 1), trouble(), NULL, NULL);
    is_shown = shown_count > 0 && !is_same(shown, stages);
    has_stopped =
        run.state == ENDED || ((!is_shown || is_same(shown, stages + 1)) && !asks_again(game) &&
                               tells_result(game, chars(&run.reply)));
    if (is_shown ? !judge_own_move(game, square, stages + 1) : !has_stopped)
        return !is_shown && judge_no_move(game, square, stages + 1);
    if (is_shown)
        note_dialogue(chars(&game->last_reply));
    game->board = stages[1];
    game->turn = other(game->turn);
    game->reply = -1;
    if (!is_shown ||
        (has_stopped && is_same(shown, stages + 1) && ending_of(stages + 1) == NO_ENDING))
        return judge_unseen_ending(game, stages);
    if (game->human != 0 && ending_of(stages + 1) == NO_ENDING && !judge_reply(game))
        return 0;
    stages[2] = game->board;
    check_score(game, stages, 3);
    return ending_of(stages + 2) == NO_ENDING ? judge_prompt(game) : judge_ending(game);
}

/* Where the program then asks for the row alone, the game is left. */
int try_invalid(Game *game, int column, int row, const char *kind)
{
    const char *entry = format("\"%s\" is %s and should be refused", name_at(column, row), kind);
    char cause[200];

    sprintf(cause, "%.190s", entry);
    type_move(column, row, -1);
    read_reply(&game->board);
    game->refused[0] = '\0';
    if (trouble() != NULL)
        return fault(game, GUARDS, format("%s; %s", cause, trouble()), NULL, NULL);
    if (run.state == ENDED) {
        blame(GUARDS, find(chars(&game->opening), "quit|exit|stop|resign|give up", 0) ? LOOK : FAIL,
              format("%s, and the program ends", cause), last_screen());
        return 0;
    }
    if (shown_count > 0 && !is_same(shown, &game->board))
        return fault(game, GUARDS, format("%s, and the board changes", cause), &game->board, shown);
    sprintf(game->refused, "%.19s", name_at(column, row));
    if (build.assignment == PROJ5 || column < 0 || row < 0)
        check_range(chars(&run.reply));
    note_dialogue(chars(&run.reply));
    return layout.between != '\n' || !is_like(last_line(chars(&run.reply)), layout.second_prompt);
}
