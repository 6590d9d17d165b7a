/* Judges what the program says: its labels and ranges, its scores, how it ends a
 * game, and its spelling. */
#include "marker.h"

#define DIALOGUE_LIMIT 200000

static const char *const ENDING_NAMES[] = {"a win for X", "a win for O", "a tie"};

static Text dialogue;   /* each line of a running game once, without digits */
static Text endings[3]; /* the lines beyond those, of each ending */
static int is_told[3];  /* in plain words */
static int has_player_zero;
static int range_end; /* of the first range in a prompt, at the handout's size */

void forget_endings(void)
{
    int i;

    for (i = 0; i < 3; i++) {
        clear(&endings[i]);
        is_told[i] = 0;
    }
}

void forget_dialogue(void)
{
    clear(&dialogue);
    add(&dialogue, "\n");
    range_end = -1;
    has_player_zero = 0;
}

/* With # for each number, and between line ends. */
static const char *pattern_of(const char *line)
{
    char pattern[256];
    size_t length = 0;

    for (line += strspn(line, " "); *line != '\0'; line++)
        if (!isdigit((unsigned char)*line))
            pattern[length++] = *line;
        else if (!isdigit((unsigned char)line[1]))
            pattern[length++] = '#';
    return format("\n%.*s\n", (int)length, pattern);
}

/* Are the lines the same, apart from numbers and sides? */
int is_like(const char *line, const char *another)
{
    const char *a = pattern_of(line), *b = pattern_of(another);

    while (*a != '\0' && (*a == *b || (strchr("XO", *a) && strchr("XO", *b) && *b != '\0'))) {
        a++;
        b++;
    }
    return *a == *b;
}

static int has_word(const char *line)
{
    return find(line, "[a-np-wyz][a-z]", 0) != NULL;
}

void note_dialogue(const char *text)
{
    const char *line;

    while ((line = next_line(&text)) != NULL && dialogue.length < DIALOGUE_LIMIT)
        if (has_word(line) && strstr(chars(&dialogue), pattern_of(line)) == NULL) {
            add(&dialogue, "%s", pattern_of(line) + 1);
            has_player_zero |= find(line, "player 0", 0) != NULL;
        }
}

int counts_players_from_zero(void)
{
    return has_player_zero;
}

/* The lines that no running game has shown. They last until the next call. */
const char *fresh_lines(const char *text)
{
    static Text fresh;
    const char *line;

    clear(&fresh);
    while ((line = next_line(&text)) != NULL)
        if (has_word(line) && strstr(chars(&dialogue), pattern_of(line)) == NULL)
            add(&fresh, "%s\n", line);
    return chars(&fresh);
}

const char *first_words(const char *text)
{
    const char *line = find(text, "^.*[a-np-wyz][a-z]", 0);

    return line == NULL ? "" : next_line(&line);
}

static const char *digits_of(const char *line)
{
    char digits[256];
    int count = 0;

    for (; *line != '\0'; line++)
        if (isdigit((unsigned char)*line))
            digits[count++] = *line;
    return format("%.*s", count, digits);
}

static int is_labeled(const char *line, int first, int count)
{
    char labels[3 * MOST + 9] = "";

    while (count-- > 0)
        sprintf(labels + strlen(labels), "%d", first++);
    return strcmp(digits_of(line), labels) == 0;
}

/* A line of nothing but the numbers from 0 or 1 on labels the columns. */
void check_labels(const char *text)
{
    const char *line;
    int count, first;

    while ((line = next_line(&text)) != NULL)
        for (first = 0; first < 2 && find(line, "[a-z]", 0) == NULL; first++)
            for (count = 4; count <= MOST + 1; count++)
                if (is_labeled(line, first, count) &&
                    (first != layout.first || count != build.size))
                    blame(MOVES, FAIL,
                          format("the columns should be labeled %d to %d, and are labeled %d to %d",
                                 layout.first, layout.first + build.size - 1, first,
                                 first + count - 1),
                          last_screen());
}

/* A range such as "between 0 and 6" should change with the size. */
void check_range(const char *text)
{
    const char *end = find(text, "(^|[^0-9,])[01] *(-|to|and|through|\\.\\.+) *([0-9]+)", 3);
    int last = layout.first + build.size - 1;

    if (end == NULL || atoi(end) < 3)
        return;
    if (!build.is_edited && range_end < 0)
        range_end = atoi(end);
    if (atoi(end) != last && (!build.is_edited || atoi(end) == range_end))
        blame(MOVES, build.is_edited ? FAIL : LOOK,
              format("the last column is %d, and the dialogue gives a range up to %d", last,
                     atoi(end)),
              last_screen());
}

static void blame_score(const Game *game, const char *said)
{
    blame(RESULT, FAIL,
          format("the score is X %d, O %d, and it says \"%s\"", count_of(&game->board, 'X'),
                 count_of(&game->board, 'O'), said),
          last_screen());
}

/* A score may be that of any position in the last turn. */
void check_score(const Game *game, const Board boards[], int count)
{
    const char *wrong = build.assignment == PROJ5
                            ? NULL
                            : find_wrong_score(chars(&run.reply), boards, count, game->human);

    if (wrong != NULL)
        blame_score(game, wrong);
}

/* Is each line of this ending one that another ending has too? */
static int adds_nothing(const char *text, Ending own)
{
    const char *line;
    int i, is_shared = 1;

    while (is_shared && (line = next_line(&text)) != NULL)
        for (is_shared = i = 0; i < 3; i++)
            is_shared |= i != (int)own && strstr(chars(&endings[i]), pattern_of(line)) != NULL &&
                         !find(line, "(player|winner)[ :#is]*[0-9]|[0-9] *w[io]n", 0);
    return is_shared;
}

/* Such words can confirm an ending, but are too weak to contradict one. */
static int is_hinted(Ending truth, const char *fresh, char human)
{
    if (truth == TIE)
        return find(fresh, "cat'?s|even|equal|full|none|no more", 0) != NULL;
    if (human == 0)
        return (truth == X_WINS
                    ? find(fresh, "congrat[a-z]*[ ,!]+(player )?x", 0)
                    : find(fresh, "congrat[a-z]*[ ,!]+(player )?o([^a-z]|$)", 0)) != NULL;
    if ((truth == X_WINS) == (human == 'X'))
        return find(fresh, "congrat|well done|good job|you did it", 0) != NULL;
    return find(fresh, "better luck|sorry|too bad", 0) != NULL;
}

/* An ending without plain words needs words of its own. They will do if they hint at it, or if
 * the other two endings are plain. */
static void judge_vague_ending(Ending truth, const char *fresh, char human)
{
    if (adds_nothing(fresh, truth))
        blame(RESULT, FAIL,
              format("the game is %s, and it says nothing that tells this from the other endings",
                     ENDING_NAMES[truth]),
              last_screen());
    else if (!is_hinted(truth, fresh, human) &&
             (!is_told[(truth + 1) % 3] || !is_told[(truth + 2) % 3]))
        blame(RESULT, LOOK, format("the game is %s; do these words say so?", ENDING_NAMES[truth]),
              last_screen());
}

/* Vague words are judged in a second round, once the other endings are known. */
void judge_result(const Game *game)
{
    static Text quote;
    Ending truth = ending_of(&game->board);
    const char *line, *fresh = fresh_lines(chars(&run.reply)), *rest = fresh;
    int told = find_results(fresh, game->human, &quote), own = 1 << truth;

    while ((line = next_line(&rest)) != NULL && endings[truth].length < DIALOGUE_LIMIT)
        add(&endings[truth], "%s", pattern_of(line));
    is_told[truth] |= told == own;
    if (told != 0 && told != own)
        blame(RESULT, (told & own) ? LOOK : FAIL,
              format("the game is %s, and it says %s\"%s\"", ENDING_NAMES[truth],
                     (told & own) ? "more than one thing, such as " : "", chars(&quote)),
              last_screen());
    else if (told != 0 && build.assignment != PROJ5 &&
             has_wrong_number(chars(&quote), &game->board))
        blame_score(game, chars(&quote));
    else if (told == 0 && game->is_second_round)
        judge_vague_ending(truth, fresh, game->human);
}

void check_spelling(void)
{
    FILE *file = fopen(format("%s/dialogue", getenv("SCRATCH")), "w");
    int is_written = file != NULL && fprintf(file, "%s%s%s%s", chars(&dialogue), chars(endings),
                                             chars(endings + 1), chars(endings + 2)) >= 0;

    if (file == NULL || fclose(file) != 0 || !is_written || !has_word(chars(&dialogue)))
        judge(SPELLING, SKIP, "no dialogue was seen");
    else if (!run_script("sh \"$MARKER/spell.sh\" <../dialogue", ""))
        judge(SPELLING, SKIP, "this system has neither aspell nor /usr/share/dict/words");
    else if (find(chars(&run.reply), "[a-z]", 0) != NULL)
        judge(SPELLING, LOOK,
              format("not in the dictionary: %.200s", last_line(chars(&run.reply))));
    else
        judge(SPELLING, OK,
              "the words on the screen are in the dictionary; grammar is not checked");
}
