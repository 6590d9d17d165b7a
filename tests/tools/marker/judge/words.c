#include "judge/judge.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define WINS                                                                                       \
    " win wins won winner victory victorious champion beat beats defeated defeats connected "      \
    "connects "
#define LOSES " lose loses lost loser "
#define PASSIVE " is are was were been got "
#define NOUNS " winner victory champion "
#define TIES " tie tied draw drawn stalemate deadlock nobody neither "
#define FILLERS " is are has have the a our s ve re just finally player "
#define BEFORE_WINNER " is was goes to for the of this game player : - . = "
#define BEFORE_COUNT                                                                               \
    " has have had got s : = - > player pieces piece count score total tokens discs "
#define AFTER_COUNT " pieces piece points tokens discs for "
#define NUMBERS " 0 1 2 one two "
#define STOPS " . ! ? "

typedef struct {
    Strings words;
    const Cast *cast;
} Sentence;

Strings split_words(const char *line)
{
    Strings words = {0};
    char *copies = allocate(2 * strlen(line));

    while (*line != '\0') {
        size_t length = strspn(line, "0123456789");

        while (!isdigit((unsigned char)*line) && isalpha((unsigned char)line[length]))
            length++;
        if (length == 0)
            length = (size_t)first_character(line).length;
        if (strchr(" ()[]'\"*", *line) == NULL) {
            PUSH(words, copies);
            for (size_t i = 0; i < length; i++)
                *copies++ = (char)tolower((unsigned char)line[i]);
            copies++;
        }
        line += length;
    }
    return words;
}

static const char *word(const Sentence *s, int i)
{
    return i >= 0 && i < s->words.count ? s->words.at[i] : "";
}

/* The list has a space before and after each of its words. */
static bool is_in(const char *list, const Sentence *s, int i)
{
    const char *wanted = word(s, i);
    size_t length = strlen(wanted);

    if (length == 0)
        return false;
    for (const char *c = strstr(list, wanted); c != NULL; c = strstr(c + 1, wanted))
        if (c[-1] == ' ' && c[length] == ' ')
            return true;
    return false;
}

static bool follows_player(const Sentence *s, int i)
{
    return is_in(" player p ", s, i - 1) || (is_in(" # ", s, i - 1) && is_in(" player ", s, i - 2));
}

/* X, O, or 0 if the word names no side. A number names one only in "player 1". */
static char side_at(const Sentence *s, int i)
{
    char human = s->cast->human;

    if (is_in(NUMBERS, s, i) && !follows_player(s, i))
        return 0;
    for (int side = 0; side < 2; side++)
        if (is_in(s->cast->names[side], s, i))
            return "XO"[side];
    for (int earlier = 0; earlier < i && is_in(" you ", s, i); earlier++)
        if (is_in(NUMBERS, s, earlier) && follows_player(s, earlier))
            return side_at(s, earlier); /* as in "Well done player 2, you win" */
    if (human != 0 && is_in(" you your yours human user ", s, i))
        return is_in(" opponent ", s, i + 1) ? other(human) : human;
    if (human != 0 && is_in(" computer cpu machine ai i mine program pc bot opponent ", s, i))
        return other(human);
    return 0;
}

static int number_at(const Sentence *s, int i)
{
    bool is_name = is_in(NUMBERS, s, i) && follows_player(s, i);

    if (!isdigit((unsigned char)*word(s, i)) || is_name || strlen(word(s, i)) > 4)
        return -1;
    return atoi(word(s, i));
}

/* The side that is next in that direction, past the words of the list. Against the computer, a
 * "player" with no number is the human. */
static char side_near(const Sentence *s, int i, int step, const char *skipped)
{
    bool is_player = false;

    for (i += step; is_in(skipped, s, i); i += step)
        if (is_in(" player ", s, i) && !is_in(NUMBERS, s, i + 1))
            is_player = true;
    if (side_at(s, i) == 0 && is_player)
        return s->cast->human;
    return side_at(s, i);
}

static bool follows(const char *list, const Sentence *s, int i)
{
    while (i >= 0 && !is_in(list, s, i))
        i--;
    return i >= 0;
}

/* Between two people, "you" is the side named last, as in "Well done X, you win". */
static char side_addressed(const Sentence *s, int i)
{
    bool has_you = false;

    for (; i >= 0 && side_at(s, i) == 0; i--)
        if (is_in(" you ", s, i))
            has_you = true;
    return has_you ? side_at(s, i) : '\0';
}

/* The side that "four in a row", with its "in" at this place, is said of. */
static char side_with_line(const Sentence *s, int i)
{
    if (!is_in(" in ", s, i) || !is_in(" row line ", s, i + 2) ||
        !is_in(" got has have made ", s, i - 2))
        return 0;
    return side_near(s, i - 2, -1, FILLERS);
}

static bool tells_tie(const Sentence *s, int i)
{
    if (is_in(TIES, s, i))
        return !is_in(" no ", s, i - 1);
    return (is_in(" no ", s, i) && is_in(" one winner winners ", s, i + 1)) ||
           (is_in(" both ", s, i) && is_in(WINS, s, i + 1));
}

/* The side that the verb or the noun at this place is said of. */
static char subject_of(const Sentence *s, int i)
{
    char before = side_near(s, i, -1, FILLERS), after = side_near(s, i, 1, BEFORE_WINNER);

    if (is_in(NOUNS, s, i) && after != 0 && (before == 0 || !is_in(FILLERS, s, i - 1)))
        return after;
    return before != 0 ? before : side_addressed(s, i);
}

/* What the word at this place says, as in "X wins" or "the winner is X". */
static Ending claim_at(const Sentence *s, int i)
{
    bool is_passive = is_in(" beat beaten defeated ", s, i) && is_in(PASSIVE, s, i - 1);
    bool has_won = is_in(WINS, s, i) && !is_passive;

    if (tells_tie(s, i))
        return TIE;
    if (side_with_line(s, i) != 0)
        return win_of(side_with_line(s, i));
    if (!has_won && !is_passive && !is_in(LOSES, s, i))
        return NO_ENDING;

    char side = subject_of(s, is_passive ? i - 1 : i);

    if (side == 0 || is_in(" no both ", s, i - 1) || follows(" neither ", s, i))
        return NO_ENDING;
    return win_of(has_won ? side : other(side));
}

/* A question, a wish or a count of past games is no result. */
static bool is_idle(const Sentence *s, int i)
{
    int start = i, end = i;

    if (is_in(" : = ", s, i + 1) && number_at(s, i + 2) >= 0 && number_at(s, i + 4) < 0)
        return true;
    while (start > 0 && !is_in(STOPS, s, start - 1))
        start--;
    while (end < s->words.count && !is_in(STOPS, s, end))
        end++;
    for (i = start; i <= end; i++)
        if (is_in(" ? if until whoever will ll maybe not ", s, i))
            return true;
    return false;
}

Claim find_results(Strings lines, const Cast *cast)
{
    Claim claim = {0};

    for (int n = 0; n < lines.count; n++) {
        Sentence s = {split_words(lines.at[n]), cast};

        for (int i = 0; i < s.words.count; i++)
            if (claim_at(&s, i) != NO_ENDING && !is_idle(&s, i)) {
                claim.endings |= 1 << claim_at(&s, i);
                claim.quote = lines.at[n];
            }
    }
    return claim;
}

typedef struct {
    int x, o; /* -1 where there is none */
} Counts;

/* Reads counts that follow their side (step -1) or come before it (step 1). A pair of numbers is a
 * square. */
static Counts read_counts(const Sentence *s, int step)
{
    Counts counts = {-1, -1};

    for (int i = 0; i < s->words.count; i++) {
        if (number_at(s, i) < 0 || number_at(s, i - step) >= 0)
            continue;
        if (step < 0 && is_in(" , ", s, i + 1) && number_at(s, i + 2) >= 0)
            continue;

        char side = side_near(s, i, step, step < 0 ? BEFORE_COUNT : AFTER_COUNT);

        if (side == 'X')
            counts.x = number_at(s, i);
        if (side == 'O')
            counts.o = number_at(s, i);
    }
    return counts;
}

static bool is_score(Counts counts)
{
    return counts.x >= 0 && counts.o >= 0 && counts.x + counts.o >= 4;
}

static bool is_score_of(Counts counts, const Board boards[], int count)
{
    for (int i = 0; i < count; i++)
        if (counts.x == count_of(&boards[i], 'X') && counts.o == count_of(&boards[i], 'O'))
            return true;
    return false;
}

/* "Score: 4 - 1" does not say whose count comes first. */
static Counts read_bare_score(const Sentence *s)
{
    int end = s->words.count - (is_in(STOPS, s, s->words.count - 1) ? 2 : 1);
    int label = end - 3;

    while (is_in(" : = is ", s, label))
        label--;
    if (!is_in(" score ", s, label) || !is_in(" - to : vs ", s, end - 1))
        return (Counts){-1, -1};
    return (Counts){number_at(s, end - 2), number_at(s, end)};
}

static bool may_be_score(const char *line)
{
    static const char *const OTHER_COUNTS[] = {
        "moves", "turns", "games", "rounds", "wins:", "flip", "captur", "left", "remain"};

    for (int i = 0; i < COUNT(OTHER_COUNTS); i++)
        if (strcasestr(line, OTHER_COUNTS[i]) != NULL)
            return false;
    return strpbrk(line, "0123456789") != NULL;
}

Scores check_scores(Strings lines, const Cast *cast, const Board boards[], int count)
{
    Scores scores = {0};
    const char *half = NULL; /* the line before, if it gave one side's count alone */

    for (int n = 0; n < lines.count; n++) {
        const char *line = half != NULL ? format("%s; %s", half, lines.at[n]) : lines.at[n];

        half = NULL;
        if (!may_be_score(lines.at[n]))
            continue;

        Sentence s = {split_words(line), cast};
        Counts bare = read_bare_score(&s);
        Counts readings[] = {read_counts(&s, -1), read_counts(&s, 1), bare, {bare.o, bare.x}};
        bool is_any = false, is_right = false;

        for (int i = 0; i < COUNT(readings); i++) {
            is_any = is_any || is_score(readings[i]);
            is_right = is_right || is_score_of(readings[i], boards, count);
        }
        if (is_right)
            scores.right++;
        else if (is_any)
            scores.quote = line;
        else if ((readings[0].x < 0) != (readings[0].o < 0))
            half = lines.at[n];
    }
    return scores;
}

bool has_wrong_number(const char *line, const Cast *cast, const Board *board)
{
    static const char BETWEEN[] = " to - : vs ";
    Sentence s = {split_words(line), cast};
    int x = count_of(board, 'X'), o = count_of(board, 'O');

    for (int i = 0; i < s.words.count; i++) {
        int number = number_at(&s, i);
        int next = is_in(BETWEEN, &s, i + 1) ? number_at(&s, i + 2) : -1;
        bool is_second = is_in(BETWEEN, &s, i - 1) && number_at(&s, i - 2) >= 0;

        if (number < 0 || is_second || is_in(" % ", &s, i + 1) || is_in(" % ", &s, i + 3))
            continue;
        if (next >= 0 && !(number == x && next == o) && !(number == o && next == x))
            return true;
        if (next < 0 && is_in(" by with ", &s, i - 1) && number != x && number != o &&
            number != abs(x - o))
            return true;
    }
    return false;
}

bool hints_at(Ending ending, const char *text, char human)
{
    const char *praised = capture(text, "congrat[a-z]*[ ,!]+(player )?([xo])([^a-z]|$)", 2);

    if (ending == TIE)
        return find_in_any_case(text, "cat'?s|even|equal|full|none|no more", 0) != NULL;
    if (human == 0)
        return praised != NULL && win_of((char)toupper(*praised)) == ending;
    if (ending == win_of(human))
        return find_in_any_case(text, "congrat|well done|good job|you did it", 0) != NULL;
    return find_in_any_case(text, "better luck|sorry|too bad", 0) != NULL;
}

char side_prompted(const char *prompt)
{
    const char *letter = find_in_any_case(prompt, "^[^a-z]*player ([xo])([^a-z]| moves)", 1);

    if (letter == NULL)
        letter = find_in_any_case(prompt, "(^|[^a-z])([xo])('s (turn|move)| to (move|play))", 2);
    if (letter == NULL)
        return 0;

    char side = (char)toupper(*letter);

    return strchr(prompt, other(side)) == NULL ? side : '\0';
}
