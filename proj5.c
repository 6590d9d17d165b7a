/* MCS 260 Project Five by the Connect4and maintainers */
/* N is the size of the board, F equals "four" */
#define N 7
#define F 4

/* Connect-4 against the computer. Build it with: gcc -ansi proj5.c
 *
 *   1. Rules     found_winner, is_valid_move          b[row][column]
 *   2. Display   display_board
 *   3. Input     get_move                        row 0      . . . .
 *   4. Players   computer_move                              . . O .
 *   5. The game  the turns, the options, main    row N - 1  . X X .
 *                                                   column  0 1 2 ...
 * A section calls only those above it. */

#if N < 1 || F < 1
#error "N and F must be at least 1"
#endif

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define PROGRAM "proj5"
#define SQUARES (N * N)
#define EMPTY ' '
#define TOKENS "XO" /* of side 0, which starts, and of side 1 */

enum { FINISHED, UNFINISHED, BAD_USAGE }; /* the exit statuses */

typedef struct Game Game;

typedef struct {
    const char *name;
    int (*choose)(const Game *game); /* returns a column; NULL for a human */
    int depth; /* how many moves a search may look ahead */
    int slack; /* how much of its score it may give away */
} Player;

struct Game {
    char board[N][N];
    int moves[SQUARES]; /* the columns played so far, in order */
    int move_count;
    int is_won;               /* has the last move made a line? */
    const Player *players[2]; /* from here on, the options */
    unsigned long seed;
    const char *from;
    int echo, color, help;
};

/* ================================ 1. Rules ================================ */

typedef struct {
    int down, right;
} Direction;

/* Along a row, a column, a diagonal and an antidiagonal. */
static const Direction DIRECTIONS[4] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

static int is_on_board(int row, int column)
{
    return row >= 0 && row < N && column >= 0 && column < N;
}

/* Counts the entries of c in an unbroken run that starts at b[row][column]. */
static int count_run(char b[N][N], char c, int row, int column, int down,
                     int right)
{
    int length = 0;

    while (is_on_board(row, column) && b[row][column] == c) {
        length++;
        row += down;
        column += right;
    }
    return length;
}

/* Is b[row][column] one of F entries of c in a line? Both runs count it. */
static int is_in_line(char b[N][N], char c, int row, int column)
{
    const Direction *d;

    for (d = DIRECTIONS; d < DIRECTIONS + 4; d++) {
        int ahead = count_run(b, c, row, column, d->down, d->right);
        int behind = count_run(b, c, row, column, -d->down, -d->right);

        if (ahead + behind - 1 >= F)
            return 1;
    }
    return 0;
}

/* returns 1 if there are F entries of c in same row, column, diagonal,
 * or antidiagonal on the board b; returns 0 otherwise */
int found_winner(char b[N][N], char c)
{
    int row, column;

    for (row = 0; row < N; row++)
        for (column = 0; column < N; column++)
            if (b[row][column] == c && is_in_line(b, c, row, column))
                return 1;
    return 0;
}

static int is_valid_move(const Game *game, int column)
{
    return is_on_board(0, column) && game->board[0][column] == EMPTY;
}

/* The row of a column's top token, or N if it has none. */
static int top_row(const Game *game, int column)
{
    int row = 0;

    while (row < N && game->board[row][column] == EMPTY)
        row++;
    return row;
}

static int side_to_move(const Game *game)
{
    return game->move_count % 2;
}

static int is_over(const Game *game)
{
    return game->is_won || game->move_count == SQUARES;
}

/* The move must be valid. */
static void make_move(Game *game, int column)
{
    char token = TOKENS[side_to_move(game)];

    game->board[top_row(game, column) - 1][column] = token;
    game->moves[game->move_count++] = column;
    game->is_won = found_winner(game->board, token);
}

/* Takes moves back until count are left. The game must not be over. */
static void rewind_game(Game *game, int count)
{
    while (game->move_count > count) {
        int column = game->moves[--game->move_count];

        game->board[top_row(game, column)][column] = EMPTY;
    }
}

static int is_human(const Game *game, int side)
{
    return game->players[side]->choose == NULL;
}

static int has_one_human(const Game *game)
{
    return is_human(game, 0) != is_human(game, 1);
}

/* =============================== 2. Display =============================== */

/* What --color sends to the terminal. The board brings its own background, and
 * the marks differ in more than hue. */
#define FRAME "\033[0;44m"        /* blue */
#define HOLE "\033[0;4;34;40m"    /* black, with a blue line below */
#define X_TOKEN "\033[0;1;31;40m" /* red */
#define O_TOKEN "\033[0;1;33;40m" /* yellow */
#define WINNING "\033[4;37;42m"   /* underlined, white on green */
#define LAST_MOVE "\033[7m"       /* colors swapped */
#define PLAIN "\033[0m"

/* Sends the text and all before it on its way, for whoever waits at the other
 * end of a pipe. There is no point in playing on if that fails. */
static void show_now(const char *text)
{
    fputs(text, stdout);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs(PROGRAM ": the output could not be written\n", stderr);
        exit(UNFINISHED);
    }
}

static int count_digits(int number)
{
    return number < 10 ? 1 : 1 + count_digits(number / 10);
}

static int is_last_move(const Game *game, int row, int column)
{
    return game->move_count > 0 &&
           column == game->moves[game->move_count - 1] &&
           row == top_row(game, column);
}

/* Whatever shows a board takes no const Game: C89 cannot pass its board on. */
static void paint_square(Game *game, int row, int column)
{
    char token = game->board[row][column];

    fputs(FRAME " " HOLE, stdout);
    if (token != EMPTY)
        fputs(token == 'X' ? X_TOKEN : O_TOKEN, stdout);
    if (token != EMPTY && is_in_line(game->board, token, row, column))
        fputs(WINNING, stdout);
    if (is_last_move(game, row, column))
        fputs(LAST_MOVE, stdout);
    printf("%*c", count_digits(N - 1), token);
}

/* Only a colored row goes on past its last token. */
static void display_row(Game *game, int row)
{
    int column, end = N;

    while (!game->color && end > 0 && game->board[row][end - 1] == EMPTY)
        end--;
    for (column = 0; column < end; column++)
        if (game->color)
            paint_square(game, row, column);
        else
            printf(" %*c", count_digits(N - 1), game->board[row][column]);
    puts(game->color ? FRAME " " PLAIN : "");
}

static void display_board(Game *game)
{
    int row, column;

    for (row = 0; row < N; row++)
        display_row(game, row);
    for (column = 0; column < N; column++)
        printf(" %*d", count_digits(N - 1), column);
    putchar('\n');
}

/* A lone human sees one board for a move and the computer's reply. */
static void display_turn(Game *game)
{
    int side = side_to_move(game);

    if (is_over(game) || (has_one_human(game) && !is_human(game, side)))
        return;
    display_board(game);
    if (is_human(game, 0) && is_human(game, 1))
        printf("%c to move.\n", TOKENS[side]);
}

static void announce_move(const Game *game, int column)
{
    int side = side_to_move(game);

    if (!has_one_human(game))
        printf("%c drops a token in column %d.\n", TOKENS[side], column);
    else if (!is_human(game, side))
        printf("The computer drops a token in column %d.\n", column);
}

static void announce_result(const Game *game)
{
    int winner = !side_to_move(game);

    if (!game->is_won)
        puts("The game ends in a tie.");
    else if (has_one_human(game))
        puts(is_human(game, winner) ? "You win!" : "The computer wins!");
    else
        printf("%c wins!\n", TOKENS[winner]);
}

/* ================================ 3. Input ================================ */

#define SEPARATORS " ,;\""
#define DIGITS "0123456789"
#define DIGITS_MAX 20     /* a longer number is cut short */
#define WORD_MAX 48       /* and so is a longer word */
#define START_MARK 0xFEFF /* the byte order mark, which may start a file */

enum { NOT_A_MOVE = -2, OFF_BOARD = -1 };

/* The one reader behind typed moves, piped moves and --from. */
typedef struct {
    const char *source;       /* the rest of --from; NULL for standard input */
    int utf16;                /* the first byte of a UTF-16 file, or else 0 */
    long next;                /* the character that is up next, or EOF */
    char entry[WORD_MAX + 1]; /* the word that answered the last prompt */
} Reader;

/* ------------------------ From bytes to characters ------------------------ */

/* Returns the next byte, or EOF, and leaves it to be read. */
static int peek_byte(const Reader *in)
{
    if (in->source == NULL)
        return ungetc(getchar(), stdin);
    return *in->source == '\0' ? EOF : (unsigned char)*in->source;
}

static int read_byte(Reader *in)
{
    if (in->source == NULL)
        return feof(stdin) ? EOF : getchar();
    return *in->source == '\0' ? EOF : (unsigned char)*in->source++;
}

/* In UTF-8 the first byte tells how many follow, each with six more bits. */
static long read_utf8(Reader *in, int first)
{
    int more = (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    long code = first & (0x3F >> more);

    if (more == 0)
        return first;
    for (; more > 0 && peek_byte(in) / 64 == 2; more--)
        code = code * 64 + read_byte(in) % 64;
    return more == 0 && code > 0x7F ? code : '?';
}

/* In UTF-16 a character has two bytes, or four if the higher is D8 to DB. */
static long read_utf16(Reader *in, int first)
{
    int second = read_byte(in), high = in->utf16 == 0xFE ? first : second;

    if (second == EOF)
        return first == EOF ? EOF : '?';
    if (high >= 0xD8 && high <= 0xDB) {
        read_byte(in);
        read_byte(in);
    }
    return high * 256L + (in->utf16 == 0xFE ? second : first);
}

/* A UTF-16 file starts with the bytes FF FE or FE FF. On its way into --from
 * it has lost its zero bytes, and the rest reads as plain text. */
static long read_char(Reader *in)
{
    int first = read_byte(in);

    if (in->next == START_MARK && first >= 0xFE &&
        peek_byte(in) == (first ^ 1)) {
        in->utf16 = in->source == NULL ? first : 0;
        read_byte(in);
        return ' ';
    }
    return in->utf16 ? read_utf16(in, first) : read_utf8(in, first);
}

/* Moves on by one character. CR and LF together count as one. */
static void advance(Reader *in)
{
    long code = read_char(in);

    in->next = in->next == '\r' && code == '\n' ? read_char(in) : code;
}

/* ------------------------ From characters to words ------------------------ */

static int printable(long code)
{
    return code >= ' ' && code <= '~' ? (int)code : '?';
}

static int at_line_end(const Reader *in)
{
    return in->next == '\n' || in->next == '\r' || in->next == EOF;
}

/* The three numbers are the no-break spaces of Unicode. */
static int at_separator(const Reader *in)
{
    return in->next == 0xA0 || in->next == 0x2007 || in->next == 0x202F ||
           in->next == '\t' || in->next == START_MARK ||
           strchr(SEPARATORS, printable(in->next)) != NULL;
}

static void skip_line(Reader *in)
{
    while (!at_line_end(in))
        advance(in);
}

/* Keeps a number of any length short: past DIGITS_MAX digits, it either has a
 * leading zero to spare or is too large already. */
static void append(char *word, int c)
{
    size_t length = strlen(word);
    char *tail = word + (length > DIGITS_MAX ? length - DIGITS_MAX : 0);

    word[length] = (char)tolower(c);
    word[length + 1] = '\0';
    if (strspn(tail, DIGITS) > DIGITS_MAX && *tail == '0')
        memmove(tail, tail + 1, DIGITS_MAX + 1);
    else if (strspn(tail, DIGITS) > DIGITS_MAX)
        word[length] = '\0';
}

/* Reads on until word is whole or full. An empty word becomes the next word of
 * this line, if there is one. */
static void fill_word(Reader *in, char *word)
{
    while (word[0] == '\0' && at_separator(in))
        advance(in);
    while (!at_line_end(in) && !at_separator(in) && in->next != '#' &&
           strlen(word) < WORD_MAX) {
        append(word, printable(in->next));
        advance(in);
    }
    if (in->next == '#')
        skip_line(in);
}

static int is_number(const char *word)
{
    const char *digits = word + (word[0] == '+' || word[0] == '-');

    return digits[0] != '\0' && digits[strspn(digits, DIGITS)] == '\0';
}

/* -------------------------- From words to moves --------------------------- */

/* Takes the next word of this line. Was there one? */
static int read_entry(Reader *in)
{
    in->entry[0] = '\0';
    fill_word(in, in->entry);
    return in->entry[0] != '\0';
}

/* Reads lines until in->entry holds something or the input ends, and shows
 * the reminder after each line that had nothing at all to read. */
static int find_entry(Reader *in, const char *reminder)
{
    int line_is_new = in->entry[0] == '\0';

    while (!read_entry(in) && in->next != EOF) {
        if (line_is_new)
            show_now(reminder);
        line_is_new = 1;
        advance(in);
    }
    return in->entry[0] != '\0';
}

static void ask(Reader *in, const char *prompt, int echo)
{
    show_now(prompt);
    if (!find_entry(in, echo ? "" : prompt) || echo)
        puts(in->entry);
}

static Reader open_reader(const char *source)
{
    Reader in = {0};

    in.source = source;
    in.next = START_MARK;
    return in;
}

static int parse_move(const char *entry)
{
    long column = strtol(entry, NULL, 10);

    if (!is_number(entry))
        return NOT_A_MOVE;
    return column >= 0 && column < N ? (int)column : OFF_BOARD;
}

/* Asks once. Where the answer is NOT_A_MOVE, in->entry may hold a command. */
static int get_move(const Game *game, Reader *in)
{
    char prompt[64];

    sprintf(prompt, "Type a number between 0 and %d to make a move : ", N - 1);
    ask(in, prompt, game->echo);
    return parse_move(in->entry);
}

static void explain_refusal(FILE *out, const char *entry, int move)
{
    if (move == NOT_A_MOVE)
        fprintf(out, "\"%s\" is not a number", entry);
    else if (move == OFF_BOARD)
        fprintf(out, "%s is not between 0 and %d", entry, N - 1);
    else
        fprintf(out, "column %d is full", move);
}

/* What follows a word that makes no sense cannot be trusted either. */
static void refuse(Reader *in, int move)
{
    printf("Invalid move: ");
    explain_refusal(stdout, in->entry, move);
    if (move == NOT_A_MOVE) {
        printf(". Type help to see what you can do");
        skip_line(in);
    }
    puts(".");
}

/* =============================== 4. Players =============================== */

#define LOW_32_BITS 0xFFFFFFFFUL

/* Turns a number into an unrelated one of 32 bits, the same on every machine.
 * The constants are those of MurmurHash3. */
static unsigned long scramble(unsigned long x)
{
    x &= LOW_32_BITS;
    x = (x ^ x >> 16) * 0x85EBCA6BUL & LOW_32_BITS;
    x = (x ^ x >> 13) * 0xC2B2AE35UL & LOW_32_BITS;
    return x ^ x >> 16;
}

/* A random number that depends only on the seed and the moves so far, so that
 * undo, hint and --from cannot disturb it. */
static unsigned long roll_dice(const Game *game)
{
    unsigned long dice = scramble(game->seed);
    int i;

    for (i = 0; i < game->move_count; i++)
        dice = scramble(dice + (unsigned long)game->moves[i] + 1);
    return dice;
}

/* The assignment's computer: each open column is equally likely. */
static int computer_move(const Game *game)
{
    int open[N] = {0};
    int column;
    unsigned long count = 0;

    for (column = 0; column < N; column++)
        if (is_valid_move(game, column))
            open[count++] = column;
    return open[roll_dice(game) % count];
}

/* -------------------------------- The search --------------------------------
 * Serves easy, medium, hard and hint. The assignment needs none of it, so you
 * may skip to section 5.
 *
 * A score says how good a position is for the side to move, and the other
 * side's score is its negative. A position is worth as much as its best move
 * (minimax). A win scores WIN plus the empty squares, so sooner is better, and
 * a tie scores 0. Where the search stops short of the end, it estimates.
 *
 * The search only ever asks: can the side to move reach this goal? One move
 * that does is enough, and the rest need no look (alpha-beta). So a result that
 * reaches the goal means "at least this", and any other "at most this". */

#define WIN 1000000000 /* far above any estimate */
#define ENDLESS (2 * WIN)

/* The positions for one move: 5.5 million on 7 by 7, and fewer where each is
 * more work. With over PROOF_RANGE empty squares, a proof is a long shot. */
#define BUDGET (550000000L / (SQUARES + 51))
#define PROOF_RANGE 42

#define SPAN (F < N ? F : N) /* keeps the sizes sensible where no line fits */
#define LINES (2 * (N - SPAN + 1) * (2 * N - SPAN + 1))
#define KEY_WORDS ((SQUARES + 2 * LINES) / 16 + 1)
#define TABLE_SIZE (24000000L / (2 * KEY_WORDS + 16) + 1) /* about 24 MB */

/* F squares in a row. Here squares are numbered from the bottom left, so the
 * one above is square + N. A threat is a square that would complete a line. */
typedef struct {
    int tokens[2]; /* how many each side has in it */
    int gaps;      /* the sum of its empty squares: in the end, the last one */
    int worth;     /* of each token, while only one side has any */
    int first_bit; /* where its two bits are in a key */
} Line;

typedef struct {
    Line *lines[4 * SPAN + 1]; /* those that run through it, then NULL */
    int line_count;
    int threats[2]; /* how many of them each side would complete here */
    long merit[2];  /* how well a move here has done so far in this search */
} Square;

/* All that matters about a position: a bit for each filled square, and a bit
 * for each line that a side has a token in. It is stored whole, so that one
 * position is never mistaken for another. */
typedef struct {
    unsigned short bits[KEY_WORDS];
} Key;

/* Looking depth moves ahead showed that the score is from low to high. */
typedef struct {
    int depth, low, high;
} Bounds;

/* Many orders of moves lead to one position, so a table remembers it. */
typedef struct {
    Key key;
    Bounds bounds;
} Entry;

typedef struct {
    int columns[N + 1], count; /* one to spare, or gcc warns where N is 1 */
    long ranks[N + 1];
} Moves;

typedef struct {
    Line lines[LINES];
    Square squares[SQUARES + N]; /* with a spare row on top */
    int tops[N];                 /* the next free square of each column */
    int line_count;
    int side, empty; /* who is to move, and how many squares are free */
    Key key;
    Moves choices; /* the moves of the real position */
    Bounds result; /* and its score */
    long budget;   /* what is left of it */
    Entry table[TABLE_SIZE];
} Search;

typedef struct {
    int move;
    const char *verdict;
} Advice;

/* The kinds of move, from the worst. A reckless one opens the square above it,
 * where the other side then wins. */
enum { IMPOSSIBLE, RECKLESS, QUIET, BLOCKING, DECISIVE };

/* ------------------------ The search: making moves ------------------------ */

static void set_bit(Key *key, int bit)
{
    key->bits[bit >> 4] |= (unsigned short)(1U << (bit & 15));
}

static void add_token(Search *s, int square, int side)
{
    Line *const *lines;

    for (lines = s->squares[square].lines; *lines != NULL; lines++) {
        Line *line = *lines;

        set_bit(&s->key, line->first_bit + side);
        line->gaps -= square;
        if (++line->tokens[side] == F - 1 && line->tokens[!side] == 0)
            s->squares[line->gaps].threats[side]++;
    }
}

static void remove_token(Search *s, int square, int side)
{
    Line *const *lines;

    for (lines = s->squares[square].lines; *lines != NULL; lines++) {
        Line *line = *lines;

        if (line->tokens[side]-- == F - 1 && line->tokens[!side] == 0)
            s->squares[line->gaps].threats[side]--;
        line->gaps += square;
    }
}

static void drop(Search *s, int column)
{
    set_bit(&s->key, s->tops[column]);
    add_token(s, s->tops[column], s->side);
    s->tops[column] += N;
    s->side = !s->side;
    s->empty--;
}

static void lift(Search *s, int column, const Key *old_key)
{
    s->empty++;
    s->side = !s->side;
    s->tops[column] -= N;
    remove_token(s, s->tops[column], s->side);
    s->key = *old_key;
}

/* ------------------------- The search: estimating ------------------------- */

/* A threat above one of the other side's will hardly be reached. As the board
 * fills up, X tends to get the 1st, 3rd, ... row and O the others. */
static int rate_threats(const Search *s, int square, int side)
{
    int sum = 0;

    for (; square < SQUARES; square += N) {
        if (s->squares[square].threats[side] > 0)
            sum += square / N % 2 == side ? 30 : 20;
        if (s->squares[square].threats[!side] > 0)
            break;
    }
    return sum;
}

/* Tokens count in each line that the other side has not spoiled. */
static int rate_side(const Search *s, int side)
{
    int i, sum = 0;

    for (i = 0; i < s->line_count; i++)
        sum += (s->lines[i].tokens[!side] == 0) * s->lines[i].tokens[side] *
               s->lines[i].worth;
    for (i = 0; i < N; i++)
        sum += rate_threats(s, s->tops[i], side);
    return sum;
}

/* Coarse on purpose: few different scores mean few goals to ask about. */
static int estimate(Search *s)
{
    s->budget -= 3; /* this takes as long as several positions */
    return rate_side(s, s->side) / 4 - rate_side(s, !s->side) / 4;
}

/* --------------------- The search: which move first? ---------------------- */

static int kind_of_move(const Search *s, int square)
{
    if (square >= SQUARES)
        return IMPOSSIBLE;
    if (s->squares[square].threats[s->side] > 0)
        return DECISIVE;
    if (s->squares[square].threats[!s->side] > 0)
        return BLOCKING;
    return s->squares[square + N].threats[!s->side] > 0 ? RECKLESS : QUIET;
}

/* Lists only the moves of the best kind on offer, and returns that kind. */
static int list_moves(const Search *s, Moves *moves)
{
    int column, kinds[N], best = IMPOSSIBLE;

    for (column = 0; column < N; column++) {
        kinds[column] = kind_of_move(s, s->tops[column]);
        best = kinds[column] > best ? kinds[column] : best;
    }
    for (column = moves->count = 0; column < N; column++)
        if (kinds[column] == best)
            moves->columns[moves->count++] = column;
    return best;
}

/* What a new threat adds to a move: most if it must be answered at once, and
 * nothing if it is there already or lies above one of the other side's. */
static int rate_new_threat(const Search *s, int square, int threat)
{
    int below;

    if (s->squares[threat].threats[s->side] > 0)
        return 0;
    for (below = s->tops[threat % N]; below < threat; below += N)
        if (s->squares[below].threats[!s->side] > 0)
            return 0;
    return threat == s->tops[threat % N] || threat == square + N ? 76 : 46;
}

/* A guess at how good a move is, made without playing it. */
static long promise(const Search *s, int square)
{
    Line *const *lines = s->squares[square].lines;
    long sum = s->squares[square].merit[s->side];

    for (; *lines != NULL; lines++)
        if ((*lines)->tokens[!s->side] == 0) {
            sum += 4 + 3 * (*lines)->tokens[s->side];
            if ((*lines)->tokens[s->side] == F - 2)
                sum += rate_new_threat(s, square, (*lines)->gaps - square);
        }
    return sum;
}

/* Slides move i forward, past those of a lower rank. */
static void insert_move(Moves *moves, int i, long rank)
{
    int column = moves->columns[i];

    for (; i > 0 && moves->ranks[i - 1] < rank; i--) {
        moves->columns[i] = moves->columns[i - 1];
        moves->ranks[i] = moves->ranks[i - 1];
    }
    moves->columns[i] = column;
    moves->ranks[i] = rank;
}

/* The sooner a good move is tried, the more is left unsearched. */
static void sort_moves(const Search *s, Moves *moves)
{
    int i;

    for (i = 0; i < moves->count; i++)
        insert_move(moves, i, promise(s, s->tops[moves->columns[i]]));
}

/* Move i reached the goal. It goes to the front, and takes merit from each one
 * that was tried in vain before it. */
static void promote(Search *s, Moves *moves, int i)
{
    int column = moves->columns[i];

    for (; i > 0; i--) {
        moves->columns[i] = moves->columns[i - 1];
        s->squares[s->tops[moves->columns[i]]].merit[s->side] -= 3;
        s->squares[s->tops[column]].merit[s->side] += 3;
    }
    moves->columns[0] = column;
}

/* ----------------------- The search: looking ahead ------------------------ */

/* A move on which the budget runs out is passed over, unless the search was to
 * the end: then it beats the moves that are known to lose. */
static int unfinished_score(const Search *s)
{
    return s->result.depth == s->empty ? 0 : -ENDLESS;
}

static int search(Search *s, int depth, int goal);

/* We reach the goal if the other side cannot reach 1 - goal. */
static int try_move(Search *s, int column, int depth, int goal)
{
    Key key = s->key;
    int score;

    if (s->squares[s->tops[column]].threats[s->side] > 0)
        return WIN + s->empty;
    drop(s, column);
    score = -search(s, depth - 1, 1 - goal);
    lift(s, column, &key);
    return s->budget > 0 ? score : unfinished_score(s);
}

/* Moves after the first seldom succeed, so they must pass a shallower look
 * before they get the full one. A search to the end takes no such shortcut. */
static int try_later_move(Search *s, int column, int depth, int goal)
{
    int score = goal;

    if (depth >= 3 && depth < s->empty)
        score = try_move(s, column, depth - 2, goal);
    return score < goal ? score : try_move(s, column, depth, goal);
}

static int try_moves(Search *s, Moves *moves, int depth, int goal)
{
    int i, best = try_move(s, moves->columns[0], depth, goal);

    for (i = 1; i < moves->count && best < goal; i++) {
        int score = try_later_move(s, moves->columns[i], depth, goal);

        if (score >= goal)
            promote(s, moves, i);
        best = score > best ? score : best;
    }
    return best;
}

/* Of a shallower look, only a proved win or loss still holds. */
static void require_depth(Bounds *bounds, int depth)
{
    if (bounds->depth < depth && bounds->low < WIN)
        bounds->low = -ENDLESS;
    if (bounds->depth < depth && bounds->high > -WIN)
        bounds->high = ENDLESS;
    bounds->depth = depth;
}

static void narrow(Bounds *bounds, int score, int goal)
{
    if (score >= goal)
        bounds->low = score;
    else
        bounds->high = score;
}

/* The position's place in the table, which another one may hold just now. */
static Entry *find_slot(Search *s)
{
    unsigned long hash = 0;
    int i;

    for (i = 0; i < KEY_WORDS; i++)
        hash = hash * 1000003UL + s->key.bits[i];
    return &s->table[scramble(hash) % TABLE_SIZE];
}

/* What is known about the position, which may be nothing. */
static Bounds recall(const Entry *slot, const Key *key, int depth)
{
    Bounds bounds = {0, -ENDLESS, ENDLESS};

    if (memcmp(slot->key.bits, key->bits, sizeof key->bits) == 0)
        bounds = slot->bounds;
    require_depth(&bounds, depth);
    return bounds;
}

static int search_with_table(Search *s, Moves *moves, int depth, int goal)
{
    Entry *slot = find_slot(s);
    Bounds bounds = recall(slot, &s->key, depth);

    if (bounds.low < goal && bounds.high >= goal) {
        sort_moves(s, moves);
        narrow(&bounds, try_moves(s, moves, depth, goal), goal);
        slot->key = s->key;
        slot->bounds = bounds;
    }
    return bounds.low >= goal ? bounds.low : bounds.high;
}

/* A forced move costs no depth, so a chain of threats is followed to its end,
 * but depth never exceeds the empty squares. */
static int search(Search *s, int depth, int goal)
{
    Moves moves;

    if (s->empty == 0 || --s->budget <= 0)
        return 0;
    if (goal > WIN + s->empty)
        return WIN + s->empty;
    if (list_moves(s, &moves) != QUIET || moves.count == 1)
        return try_move(s, moves.columns[0], depth + (depth < s->empty), goal);
    return depth == 0 ? estimate(s) : search_with_table(s, &moves, depth, goal);
}

/* ---------------------- The search: choosing a move ----------------------- */

/* Asks about one goal after another, starting near the guess, until the bounds
 * meet or the budget ends. The best move so far is always the first. */
static int close_in(Search *s, int depth, int guess)
{
    require_depth(&s->result, depth);
    while (s->result.low < s->result.high && s->budget > 0) {
        int goal = guess < s->result.high ? guess : s->result.high;

        goal = goal > s->result.low ? goal : s->result.low + 1;
        guess = try_moves(s, &s->choices, depth, goal);
        if (s->budget > 0)
            narrow(&s->result, guess, goal);
    }
    return guess;
}

static int is_decided(const Bounds *bounds)
{
    return bounds->low >= WIN || bounds->high <= -WIN;
}

/* Looks ever deeper, since each look sorts the moves for the next. Where a
 * search to the end may succeed it gets most of the budget, and its first goal
 * is simply to win. */
static void deepen(Search *s, int limit)
{
    long reserve = s->empty <= PROOF_RANGE ? BUDGET - BUDGET / 20 : 0;
    int depth = 1, guess = 0;

    s->budget = BUDGET;
    while (depth <= limit && depth < s->empty && s->budget > reserve &&
           !is_decided(&s->result))
        guess = close_in(s, depth++, guess);
    if (limit >= s->empty)
        close_in(s, s->empty, 1);
}

/* Lets the dice choose among the moves that are within slack of the best. */
static int pick_move(Search *s, const Game *game, int slack)
{
    int i, first = (int)(roll_dice(game) / 4), goal = s->result.low - slack;

    for (i = first; i < first + s->choices.count && s->budget > 0; i++) {
        int column = s->choices.columns[i % s->choices.count];
        int score = try_move(s, column, s->result.depth, goal);

        if (score >= goal && s->budget > 0)
            return column;
    }
    return s->choices.columns[0];
}

static void add_line(Search *s, Line *line, int first, int step)
{
    int i;

    for (i = 0; i < F; i++) {
        Square *square = &s->squares[first + i * step];

        square->lines[square->line_count++] = line;
        square->threats[0] = square->threats[1] = F == 1;
        line->gaps += first + i * step;
    }
}

static void add_lines(Search *s)
{
    const Direction *d;
    int square;

    for (square = 0; square < SQUARES; square++)
        for (d = DIRECTIONS; d < DIRECTIONS + 4; d++)
            if (is_on_board(square / N + (F - 1) * d->down,
                            square % N + (F - 1) * d->right))
                add_line(s, &s->lines[s->line_count++], square,
                         N * d->down + d->right);
}

/* Low lines are filled first, so they are worth more. The dice add a little to
 * some, which gives each game a taste of its own. */
static void weigh_lines(Search *s, unsigned long dice)
{
    int i;

    for (i = 0; i < s->line_count; i++) {
        int room = N - s->lines[i].gaps / F / N;

        dice = scramble(dice + 1);
        s->lines[i].worth = 7 * room * room / SQUARES + (dice % 4 == 0);
        s->lines[i].first_bit = SQUARES + 2 * i;
    }
}

static void set_up_search(Search *s, const Game *game)
{
    int i;

    memset(s, 0, sizeof *s);
    add_lines(s);
    weigh_lines(s, roll_dice(game));
    for (i = 0; i < N; i++)
        s->tops[i] = i;
    s->empty = SQUARES;
    for (i = 0; i < game->move_count; i++)
        drop(s, game->moves[i]);
}

/* What the search has proved, as the end of a hint. */
static const char *verdict(const Search *s)
{
    const Bounds *result = &s->result;

    if (is_decided(result))
        return (result->low >= WIN) == (s->side == 0)
                   ? " With best play, X wins."
                   : " With best play, O wins.";
    if (result->depth == s->empty && result->low == 0 && result->high == 0)
        return " With best play, it is a tie.";
    return "";
}

static Advice think(const Game *game, const Player *player)
{
    static Search s; /* too large for the stack */
    Advice advice;

    set_up_search(&s, game);
    list_moves(&s, &s.choices);
    sort_moves(&s, &s.choices);
    deepen(&s, player->depth);
    advice.verdict = verdict(&s);
    advice.move = pick_move(&s, game, player->slack);
    return advice;
}

static int search_move(const Game *game)
{
    return think(game, game->players[side_to_move(game)]).move;
}

/* ============================== 5. The game =============================== */

/* The first two are the defaults for X and for O. */
static const Player PLAYERS[] = {{"human", NULL, 0, 0},
                                 {"random", computer_move, 0, 0},
                                 {"easy", search_move, 1, 4},
                                 {"medium", search_move, 6, 0},
                                 {"hard", search_move, SQUARES, 0},
                                 {NULL, NULL, 0, 0}};
static const Player *const HARD = &PLAYERS[4];

static const char USAGE[] =
    "Usage: proj5 [OPTION]...\n"
    "Play Connect-4. Example: proj5 -o hard --color\n\n"
    "  -x PLAYER      who plays X and starts (default: human)\n"
    "  -o PLAYER      who plays O (default: random)\n"
    "                 PLAYER is human, random, easy, medium or hard\n"
    "  --seed NUMBER  fix the computer's choices (0 to 4294967295)\n"
    "  --from MOVES   start after these moves of both sides\n"
    "  --echo         print the input after each prompt\n"
    "  --color        color the board\n"
    "  -h, --help     show this text\n";

static const char COMMANDS[] =
    "Commands:\n"
    "  undo   take back your last move\n"
    "  hint   suggest a move, and say who wins if that can be proved\n"
    "  quit   stop, and show how to resume the game\n"
    "  help   show this list";

static void show_help(void)
{
    puts(COMMANDS);
    printf("To move, type the number under a column, such as %d.\n", N / 2);
    printf("Get %d in a line, across, down or diagonally, to win.\n", F);
}

static void show_hint(const Game *game)
{
    Advice advice = think(game, HARD);

    printf("Hint: column %d.%s\n", advice.move, advice.verdict);
}

static void undo(Game *game)
{
    int count = game->move_count - (has_one_human(game) ? 2 : 1);

    if (count < 0) {
        puts("There is nothing to undo.");
        return;
    }
    printf("The move in column %d is undone.\n", game->moves[count]);
    rewind_game(game, count);
    display_turn(game);
}

static void print_record(const Game *game)
{
    int side, i;

    puts("To resume this game, start " PROGRAM " with these options :");
    for (side = 0; side < 2; side++)
        if (game->players[side] != &PLAYERS[side])
            printf("-%c %s ", side == 0 ? 'x' : 'o', game->players[side]->name);
    printf("--from \"%d", game->moves[0]);
    for (i = 1; i < game->move_count; i++)
        printf(" %d", game->moves[i]);
    puts("\"");
}

static void stop_early(const Game *game, int status)
{
    puts(status == FINISHED ? "Goodbye."
                            : "The input ended before the game did.");
    if (game->move_count > 0)
        print_record(game);
    show_now("");
    exit(status);
}

/* Carries out a command that changes nothing. Returns 0 if the word is none. */
static int inform(const Game *game, const char *word)
{
    if (strcmp(word, "help") == 0)
        show_help();
    else if (strcmp(word, "hint") == 0)
        show_hint(game);
    else
        return 0;
    return 1;
}

/* Carries out any command. Returns 0 if the word is none. */
static int obey(Game *game, const char *word)
{
    if (strcmp(word, "quit") == 0)
        stop_early(game, FINISHED);
    else if (strcmp(word, "undo") == 0)
        undo(game);
    else
        return inform(game, word);
    return 1;
}

static void play_move(Game *game, int column)
{
    announce_move(game, column);
    make_move(game, column);
    display_turn(game);
    show_now("");
}

static void human_turn(Game *game, Reader *in)
{
    int move = get_move(game, in);

    if (is_valid_move(game, move))
        play_move(game, move);
    else if (in->entry[0] == '\0')
        stop_early(game, UNFINISHED);
    else if (!obey(game, in->entry))
        refuse(in, move);
}

static void play_game(Game *game)
{
    Reader in = open_reader(NULL);

    display_turn(game);
    while (!is_over(game))
        if (is_human(game, side_to_move(game)))
            human_turn(game, &in);
        else
            play_move(game, game->players[side_to_move(game)]->choose(game));
}

/* ---------------------------- The command line ---------------------------- */

/* Ends the program over a bad command line. */
static void reject(const char *cause, const char *argument)
{
    int room = WORD_MAX;

    fprintf(stderr, PROGRAM ": %s \"", cause);
    for (; room > 0 && *argument != '\0'; room--)
        fputc(printable(*argument++), stderr);
    fputs("\" (try --help)\n", stderr);
    exit(BAD_USAGE);
}

static void reject_move(const Game *game, const char *entry, int move)
{
    fprintf(stderr, PROGRAM ": --from, move %d: ", game->move_count + 1);
    if (is_over(game))
        fprintf(stderr, "\"%s\" comes after the game is over", entry);
    else
        explain_refusal(stderr, entry, move);
    fputc('\n', stderr);
    exit(BAD_USAGE);
}

static void replay(Game *game, const char *moves)
{
    Reader in = open_reader(moves);

    while (find_entry(&in, "")) {
        int move = parse_move(in.entry);

        if (is_over(game) || !is_valid_move(game, move))
            reject_move(game, in.entry, move);
        make_move(game, move);
    }
}

static void run(Game *game)
{
    memset(game->board, EMPTY, sizeof game->board);
    replay(game, game->from);
    play_game(game);
    announce_result(game);
    puts("The final board :");
    display_board(game);
}

static const Player *find_player(const char *name)
{
    const Player *player = PLAYERS;

    while (player->name != NULL && strcmp(player->name, name) != 0)
        player++;
    if (player->name == NULL)
        reject("unknown player", name);
    return player;
}

static unsigned long parse_seed(const char *text)
{
    unsigned long seed;

    errno = 0;
    seed = strtoul(text, NULL, 10);
    if (!is_number(text) || text[0] == '-' || errno != 0 || seed > LOW_32_BITS)
        reject("the seed must be a number from 0 to 4294967295, not", text);
    return seed;
}

/* The clock and an address tell apart runs that start in the same second. */
static unsigned long fresh_seed(const Game *game)
{
    unsigned long seed = scramble((unsigned long)time(NULL));

    seed = scramble(seed + (unsigned long)clock());
    return scramble(seed + (unsigned long)(size_t)&game);
}

/* Is args[0] this option, written as "name=value" or as "name value"? */
static int is_option(char *const *args, const char *name)
{
    size_t length = strcspn(args[0], "=");

    if (length != strlen(name) || strncmp(args[0], name, length) != 0)
        return 0;
    if (args[0][length] != '=' && args[1] == NULL)
        reject("a value must follow", name);
    return 1;
}

static void set_value(Game *game, char *const *args, const char *value)
{
    if (is_option(args, "-x") || is_option(args, "-o"))
        game->players[args[0][1] == 'o'] = find_player(value);
    else if (is_option(args, "--seed"))
        game->seed = parse_seed(value);
    else if (is_option(args, "--from"))
        game->from = value;
    else
        reject("unknown option", args[0]);
}

/* Sets an option that takes no value. Returns 0 if the argument is none. */
static int set_flag(Game *game, const char *argument)
{
    if (strcmp(argument, "--echo") == 0)
        return game->echo = 1;
    if (strcmp(argument, "--color") == 0)
        return game->color = 1;
    if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0)
        return game->help = 1;
    return 0;
}

static void read_options(Game *game, char *const *args)
{
    for (; args[0] != NULL; args++) {
        const char *equals = strchr(args[0], '=');

        if (set_flag(game, args[0]))
            continue;
        set_value(game, args, equals != NULL ? equals + 1 : args[1]);
        if (equals == NULL)
            args++;
    }
}

static void set_defaults(Game *game)
{
    game->players[0] = &PLAYERS[0];
    game->players[1] = &PLAYERS[1];
    game->seed = fresh_seed(game);
    game->from = "";
}

int main(int argc, char **argv)
{
    static Game game;

    set_defaults(&game);
    read_options(&game, argc > 0 ? argv + 1 : argv);
    if (game.help)
        printf("%s\n%s\n", USAGE, COMMANDS);
    else
        run(&game);
    show_now("");
    return FINISHED;
}
