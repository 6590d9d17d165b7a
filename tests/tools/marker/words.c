/* Reads results and scores from a program's own words. Only plain words count. */
#include "marker.h"

#define WORDS_MOST 80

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

static char words[WORDS_MOST][16];
static int word_count;
static char human; /* X, O, or 0 for both */

static const char *word(int i)
{
    return i >= 0 && i < word_count ? words[i] : "";
}

static int is_in(const char *list, int i)
{
    char spaced[20];

    sprintf(spaced, " %s ", word(i));
    return strstr(list, spaced) != NULL;
}

/* Into lower-case words, numbers and single signs. Brackets and quotes go. */
static void split(const char *line)
{
    for (word_count = 0; *line != '\0' && word_count < WORDS_MOST;) {
        size_t length = strspn(line, "0123456789");

        while (!isdigit((unsigned char)*line) && isalpha((unsigned char)line[length]))
            length++;
        if (length > 0 || strchr(" ()[]'\"*", *line) == NULL) {
            size_t i;

            sprintf(words[word_count], "%.*s",
                    length == 0   ? 1
                    : length > 15 ? 15
                                  : (int)length,
                    line);
            for (i = 0; words[word_count][i] != '\0'; i++)
                words[word_count][i] = (char)tolower((unsigned char)words[word_count][i]);
            word_count++;
        }
        line += length > 0 ? length : 1;
    }
}

/* X, O, or 0 if the word names no side. */
static char side_at(int i)
{
    int is_numbered =
        (is_in(" player p ", i - 1) || (is_in(" # ", i - 1) && is_in(" player ", i - 2))) &&
        !counts_players_from_zero();

    if (is_in(" x black ", i) || (is_numbered && is_in(" 1 one ", i)))
        return 'X';
    if (is_in(" o white ", i) || (is_numbered && is_in(" 2 two ", i)))
        return 'O';
    if (human != 0 && is_in(" you your yours human user ", i))
        return human;
    return human != 0 && is_in(" computer cpu machine ai i mine program pc bot opponent ", i)
               ? other(human)
               : 0;
}

static int number_at(int i)
{
    return isdigit((unsigned char)*word(i)) && side_at(i) == 0 && strlen(word(i)) < 5
               ? atoi(word(i))
               : -1;
}

/* The side that is next in that direction, past the words of the list. Against
 * the computer, a bare "player" is the human. */
static char side_near(int i, int step, const char *skipped)
{
    int is_player = 0;

    for (i += step; is_in(skipped, i); i += step)
        is_player |= is_in(" player ", i);
    return side_at(i) == 0 && is_player ? human : side_at(i);
}

static int follows(const char *list, int i)
{
    while (i >= 0 && !is_in(list, i))
        i--;
    return i >= 0;
}

/* Between two people, "you" is the side named last, as in "Well done X, you win". */
static char side_addressed(int i)
{
    int has_you = 0;

    for (; i >= 0 && side_at(i) == 0; i--)
        has_you |= is_in(" you ", i);
    return has_you ? side_at(i) : '\0';
}

/* The side that "four in a row", with its "in" at this place, is said of. */
static char side_with_line(int i)
{
    if (!is_in(" in ", i) || !is_in(" row line ", i + 2) || !is_in(" got has have made ", i - 2))
        return 0;
    return side_near(i - 2, -1, FILLERS);
}

/* What the word at this place says, as in "X wins" or "the winner is X". */
static Ending claim_at(int i)
{
    int is_passive = is_in(" beat beaten defeated ", i) && is_in(PASSIVE, i - 1);
    int has_won = is_in(WINS, i) && !is_passive;
    char side = side_near(is_passive ? i - 1 : i, -1, FILLERS);

    if ((is_in(TIES, i) && !is_in(" no ", i - 1)) ||
        (is_in(" no ", i) && is_in(" one winner winners ", i + 1)) ||
        (is_in(" both ", i) && is_in(WINS, i + 1)))
        return TIE;
    if (side_with_line(i) != 0)
        return side_with_line(i) == 'X' ? X_WINS : O_WINS;
    if (is_in(NOUNS, i) && (side == 0 || !is_in(FILLERS, i - 1)) &&
        side_near(i, 1, BEFORE_WINNER) != 0)
        side = side_near(i, 1, BEFORE_WINNER);
    if (side == 0)
        side = side_addressed(i);
    if (side == 0 || !(has_won || is_passive || is_in(LOSES, i)) || is_in(" no both ", i - 1) ||
        follows(" neither ", i))
        return NO_ENDING;
    return (side == 'X') == has_won ? X_WINS : O_WINS;
}

/* A question or a wish is no result. */
static int is_idle(int i)
{
    int end = i;

    while (i > 0 && !is_in(" . ! ? ", i - 1))
        i--;
    while (end < word_count && !is_in(" . ! ? ", end))
        end++;
    for (; i <= end; i++)
        if (is_in(" ? if until whoever will ll maybe not ", i))
            return 1;
    return 0;
}

/* Returns a bit for each ending that the text tells, and quotes the last line. */
int find_results(const char *text, char human_side, Text *quote)
{
    const char *line;
    int i, told = 0;

    human = human_side;
    while ((line = next_line(&text)) != NULL)
        for (split(line), i = 0; i < word_count; i++)
            if (claim_at(i) != NO_ENDING && !is_idle(i)) {
                told |= 1 << claim_at(i);
                clear(quote);
                add(quote, "%s", line + strspn(line, " "));
            }
    return told;
}

/* Reads counts that follow their side (step -1) or come before it (step 1). */
static void read_counts(int step, int counts[2])
{
    int i;

    for (i = 0; i < word_count; i++) {
        char side = side_near(i, step, step < 0 ? BEFORE_COUNT : AFTER_COUNT);

        if (number_at(i) >= 0 && side != 0 && number_at(i - step) < 0 &&
            (step > 0 || !is_in(" , ", i + 1) || number_at(i + 2) < 0))
            counts[side == 'O'] = number_at(i);
    }
}

static int is_score_of(const int counts[2], const Board boards[], int count)
{
    while (count-- > 0)
        if (counts[0] == count_of(boards + count, 'X') &&
            counts[1] == count_of(boards + count, 'O'))
            return 1;
    return 0;
}

static int is_score(const int counts[2])
{
    return counts[0] >= 0 && counts[1] >= 0 && counts[0] + counts[1] >= 4;
}

/* "Score: 4 - 1" does not say whose count comes first. */
static int is_wrong_bare_score(const char *line, const Board boards[], int count)
{
    const char *pattern = "score[ :=]*(is )?([0-9]{1,3}) *(-|to|:|vs) *([0-9]{1,3}) *[.!]?$";
    int counts[2], swapped[2];

    if (find(line, pattern, 0) == NULL)
        return 0;
    counts[0] = swapped[1] = atoi(find(line, pattern, 2));
    counts[1] = swapped[0] = atoi(find(line, pattern, 4));
    return is_score(counts) && !is_score_of(counts, boards, count) &&
           !is_score_of(swapped, boards, count);
}

/* A score gives both sides' pieces, on one line or two. Returns one that fits none of the boards,
 * or NULL. */
const char *find_wrong_score(const char *text, const Board boards[], int count, char human_side)
{
    const char *line;
    char pair[520] = "";

    human = human_side;
    while ((line = next_line(&text)) != NULL) {
        int after[2] = {-1, -1}, before[2] = {-1, -1};

        if (is_row(line))
            line = side_note(line);
        if (find(line, "[a-z]", 0) == NULL)
            continue;
        if (strpbrk(line, "0123456789") == NULL ||
            find(line, "moves|turns|games|rounds|wins:|flip|captur|left|remain", 0) != NULL) {
            pair[0] = '\0';
            continue;
        }
        if (is_wrong_bare_score(line, boards, count))
            return line + strspn(line, " ");
        split(strcat(pair, line));
        read_counts(-1, after);
        read_counts(1, before);
        if ((is_score(after) || is_score(before)) && !is_score_of(after, boards, count) &&
            !is_score_of(before, boards, count))
            return format("%s", pair + strspn(pair, " "));
        strcpy(pair, (after[0] < 0) != (after[1] < 0) ? format("%s; ", line) : "");
    }
    return NULL;
}

/* In the line that tells Othello's result: "by" gives the margin, "with" the
 * winner's pieces, and two numbers side by side the score. */
int has_wrong_number(const char *line, const Board *board)
{
    int i, x = count_of(board, 'X'), o = count_of(board, 'O');

    for (split(line), i = 0; i < word_count; i++) {
        int number = number_at(i), next = is_in(" to - : vs ", i + 1) ? number_at(i + 2) : -1;

        if (number < 0 || is_in(" % ", i + 1) || is_in(" % ", i + 3) ||
            (is_in(" to - : vs ", i - 1) && number_at(i - 2) >= 0))
            continue;
        if (next >= 0
                ? !(number == x && next == o) && !(number == o && next == x)
                : (is_in(" by ", i - 1) && number != abs(x - o) && number != (x > o ? x : o)) ||
                      (is_in(" with ", i - 1) && number != x && number != o &&
                       number != abs(x - o)))
            return 1;
    }
    return 0;
}

/* The side whose turn a prompt says it is, or 0. */
char side_prompted(const char *prompt)
{
    const char *side = find(prompt, "^[^a-z]*player ([xo])([^a-z]| moves)", 1);

    if (side == NULL)
        side = find(prompt, "(^|[^a-z])([xo])('s (turn|move)| to (move|play))", 2);
    return side != NULL && strchr(prompt, other((char)toupper(*side))) == NULL
               ? (char)toupper(*side)
               : 0;
}
