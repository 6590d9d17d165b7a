/* Decides which games are played: at the handout's size, then under the
 * sanitizers, then at other sizes. What held in them is ok. */
#include "marker.h"

#define GUARD_KINDS 4
#define STOPS_MOST 2   /* a program that loops costs a second each time */
#define ENOUGH_GAMES 5 /* played to the end, for an ok */

/* How many games at least, and at most while an ending is missing, and how many
 * with each kind of invalid entry. */
typedef struct {
    int size, length, least, most, guarded;
} Plan;

/* The handout's size comes first. In an even Connect-4 the computer fills the last square. */
static const Plan PLANS[2][4] = {
    {{7, 4, 40, 300, 3}, {6, 5, 8, 60, 1}, {5, 3, 8, 30, 1}, {11, 6, 4, 30, 1}},
    {{8, 0, 24, 300, 2}, {4, 0, 9, 40, 1}, {7, 0, 3, 6, 1}, {12, 0, 2, 2, 1}}};
static const Plan SANITIZED_PLAN = {0, 0, 6, 6, 1};

static struct {
    int games, stops, finished, turns, refusals[GUARD_KINDS];
    int reached[ENDINGS];
    int number[ENDINGS];  /* of a game that had this ending */
    Ending goal[ENDINGS]; /* and what that game was steered to */
} tally;

static Game current;

static int is_connect4(void)
{
    return build.assignment == PROJ5;
}

static int try_guards(Game *game, int kind)
{
    int i, goes_on = 1;

    for (i = 0; goes_on && i < (is_connect4() ? 3 : 6); i++) {
        goes_on = is_connect4() ? try_connect4_guard(game, kind) : try_othello_guard(game, kind);
        tally.refusals[kind] += game->refused[0] != '\0';
    }
    return goes_on;
}

/* In games with an odd number, a computer that draws with rand() % N is steered
 * too. The others show its own choices. */
static int take_turn(Game *game, int number, Ending goal)
{
    Board before = game->board, after;
    int square, wish = -1;

    seed_dice(number * MOST * MOST + count_of(&before, '.'));
    square = steer(&before, game->turn, game->human, goal, number);
    play(&before, square, game->turn, &after);
    if (is_connect4() && number % 2 == 1 && ending_of(&after) == NO_ENDING)
        wish = steer(&after, 'O', game->human, goal, number) % build.size;
    if (!play_turn(game, square, wish))
        return 0;
    if (is_connect4() && number % 2 == 0)
        note_pick(&before, square, game->reply);
    tally.turns++;
    return 1;
}

/* Did it hold to the end? A kind of -1 tries no invalid entry. The same number and goal give
 * the same legal moves. */
static int play_game(int number, Ending goal, int kind)
{
    int goes_on;

    seed_dice(number);
    goes_on = open_game(&current, number);
    while (goes_on && ending_of(&current.board) == NO_ENDING)
        goes_on = (kind < 0 || try_guards(&current, kind)) && take_turn(&current, number, goal);
    tally.stops += trouble() != NULL && run.state != CRASHED;
    return goes_on;
}

static void play_counted_game(Ending goal)
{
    if (play_game(++tally.games, goal, -1)) {
        Ending ending = goal_of(&current.board);

        tally.finished++;
        tally.reached[ending]++;
        tally.number[ending] = tally.games;
        tally.goal[ending] = goal;
    }
}

static void replay_ending(int ending)
{
    current.is_second_round = 1;
    play_game(tally.number[ending], tally.goal[ending], -1);
    current.is_second_round = 0;
}

/* A later fault is the guard's only if the game holds without the invalid entries. */
static void play_guarded_game(int number, int kind)
{
    current.has_held_before = play_game(number, TIE, -1);
    play_game(number, TIE, kind);
}

static int goal_count(void)
{
    return is_connect4() ? ENDINGS : LAST_SQUARE_WINS;
}

static int is_missing_something(void)
{
    int goal, is_missing = is_connect4() && !note_pick(NULL, 0, -1);

    for (goal = 0; goal < goal_count(); goal++)
        is_missing |= tally.reached[goal] == 0;
    return is_missing && 2 * tally.finished >= tally.games;
}

/* The endings take turns, two games each, and later those that are still missing. */
static Ending next_goal(const Plan *plan)
{
    int i, goal = tally.games / 2 % goal_count();

    for (i = 0; i < goal_count() && tally.games >= plan->least && tally.reached[goal] > 0; i++)
        goal = (goal + 1) % goal_count();
    return (Ending)goal;
}

static void play_games(const Plan *plan)
{
    int i;

    memset(&tally, 0, sizeof tally);
    forget_endings();
    forget_picks();
    while (!layout.is_lost && tally.stops < STOPS_MOST && tally.games < plan->most &&
           (tally.games < plan->least || is_missing_something()))
        play_counted_game(next_goal(plan));
    for (i = 0; i < LAST_SQUARE_WINS && !build.is_sanitized && tally.reached[X_WINS] &&
                tally.reached[O_WINS] && tally.reached[TIE];
         i++)
        replay_ending(i);
    if (is_connect4())
        check_randomness();
    for (i = 0; i < GUARD_KINDS * plan->guarded && !layout.is_lost && tally.stops <= STOPS_MOST &&
                tally.turns > 0;
         i++)
        play_guarded_game(1000 + i, i % GUARD_KINDS);
}

/* A space at the end of scanf's format makes it wait for the next entry. */
static int waits_for_more(void)
{
    int middle = build.size / 2;

    launch(1);
    if (run.state == WAITING)
        type_move(middle, middle - 2, -1);
    if (run.state != WAITING || *last_line(chars(&run.reply)) != '\0')
        return 0;
    type_move(middle, middle - 2, -1);
    return *last_line(chars(&run.reply)) != '\0';
}

/* Says why the first move could not be followed. It may have answered another question. */
static void explain_first_move(void)
{
    int has_started, is_sure;

    layout.first = layout.is_row_first = 0;
    layout.between = ' ';
    launch(1);
    has_started = run.state == WAITING;
    is_sure =
        !has_started || find(last_line(chars(&run.reply)), "move|col|turn|row|between|drop", 0);
    if (has_started)
        type_move(build.size / 2, build.size / 2 - 2, -1);
    if (run.state != WAITING && is_sure)
        blame(has_started || is_connect4() ? MOVES : START, run.state == SILENT ? LOOK : FAIL,
              trouble() != NULL
                  ? trouble()
                  : format("the game should go on, and the program ends %s its first move",
                           has_started ? "after" : "before"),
              last_screen());
    else if (verdict_of(START) < LOOK)
        blame(MOVES, LOOK, "the marker cannot find the first move on the screen; play it yourself",
              whole_screen());
}

/* The handouts show tokens X and O, columns from 0, and "2 0" for column 2. */
static void judge_notation(void)
{
    launch(1);
    check_range(chars(&run.reply));
    if (run.state == WAITING)
        type_move(layout.corner[0] + 1, layout.corner[1] - 1, -1);
    check_labels(chars(&run.screen));
    if (layout.is_row_first)
        blame(MOVES, FAIL,
              "the first number should be the column, and is taken for the row; the rest is marked "
              "that way",
              last_screen());
    if (layout.first != 0 || layout.between == ',' || strcmp(layout.tokens, "XO") != 0)
        blame(MOVES, LOOK,
              format("unlike the handout, it %s; the rest is marked that way",
                     layout.first != 0 ? "counts from 1"
                     : layout.between == ','
                         ? "wants a comma in a move"
                         : format("draws %c and %c", layout.tokens[0], layout.tokens[1])),
              last_screen());
}

/* How a move is typed carries over from the handout's size. */
static int learn_layout(void)
{
    if (!build.is_edited) {
        memset(&layout, 0, sizeof layout);
        layout.between = ' ';
    }
    layout.first *= !is_connect4();
    layout.empty = ' ';
    if (waits_for_more()) {
        blame(MOVES, FAIL, "it should answer a move, and waits for a second line first",
              last_screen());
    } else if (trouble() == NULL && (is_connect4() ? learn_connect4() : learn_othello())) {
        judge_notation();
        return 1;
    } else {
        explain_first_move();
    }
    return 0;
}

/* Shows the words for text that is no move, and for a no to another game. */
static void collect_dialogue(void)
{
    if (run.state == WAITING) {
        send_line("n", -1);
        note_dialogue(chars(&run.reply));
    }
    launch(1);
    if (run.state == WAITING) {
        send_line("?!", -1);
        note_dialogue(chars(&run.reply));
    }
}

/* One fault can look like another, so it is named once. */
static void drop_consequence(Requirement cause, Requirement effect)
{
    if (verdict_of(cause) == FAIL && verdict_of(effect) == FAIL && !layout.is_row_first)
        withdraw(effect);
}

static void judge_what_held(void)
{
    int kind, has_all_kinds = 1, is_enough = tally.finished >= ENOUGH_GAMES;

    for (kind = 0; kind < GUARD_KINDS; kind++)
        has_all_kinds &= tally.refusals[kind] > 0;
    if (tally.turns > 0)
        judge(START, OK, "the four pieces are in the middle, and X moves first");
    if (is_enough) {
        judge(MOVES, OK, format("every board of %d games", tally.finished));
        judge(FLIPS, OK, format("every board of %d games", tally.finished));
        judge(OPPONENT, OK,
              is_connect4() ? "one token a turn, and in every column" : "a legal move every turn");
        judge(GREEDY, OK, "no legal move flipped more");
    }
    if (is_enough && has_all_kinds)
        judge(
            GUARDS, OK,
            is_connect4()
                ? "columns out of range or full are refused, and the turn is kept"
                : "squares off the board, taken or not adjacent are refused, and the turn is kept");
    if (tally.reached[X_WINS] && tally.reached[O_WINS] && tally.reached[TIE])
        judge(RESULT, OK,
              format("X won %d, O won %d and %d tied, each told truly", tally.reached[X_WINS],
                     tally.reached[O_WINS], tally.reached[TIE]));
    else if (!has_failed_in_play() && !layout.is_lost)
        judge(RESULT, LOOK,
              format("%d games did not bring a win, a loss and a tie; try the missing one",
                     tally.games));
}

/* Builds it for a plan, so that found_winner can be called if it has one. */
static int build_for(const Plan *plan)
{
    if (plan->size > 0) {
        build.size = plan->size;
        build.length = plan->length;
    }
    build.can_call = is_connect4() && compile_for_play(CALLABLE);
    if (build.can_call)
        return 1;
    if (is_connect4() && !build.is_edited && !build.is_sanitized)
        judge(FOUND_WINNER, FAIL,
              format("found_winner(b, c) cannot be called: %s", compiler_error()));
    return compile_for_play(PLAYABLE);
}

static void check_with_sanitizers(void)
{
    build.is_sanitized = 1;
    if (build_for(&SANITIZED_PLAN)) {
        play_games(&SANITIZED_PLAN);
        if (build.can_call)
            check_found_winner();
    }
    build.is_sanitized = 0;
}

static void check_sizes(const Plan plans[])
{
    static Text tried;
    int i;

    clear(&tried);
    build.is_edited = 1;
    for (i = 1; i < COUNT(PLANS[0]) && verdict_of(SIZES) != FAIL && tally.stops == 0; i++) {
        if (!build_for(plans + i)) {
            judge(SIZES, FAIL,
                  format("with %s it does not build: %s", size_name(), compiler_error()));
            break;
        }
        if (learn_layout())
            play_games(plans + i);
        if (build.can_call)
            check_found_winner();
        add(&tried, "%s %s", i > 1 ? ";" : "", size_name());
    }
    if (i == COUNT(PLANS[0]) && (!has_failed_in_play() || verdict_of(GREEDY) == FAIL) &&
        findings[SIZES].evidence.length == 0)
        judge(SIZES, OK,
              format("%s with%s", has_failed_in_play() ? "nothing else fails" : "all this holds",
                     chars(&tried)));
    build.is_edited = 0;
}

/* A game that the user wins may bring the offer of another. */
static void check_words(int is_learned)
{
    if (is_learned && tally.stops == 0 && tally.reached[X_WINS] > 0) {
        play_game(tally.number[X_WINS], tally.goal[X_WINS], -1);
        collect_dialogue();
    }
    if (!is_learned)
        note_dialogue(chars(&run.screen));
    check_spelling();
}

void check_play(void)
{
    const Plan *plans = PLANS[!is_connect4()];
    int is_learned;

    forget_dialogue();
    forget_endings();
    if (!build_for(plans)) {
        judge(MOVES, LOOK,
              format("it does not build with the marker's shim: %s", compiler_error()));
        return;
    }
    if ((is_learned = learn_layout()) != 0) {
        play_games(plans);
        judge_what_held();
        drop_consequence(MOVES, OPPONENT);
        drop_consequence(MOVES, GUARDS);
        drop_consequence(FLIPS, GREEDY);
    }
    if (is_connect4())
        check_words(is_learned);
    if (build.can_call)
        check_found_winner();
    if (!is_learned || layout.is_lost)
        return;
    if (!has_failed_in_play())
        check_with_sanitizers();
    if (can_edit_sizes())
        check_sizes(plans);
}
