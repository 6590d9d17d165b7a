/* The opening questions form a tree. At each one the marker tries what it offers, or else a name or
 * a number, and keeps the answers after which a move can be followed. */
#include "observe/observe.h"

#include <ctype.h>
#include <string.h>

#define ANSWERS_MOST 8
#define EFFORT_MOST 2500
#define QUESTIONS_MOST 150
#define MENU_LINES 12 /* how far up an offer may stand */
#define OFFERS_MOST 6
#define DETOUR 3 /* how much dearer than a good answer one may be that is still tried */

/* A prompt, and the answers that lead to it. */
typedef struct {
    Strings answers;
    const char *text;   /* all that is on the screen */
    const char *latest; /* the part of it that came after the last answer */
    int cost;           /* long and unlikely ways are tried last */
    bool is_tried;
    const char *unoffered; /* as in Manners */
} Question;

typedef struct {
    Question *at;
    int count;
} Questions;

enum { FOLLOWED = 1, RIGHT_SHAPE = 1, HUMAN_FIRST = 2, RIGHT_PLAYERS = 4, PERFECT = 8 };

static Turn trial_turn(const Setup *setup, const Board *before, int square, char mover, Reply reply)
{
    Turn turn = {.name = "", .square = square, .mover = mover, .before = *before, .reply = reply};

    follow_turn(setup, &turn);
    return turn;
}

/* The move that flips most, since every program takes that one. Of equals, the last. */
static int safest_move(const Setup *setup, const Board *board, char side)
{
    Squares moves = legal_moves(setup, board);
    int best = moves.at[moves.count / 2];

    for (int i = 0; i < moves.count; i++)
        if (flips_of(setup, board, moves.at[i], side) > flips_of(setup, board, best, side))
            best = moves.at[i];
    return best;
}

/* More pieces of the mover's own may be a fault in its flips. */
static bool has_reply(const Setup *setup, const Turn *turn)
{
    return new_squares(&turn->before, &turn->after).count > 1 &&
           count_new_pieces(&turn->before, &turn->after, other(setup->first)) > 0;
}

/* Does a second piece come with the first move? A faulty computer may miss a turn, so it gets two
 * tries, with different numbers from rand. */
static bool answers_at_once(Lab *lab, Setup *setup, int square)
{
    static const int WISHES[] = {NO_WISH, 1};
    Entry entry = entry_for(setup, square);

    for (int i = 0; i < COUNT(WISHES); i++) {
        entry.wish = WISHES[i];

        Trial trial = try_entries(lab, &setup->manners, &entry, 1);

        if (trial.count == 0)
            return false;

        Turn turn = trial_turn(setup, &setup->start, square, setup->first, trial.replies[0]);

        if (has_reply(setup, &turn))
            return true;
    }
    return false;
}

/* Types the two squares, and returns the second turn. */
static Turn second_turn(Lab *lab, Setup *setup, int square, int next)
{
    Entry entries[] = {entry_for(setup, square), entry_for(setup, next)};
    Trial trial = try_entries(lab, &setup->manners, entries, 2);

    if (trial.count < 2)
        return (Turn){.before = setup->start, .after = setup->start};

    Turn one = trial_turn(setup, &setup->start, square, setup->first, trial.replies[0]);

    return trial_turn(setup, &one.after, next, other(setup->first), trial.replies[1]);
}

/* Does a second entry bring two pieces, its own for the same side as before? Several squares are
 * tried, since the computer may have taken one. */
static bool answers_late(Lab *lab, Setup *setup, int square, const Board *after)
{
    Squares moves = legal_moves(setup, after);

    for (int i = 0; i < moves.count; i++) {
        Turn two = second_turn(lab, setup, square, moves.at[i]);

        if (has_reply(setup, &two) && two.after.at[moves.at[i]] == setup->first)
            return true;
    }
    return false;
}

static bool has_second_person(Lab *lab, Setup *setup, int square, const Board *after)
{
    int answer = safest_move(setup, after, other(setup->first));
    Turn two = second_turn(lab, setup, square, answer);

    return count_new_pieces(&two.before, &two.after, setup->first) == 0 &&
           two.after.at[answer] == other(setup->first);
}

/* Makes a first move, and looks at who makes the second. If no second piece appears at all, the
 * program is taken for what it should be, and the judges say what is missing. */
static void learn_players(Lab *lab, Setup *setup, bool wants_computer)
{
    int square = safest_move(setup, &setup->start, setup->first);
    Board after = after_move(setup, &setup->start, square, setup->first);

    setup->human = BOTH;
    if (answers_at_once(lab, setup, square)) {
        setup->human = setup->first;
    } else if (answers_late(lab, setup, square, &after)) {
        setup->human = setup->first;
        setup->replies_late = true;
    } else if (!has_second_person(lab, setup, square, &after)) {
        setup->human = wants_computer ? setup->first : BOTH;
        setup->is_one_sided = true;
    }
}

static bool learn_with_answers(Lab *lab, Setup *setup, bool wants_computer)
{
    Setup blank = *setup;

    lab->has_met_silence = false;
    if (!setup->game->learn(lab, setup)) {
        if (!lab->has_met_silence || lab->knows_manners)
            return false;
        *setup = blank;
        setup->manners.reads_ahead = true;
        if (!setup->game->learn(lab, setup))
            return false;
    }
    if (setup->human == setup->first) /* or else the computer has already opened */
        learn_players(lab, setup, wants_computer);
    return !is_out_of_time(lab);
}

static int merit_of(const Setup *setup, bool wants_computer)
{
    int merit = FOLLOWED;

    if (setup->is_one_sided)
        return merit;
    if (setup->layout.columns == setup->size)
        merit += RIGHT_SHAPE;
    if (setup->human == BOTH || setup->human == setup->first)
        merit += HUMAN_FIRST;
    if ((setup->human != BOTH) == wants_computer)
        merit += RIGHT_PLAYERS;
    return merit;
}

/* Does the sign number the word before it, as in "User 2:" or "Player 1 (X)"? */
static bool is_label(const char *line, const char *sign)
{
    return sign - line > 2 && sign[-1] == ' ' && isalpha((unsigned char)sign[-2]) &&
           find(sign + 1, "^ ?[:(]", 0) == sign + 1;
}

/* The digits and letters that stand alone in the last lines, as in "1) Play" or "(y/n)". One alone
 * is no choice. */
static Strings offers_of(const char *text)
{
    Strings lines = split_lines(text), offers = {0};

    for (int n = lines.count > MENU_LINES ? lines.count - MENU_LINES : 0; n < lines.count; n++) {
        const char *line = format(" %s ", trimmed(lines.at[n]));

        if (find(line, "[A-Za-z][a-z]|[^ -~]{6}", 0) == NULL)
            continue;
        for (const char *c = line + 1; c[1] != '\0'; c++) {
            bool is_alone = !isalnum((unsigned char)c[-1]) && !isalnum((unsigned char)c[1]);
            bool is_word = (strchr("aAI", *c) && c[-1] == ' ' && c[1] == ' ') ||
                           (c[-1] == '\'' && isalpha((unsigned char)c[-2]));

            if (isalnum((unsigned char)*c) && is_alone && !is_word && !is_label(line, c) &&
                offers.count < OFFERS_MOST)
                add_once(&offers, format("%c", *c));
        }
    }
    return offers.count > 1 ? offers : (Strings){0};
}

/* For a question that offers nothing: a name, Enter, a size, a count, a token or a yes. */
static Strings guesses_for(Strings answers, int size)
{
    Strings guesses = {0};

    PUSH(guesses, has_string(answers, FIRST_NAME) ? SECOND_NAME : FIRST_NAME);
    PUSH(guesses, "");
    PUSH(guesses, format("%d", size));
    PUSH(guesses, "1");
    PUSH(guesses, "2");
    PUSH(guesses, has_string(answers, "X") ? "O" : "X");
    PUSH(guesses, "y");
    return guesses;
}

static Strings with_answer(Strings answers, const char *answer)
{
    Strings longer = {0};

    for (int i = 0; i < answers.count; i++)
        PUSH(longer, answers.at[i]);
    PUSH(longer, answer);
    return longer;
}

static bool has_line_like(Strings lines, const char *line)
{
    for (int i = 0; i < lines.count; i++)
        if (strcmp(pattern_of(lines.at[i]), pattern_of(line)) == 0)
            return true;
    return false;
}

/* The same prompt again is a refusal, unless new lines have come with it, as of another menu or
 * after a pause. Two names may be asked for in the same words, and two players in words that differ
 * only in a number. */
static bool has_moved_on(const Question *question, const char *added, const char *answer)
{
    Strings old_lines = split_lines(question->text), new_lines = split_lines(added);
    int fresh = 0, renumbered = 0;

    if (*last_line(added) == '\0')
        return false;
    for (int i = 0; i < new_lines.count; i++) {
        if (*new_lines.at[i] == '\0' || has_string(old_lines, new_lines.at[i]))
            continue;
        fresh++;
        if (has_line_like(old_lines, new_lines.at[i]))
            renumbered++;
    }
    if (strcmp(last_line(added), last_line(question->text)) != 0 || fresh > 2)
        return true;
    if (is_pause(last_line(added)))
        return fresh > 0;
    if (fresh > 0)
        return renumbered == fresh;
    return strcmp(answer, FIRST_NAME) == 0;
}

/* Does the text offer a choice of digits or of letters, and is the answer another one? A number
 * between two that are offered may be part of a range. */
static bool is_off_menu(const char *text, const char *answer)
{
    Strings offers = offers_of(text);
    bool is_number = isdigit((unsigned char)*answer);
    int lower = 0, higher = 0;

    for (int i = 0; i < offers.count && strlen(answer) == 1; i++) {
        if (strcasecmp(offers.at[i], answer) == 0)
            return false;
        if (is_number != (isdigit((unsigned char)*offers.at[i]) != 0))
            continue;
        if (*offers.at[i] < *answer)
            lower++;
        else
            higher++;
    }
    return lower + higher > 1 && !(is_number && lower > 0 && higher > 0);
}

/* Adds the question that the answer leads to. Returns whether there is one. */
static bool try_answer(Lab *lab, Questions *questions, Question question, const char *answer,
                       int cost)
{
    Manners manners = {.answers = with_answer(question.answers, answer)};
    Reply reply = try_entries(lab, &manners, NULL, 0).opening;
    size_t known = strlen(question.text);

    if (reply.outcome != WAITING || strlen(reply.text) <= known ||
        !has_moved_on(&question, reply.text + known, answer))
        return false;
    PUSH(*questions,
         (Question){manners.answers, reply.text, reply.text + known, question.cost + cost, false,
                    is_off_menu(question.latest, answer) ? answer : question.unoffered});
    lab->has_questions = true;
    return true;
}

/* One name is as good as another, so once a guess is taken the others are a detour. Each number may
 * bring another game, though. A letter that was given before might give both sides one token. */
static void try_answers(Lab *lab, Questions *questions, Question question, int size)
{
    Strings offers = offers_of(question.latest), guesses = guesses_for(question.answers, size);
    int cost = 1;

    for (int i = 0; i < offers.count; i++) {
        bool is_repeated =
            isalpha((unsigned char)*offers.at[i]) && has_string(question.answers, offers.at[i]);

        try_answer(lab, questions, question, offers.at[i], is_repeated ? cost + 1 : cost);
    }
    if (offers.count > 0)
        cost++;
    for (int i = 0; i < guesses.count; i++)
        if (!has_string(offers, guesses.at[i]) &&
            try_answer(lab, questions, question, guesses.at[i], cost))
            cost += isdigit((unsigned char)*guesses.at[i]) ? 1 : DETOUR + 1;
}

static Question *cheapest_question(Questions questions)
{
    Question *cheapest = NULL;

    for (Question *question = questions.at; question < questions.at + questions.count; question++)
        if (!question->is_tried && (cheapest == NULL || question->cost < cheapest->cost))
            cheapest = question;
    return cheapest;
}

/* Where a move can be followed, the answers so far are a candidate. Where not, the program must be
 * asking something else. */
static bool search_answers(Lab *lab, Setup *best, bool wants_computer)
{
    const Setup blank = *best;
    Reply opening = try_entries(lab, &best->manners, NULL, 0).opening;
    Questions questions = {0};
    int best_merit = 0, most_cost = ANSWERS_MOST + DETOUR;

    if (opening.outcome == WAITING)
        PUSH(questions, (Question){.text = opening.text, .latest = opening.text});
    for (int i = 0; i < QUESTIONS_MOST && lab->effort < EFFORT_MOST && best_merit < PERFECT; i++) {
        Question *question = cheapest_question(questions);
        Setup setup = blank;

        if (question == NULL || question->cost > most_cost || is_out_of_time(lab))
            break;
        question->is_tried = true;
        if (is_pause(last_line(question->text)) && try_answer(lab, &questions, *question, "", 0))
            continue;
        setup.manners.answers = question->answers;
        setup.manners.unoffered = question->unoffered;
        if (!learn_with_answers(lab, &setup, wants_computer)) {
            try_answers(lab, &questions, *question, blank.size);
        } else if (merit_of(&setup, wants_computer) > best_merit) {
            *best = setup;
            best_merit = merit_of(&setup, wants_computer);
            most_cost = question->cost + DETOUR;
        }
    }
    return best_merit > 0;
}

bool learn_setup(Lab *lab, Setup *setup, bool wants_computer)
{
    lab->is_timed = true;

    bool is_learned = lab->knows_manners ? learn_with_answers(lab, setup, wants_computer)
                                         : search_answers(lab, setup, wants_computer);

    lab->is_timed = false; /* only a few runs follow, and each must be a real one */
    if (is_learned)
        setup->game->learn_rules(lab, setup);
    return is_learned;
}
