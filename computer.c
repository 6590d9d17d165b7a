/* Othello against the computer, by the Connect4and maintainers */
#define BOARD_SIZE 8

/* Build it with: gcc -ansi computer.c
 *
 *   1. Rules     is_valid_move, flip_pieces
 *   2. Display   display_board
 *   3. Input     get_move
 *   4. Players   computer_move
 *   5. The game  the turns, the options, main
 *
 * A section calls only those above it. The board is one array, row after row,
 * inside a border that stops every walk. With BOARD_SIZE 4:
 *
 *        column 0 1 2 3
 *             # # # # # #     squares  0 to  5
 *      row 0  # . . . . #              6 to 11    column 2, row 0 is square 9
 *          1  # . X O . #             12 to 17
 *          2  # . O X . #             18 to 23    to the right is square + 1,
 *          3  # . . . . #             24 to 29    below is square + WIDTH
 *             # # # # # #             30 to 35 */

#if BOARD_SIZE < 2
#error "BOARD_SIZE must be at least 2"
#endif

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define PROGRAM "computer"
#define SQUARES (BOARD_SIZE * BOARD_SIZE)
#define WIDTH (BOARD_SIZE + 2)
#define CELLS (WIDTH * WIDTH) /* the squares and the border */
#define MIDDLE (BOARD_SIZE / 2)
#define EMPTY '.'
#define BORDER '#'
#define OPPONENT(piece) ((char)('X' + 'O' - (piece)))
#define SIDE(piece) ((piece) == 'O') /* 0 for X and 1 for O */

enum { FINISHED, UNFINISHED, BAD_USAGE }; /* the exit statuses */

typedef struct {
    char board[CELLS];
    char turn;     /* 'X' or 'O' */
    char standard; /* are the tournament rules in force? */
    int pieces[2]; /* how many each side has on the board */
} Position;

typedef struct Game Game;

typedef struct {
    const char *name;
    int (*choose)(const Game *game); /* returns a square; NULL for a human */
    int depth; /* how many moves a search may look ahead */
    int slack; /* how much of its score it may give away */
} Player;

struct Game {
    Position now;
    int moves[SQUARES];   /* the squares played so far, in order */
    char movers[SQUARES]; /* and who played each: passes are not listed */
    int move_count;
    const char *from; /* from here on, the options */
    int echo, color, help;
    const Player *players[2]; /* of X and of O */
    unsigned long seed;
};

/* ================================ 1. Rules ================================ */

/* From a square to its eight neighbors. */
static const int STEPS[8] = {-WIDTH - 1, -WIDTH,    -WIDTH + 1, -1,
                             1,          WIDTH - 1, WIDTH,      WIDTH + 1};

/* Anywhere off the board is square 0, a corner of the border. */
static int square_at(long column, long row)
{
    if (column < 0 || column >= BOARD_SIZE || row < 0 || row >= BOARD_SIZE)
        return 0;
    return (int)((row + 1) * WIDTH + column + 1);
}

/* How many pieces would a piece on this square flip in one direction? */
static int count_run(const char *board, int square, int step, char piece)
{
    int length = 0;

    if (board[square + step] != OPPONENT(piece))
        return 0; /* by far the most common case, so it is settled first */
    for (square += step; board[square] == OPPONENT(piece); square += step)
        length++;
    return board[square] == piece ? length : 0;
}

/* Puts the piece on the square, flips every run that it closes, and returns
 * the number of flips. */
static int flip_pieces(char *board, int square, char piece)
{
    int i, n, flips = 0;

    for (i = 0; i < 8; i++)
        for (n = count_run(board, square, STEPS[i], piece); n > 0; n--) {
            board[square + n * STEPS[i]] = piece;
            flips++;
        }
    board[square] = piece;
    return flips;
}

/* The move must be valid. */
static void place_piece(Position *position, int square)
{
    int flips = flip_pieces(position->board, square, position->turn);

    position->pieces[SIDE(position->turn)] += 1 + flips;
    position->turn = OPPONENT(position->turn);
    position->pieces[SIDE(position->turn)] -= flips;
}

/* In some direction, a move must touch a piece. The assignment asks no more
 * than that, but in tournaments the move must flip. */
static int meets_rule(const Position *position, int square, int step)
{
    char neighbor = position->board[square + step];

    if (position->standard)
        return count_run(position->board, square, step, position->turn) > 0;
    return neighbor == 'X' || neighbor == 'O';
}

static int is_valid_move(const Position *position, int square)
{
    int i;

    if (position->board[square] != EMPTY)
        return 0;
    for (i = 0; i < 8; i++)
        if (meets_rule(position, square, STEPS[i]))
            return 1;
    return 0;
}

static int can_move(const Position *position)
{
    int square;

    for (square = 0; square < CELLS; square++)
        if (is_valid_move(position, square))
            return 1;
    return 0;
}

/* Empty squares count for the winner, and a tie shares them. */
static int final_score(const Position *position, char piece)
{
    int own = position->pieces[SIDE(piece)];
    int other = position->pieces[!SIDE(piece)];

    if (own == other)
        return SQUARES / 2;
    return own > other ? SQUARES - other : own;
}

static void set_up(Position *position)
{
    char *middle = position->board + square_at(MIDDLE - 1, MIDDLE - 1);
    int row;

    memset(position->board, BORDER, CELLS);
    for (row = 0; row < BOARD_SIZE; row++)
        memset(position->board + square_at(0, row), EMPTY, BOARD_SIZE);
    middle[0] = middle[WIDTH + 1] = position->standard ? 'O' : 'X';
    middle[1] = middle[WIDTH] = OPPONENT(middle[0]);
    position->pieces[0] = position->pieces[1] = 2;
    position->turn = 'X';
}

/* The move must be valid. An opponent who cannot reply passes at once, so the
 * game is over as soon as the player to move cannot. */
static void make_move(Game *game, int square)
{
    game->moves[game->move_count] = square;
    game->movers[game->move_count++] = game->now.turn;
    place_piece(&game->now, square);
    if (!can_move(&game->now))
        game->now.turn = OPPONENT(game->now.turn);
}

/* Starts afresh, and makes the first count moves again. */
static void rewind_game(Game *game, int count)
{
    set_up(&game->now);
    game->move_count = 0;
    while (game->move_count < count)
        make_move(game, game->moves[game->move_count]);
}

/* =============================== 2. Display =============================== */

/* What --color sends to the terminal. The board brings its own background, and
 * the mark differs in more than hue. */
#define CLOTH "\033[0;30;42m"   /* black on green */
#define X_PIECE "\033[1;37;40m" /* on black */
#define O_PIECE "\033[30;47m"   /* on white */
#define LAST_MOVE "\033[4;31m"  /* underlined, red */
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

static void print_spaces(int count)
{
    for (; count > 0; count--)
        putchar(' ');
}

static void print_move(FILE *out, const Position *position, int square)
{
    int column = square % WIDTH - 1, row = square / WIDTH - 1;

    if (position->standard)
        fprintf(out, "%c%d", 'a' + column, row + 1);
    else
        fprintf(out, "%d %d", column, row);
}

static void paint(const Game *game, const char *style)
{
    if (game->color)
        fputs(style, stdout);
}

static void display_square(const Game *game, int square, int width)
{
    char piece = game->now.board[square];
    int marked = game->now.standard && is_valid_move(&game->now, square);

    paint(game, CLOTH);
    print_spaces(width);
    if (piece != EMPTY)
        paint(game, piece == 'X' ? X_PIECE : O_PIECE);
    if (game->move_count > 0 && square == game->moves[game->move_count - 1])
        paint(game, LAST_MOVE);
    putchar(marked ? '*' : piece);
}

static void display_row(const Game *game, int row, int width)
{
    int column;

    for (column = 0; column < BOARD_SIZE; column++)
        display_square(game, square_at(column, row), width);
    paint(game, CLOTH " " PLAIN);
    putchar('\n');
}

static void display_column_labels(const Position *position, int width)
{
    int column;

    print_spaces(1 + width);
    for (column = 0; column < BOARD_SIZE; column++)
        if (position->standard)
            printf(" %*c", width, 'a' + column);
        else
            printf(" %*d", width, column);
    putchar('\n');
}

static void display_board(const Game *game)
{
    int row, first_label = game->now.standard ? 1 : 0;
    int width = count_digits(first_label + BOARD_SIZE - 1);

    putchar('\n');
    display_column_labels(&game->now, width);
    for (row = 0; row < BOARD_SIZE; row++) {
        printf(" %*d", width, first_label + row);
        display_row(game, row, width);
    }
    putchar('\n');
}

/* Where the same player moves again, the other one has passed. */
static void display_turn(const Game *game)
{
    int last = game->move_count - 1;

    display_board(game);
    if (last >= 0 && game->movers[last] == game->now.turn &&
        can_move(&game->now))
        printf("player %c has no move and passes\n", OPPONENT(game->now.turn));
}

static const char *prompt_for(const Position *position)
{
    return position->turn == 'X' ? "player X moves: " : "player O moves: ";
}

static void announce_result(const Position *position)
{
    int x = final_score(position, 'X'), o = final_score(position, 'O');

    printf("final score: X %d, O %d\n", x, o);
    if (x == o)
        puts("the game is a tie");
    else
        printf("player %c wins!\n", x > o ? 'X' : 'O');
}

/* ================================ 3. Input ================================ */

#define SEPARATORS " ,;\"()"
#define DIGITS "0123456789"
#define DIGITS_MAX 20     /* a longer number is cut short */
#define WORD_MAX 48       /* and so is a longer word */
#define START_MARK 0xFEFF /* the byte order mark, which may start a file */
#define NOT_A_MOVE 1      /* like square 0 on the border, so never valid */

/* The one reader behind typed moves, piped moves and --from. */
typedef struct {
    const char *source;      /* the rest of --from; NULL for standard input */
    int utf16;               /* the first byte of a UTF-16 file, or else 0 */
    long next;               /* the character that is up next, or EOF */
    int standard;            /* is this a tournament transcript? */
    char word[WORD_MAX + 1]; /* read, but not yet taken */
    char entry[2 * WORD_MAX + 2]; /* the words that answered the last prompt */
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

/* Moves the first characters of in->word to the end of in->entry. */
static void take(Reader *in, size_t length)
{
    sprintf(in->entry + strlen(in->entry), "%.*s", (int)length, in->word);
    memmove(in->word, in->word + length, strlen(in->word + length) + 1);
}

static void take_word(Reader *in)
{
    fill_word(in, in->word);
    if (in->entry[0] != '\0' && in->word[0] != '\0')
        strcat(in->entry, " ");
    take(in, strlen(in->word));
}

/* ------------------------- Tournament transcripts ------------------------- */

/* How many characters at the start of text fit the pattern, in which A stands
 * for a letter and 9 for a number? None, unless all of the pattern fits. */
static size_t match(const char *text, const char *pattern)
{
    size_t n = 0;

    for (; *pattern != '\0'; pattern++)
        if (*pattern == '9' && isdigit((int)text[n]))
            n += strspn(text + n, DIGITS);
        else if (*pattern == 'A' ? islower((int)text[n]) : text[n] == *pattern)
            n++;
        else
            return 0;
    return n;
}

/* The items of a transcript: moves, move numbers, results and pass marks. */
static size_t match_item(const char *text)
{
    static const char *const ITEMS[] = {
        "A9", "9...", "9.", "9:", "9-9", "pass", "pa", "--"};
    size_t i, length = 0;

    for (i = 0; i < sizeof ITEMS / sizeof ITEMS[0] && length == 0; i++)
        length = match(text, ITEMS[i]);
    return length;
}

/* Items may run together, as in f5d6, but f5x is not f5. */
static size_t item_length(const char *word)
{
    size_t length = match_item(word);

    return word[length] == '\0' || match_item(word + length) > 0 ? length : 0;
}

/* Skips the rest of a tag such as [Event "Final"]. */
static void skip_tag(Reader *in)
{
    int quoted = 0, closed = strchr(in->word, ']') != NULL;

    for (; !closed && !at_line_end(in); advance(in)) {
        quoted ^= in->next == '"';
        closed = !quoted && in->next == ']';
    }
    in->word[0] = '\0';
}

/* Takes the next move of a transcript, unless something else is in the way. */
static void take_square(Reader *in)
{
    do {
        in->entry[0] = '\0';
        for (fill_word(in, in->word); match(in->word, "[AA");
             fill_word(in, in->word))
            skip_tag(in);
        take(in, item_length(in->word));
    } while (in->entry[0] != '\0' && !match(in->entry, "A9"));
}

/* -------------------------- From words to moves --------------------------- */

/* Takes a word of this line, and a second after a number. Was there any? */
static int read_entry(Reader *in)
{
    in->entry[0] = '\0';
    if (in->standard)
        take_square(in);
    if (in->entry[0] == '\0')
        take_word(in);
    if (is_number(in->entry))
        take_word(in);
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

static Reader open_reader(const char *source, int standard)
{
    Reader in = {0};

    in.source = source;
    in.standard = standard;
    in.next = START_MARK;
    return in;
}

/* Returns the square that was named, as in f5 or in 2 0, or NOT_A_MOVE. */
static int parse_move(const Reader *in)
{
    const char *entry = in->entry, *space = strchr(entry, ' ');

    if (in->standard && match(entry, "A9") && is_number(entry + 1))
        return square_at(entry[0] - 'a', strtol(entry + 1, NULL, 10) - 1);
    if (!in->standard && space != NULL && is_number(space + 1))
        return square_at(strtol(entry, NULL, 10), strtol(space, NULL, 10));
    return NOT_A_MOVE;
}

/* Asks once. Where the answer is NOT_A_MOVE, in->entry may hold a command. */
static int get_move(const Game *game, Reader *in)
{
    ask(in, prompt_for(&game->now), game->echo);
    return parse_move(in);
}

/* The example is a valid first move on any board, under both sets of rules. */
static void explain_notation(FILE *out, const Position *position)
{
    fputs("type column, then row, as in ", out);
    print_move(out, position, square_at(MIDDLE, MIDDLE) + 1);
}

static const char *objection(const Position *position, const char *entry,
                             int move)
{
    if (move == NOT_A_MOVE && !position->standard && match(entry, "A9"))
        return "needs --standard; ";
    if (move == NOT_A_MOVE)
        return "is not a move; ";
    if (position->board[move] == BORDER)
        return "is off the board";
    if (position->board[move] != EMPTY)
        return "is taken";
    return position->standard ? "flips no piece" : "is not next to a piece";
}

static void explain_refusal(FILE *out, const Position *position,
                            const char *entry, int move)
{
    fprintf(out, "\"%s\" %s", entry, objection(position, entry, move));
    if (move == NOT_A_MOVE)
        explain_notation(out, position);
}

/* What follows a word that makes no sense cannot be trusted either. */
static void refuse(const Position *position, Reader *in, int move)
{
    printf("invalid move: ");
    explain_refusal(stdout, position, in->entry, move);
    if (move == NOT_A_MOVE) {
        printf(", or help");
        skip_line(in);
    }
    putchar('\n');
}

/* =============================== 4. Players =============================== */

#define LOW_32_BITS 0xFFFFFFFFUL

static int count_flips(const Position *position, int square)
{
    int i, flips = 0;

    for (i = 0; i < 8; i++)
        flips += count_run(position->board, square, STEPS[i], position->turn);
    return flips;
}

/* The assignment's computer: the most flips, and the first among equals. */
static int computer_move(const Game *game)
{
    int square, best = 0, most = -1;

    for (square = 0; square < CELLS; square++)
        if (is_valid_move(&game->now, square) &&
            count_flips(&game->now, square) > most) {
            most = count_flips(&game->now, square);
            best = square;
        }
    return best;
}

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

/* Each valid move is equally likely. */
static int random_move(const Game *game)
{
    int valid[SQUARES] = {0};
    int square;
    unsigned long count = 0;

    for (square = 0; square < CELLS; square++)
        if (is_valid_move(&game->now, square))
            valid[count++] = square;
    return valid[roll_dice(game) % count];
}

/* -------------------------------- The search --------------------------------
 * Serves easy, medium, hard and hint. The assignment needs none of it, so you
 * may skip to section 5.
 *
 * A score says by how much the player to move will win, and the other player's
 * score is its negative. A position is worth as much as its best move
 * (minimax). Where the search stops short of the end, it estimates.
 *
 * The search only ever asks: can the player to move reach this goal? One move
 * that does is enough, and the rest need no look (alpha-beta). So a result that
 * reaches the goal means "at least this", and any other "at most this". */

#define PIECE 2                   /* the score for a lead of one piece */
#define PERFECT (PIECE * SQUARES) /* for the whole board; never an estimate */
#define STUCK INT_MIN             /* in place of a score: there is no move */
#define UNPROVED INT_MAX
#define TABLE_SIZE (24000000L / (CELLS + 28) + 1) /* about 24 MB */

/* For one move. Each position costs about as much as it has empty squares. */
#define BUDGET 45000000L

/* With more empty squares than this, a search to the end is a long shot. */
#define PROOF_RANGE(standard) ((standard) ? 20 : 15)

/* Looking depth moves ahead showed that the score is from low to high. */
typedef struct {
    int depth, low, high;
} Bounds;

/* Many orders of moves lead to one position, so a table remembers it. It is
 * stored whole, so that one position is never mistaken for another. */
typedef struct {
    Position position;
    int best; /* the square that last reached a goal, or 0 */
    Bounds bounds;
} Entry;

typedef struct {
    int squares[SQUARES], count;
    long ranks[SQUARES];
} Moves;

typedef struct {
    int empty;            /* how many squares are free */
    int next[CELLS];      /* and which: a ring that starts and ends at 0 */
    int previous[CELLS];  /* the same ring backward */
    long merit[2][CELLS]; /* how well each move has done so far */
    char taste[CELLS];    /* a move counts for 0 or 1 more here, by chance */
    Moves choices;        /* the moves of the real position */
    Bounds result;        /* and its score */
    long budget;          /* what is left of it */
    Entry table[TABLE_SIZE];
} Search;

typedef struct {
    int move;
    int margin; /* for the player to move, with best play; or UNPROVED */
} Advice;

/* The square keeps its own links, so that relink_square can put it back. */
static void unlink_square(Search *s, int square)
{
    s->next[s->previous[square]] = s->next[square];
    s->previous[s->next[square]] = s->previous[square];
    s->empty--;
}

static void relink_square(Search *s, int square)
{
    s->next[s->previous[square]] = s->previous[s->next[square]] = square;
    s->empty++;
}

static int final_margin(const Position *position)
{
    return PIECE * (final_score(position, position->turn) -
                    final_score(position, OPPONENT(position->turn)));
}

/* ------------------------- The search: estimating ------------------------- */

/* An empty square is an asset for each of the other's pieces around it, which
 * may make it a move one day, and more so if it is a move that flips now. */
static int rate_square(const char *board, int square, char piece, int weight)
{
    int i, contacts = 0, flips = 0;

    for (i = 0; i < 8; i++)
        if (board[square + STEPS[i]] == OPPONENT(piece)) {
            contacts++;
            flips = flips || count_run(board, square, STEPS[i], piece) > 0;
        }
    return contacts + weight * flips;
}

/* Whoever has many moves to choose from is seldom forced into a bad one. */
static int rate_mobility(Search *s, const char *board, char piece, int weight)
{
    int square, sum = 0;

    s->budget -= s->empty;
    for (square = s->next[0]; square != 0; square = s->next[square])
        sum += rate_square(board, square, piece, weight + s->taste[square]);
    return sum;
}

/* 1 for a piece of one's own, -1 for one of the other's, and otherwise 0. */
static int sign_of(char symbol, char piece)
{
    return (symbol == piece) - (symbol == OPPONENT(piece));
}

/* A corner never flips, and neither does a run along the edge from it. A lone
 * piece beside an empty corner tends to give that corner away. */
static int rate_edge(const char *corner, int step, char piece)
{
    int length = 1;

    if (*corner == EMPTY && corner[step] != corner[2 * step])
        return -14 * sign_of(corner[step], piece);
    while (corner[length * step] == *corner)
        length++;
    return (8 + 2 * length) * sign_of(*corner, piece);
}

/* Corners are numbered in reading order. A piece diagonally next to an empty
 * one is the worst of all. */
static int rate_corner(const char *board, int number, char piece)
{
    int right = number % 2, low = number / 2, last = BOARD_SIZE - 1;
    int across = right ? -1 : 1, down = low ? -WIDTH : WIDTH;
    const char *corner = board + square_at(right ? last : 0, low ? last : 0);
    int sum = rate_edge(corner, across, piece) + rate_edge(corner, down, piece);

    if (*corner == EMPTY)
        sum -= 20 * sign_of(corner[across + down], piece);
    return sum;
}

/* Pieces flip too easily to count before the end, unless there are so few that
 * all may be lost. */
static int rate_player(Search *s, const Position *position, char piece)
{
    int count = position->pieces[SIDE(piece)];

    return rate_mobility(s, position->board, piece, 2) -
           100 / (1 + count * count);
}

static int estimate(Search *s, const Position *position)
{
    int i, sum = rate_player(s, position, position->turn) -
                 rate_player(s, position, OPPONENT(position->turn));

    for (i = 0; i < 4; i++)
        sum += rate_corner(position->board, i, position->turn);
    if (abs(sum) >= PERFECT)
        return sum > 0 ? PERFECT - 1 : 1 - PERFECT;
    return sum;
}

/* --------------------- The search: which move first? ---------------------- */

/* A move promises much if it leaves the other player little. */
static long promise(Search *s, const Position *position, int square)
{
    Position after = *position;

    place_piece(&after, square);
    return s->merit[SIDE(position->turn)][square] -
           100L * rate_mobility(s, after.board, after.turn, 5);
}

/* Keeps the moves in order, the highest rank first. */
static void insert_move(Moves *moves, int square, long rank)
{
    int i;

    for (i = moves->count++; i > 0 && moves->ranks[i - 1] < rank; i--) {
        moves->squares[i] = moves->squares[i - 1];
        moves->ranks[i] = moves->ranks[i - 1];
    }
    moves->squares[i] = square;
    moves->ranks[i] = rank;
}

/* The sooner a good move is tried, the more is left unsearched. */
static void list_moves(Search *s, const Position *position, Moves *moves,
                       int favorite)
{
    int square;

    moves->count = 0;
    for (square = s->next[0]; square != 0; square = s->next[square])
        if (square == favorite)
            insert_move(moves, square, LONG_MAX);
        else if (is_valid_move(position, square))
            insert_move(moves, square, promise(s, position, square));
}

/* Move i reached the goal. It goes to the front, and takes merit from each one
 * that was tried in vain before it. */
static void promote(long *merit, Moves *moves, int i, int depth)
{
    int square = moves->squares[i];

    for (; i > 0; i--) {
        moves->squares[i] = moves->squares[i - 1];
        merit[moves->squares[i]] -= depth;
        merit[square] += depth;
    }
    moves->squares[0] = square;
}

/* ----------------------- The search: looking ahead ------------------------ */

static int search(Search *s, const Position *position, int depth, int goal);

/* We reach the goal if the other player cannot reach 1 - goal. */
static int try_move(Search *s, const Position *position, int square, int depth,
                    int goal)
{
    Position after = *position;
    int score;

    place_piece(&after, square);
    unlink_square(s, square);
    score = -search(s, &after, depth - 1, 1 - goal);
    relink_square(s, square);
    return s->budget > 0 ? score : -PERFECT;
}

static int try_moves(Search *s, const Position *position, Moves *moves,
                     int depth, int goal)
{
    int i, best = STUCK;

    for (i = 0; i < moves->count && best < goal; i++) {
        int score = try_move(s, position, moves->squares[i], depth, goal);

        best = score > best ? score : best;
    }
    if (best >= goal)
        promote(s->merit[SIDE(position->turn)], moves, i - 1, depth);
    return best;
}

/* In the last few moves, sorting and remembering cost more than they save. */
static int search_plainly(Search *s, const Position *position, int depth,
                          int goal)
{
    int square, best = STUCK;

    for (square = s->next[0]; square && best < goal; square = s->next[square])
        if (is_valid_move(position, square)) {
            int score = try_move(s, position, square, depth, goal);

            best = score > best ? score : best;
        }
    return best;
}

/* What a shallower look found does not count. */
static void require_depth(Bounds *bounds, int depth)
{
    if (bounds->depth < depth) {
        bounds->low = -PERFECT;
        bounds->high = PERFECT;
    }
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
static Entry *find_slot(Search *s, const Position *position)
{
    unsigned long hash = 0;
    int square;

    for (square = WIDTH; square < CELLS - WIDTH; square++)
        hash = hash * 33 + (unsigned long)position->board[square];
    return &s->table[scramble(hash) % TABLE_SIZE];
}

/* What is known about the position, which may be nothing. */
static Entry recall(const Entry *slot, const Position *position, int depth)
{
    Entry entry = *slot;

    if (entry.position.turn != position->turn ||
        memcmp(entry.position.board, position->board, CELLS) != 0)
        entry.best = entry.bounds.depth = 0;
    entry.position = *position;
    require_depth(&entry.bounds, depth);
    return entry;
}

/* Tries the moves of the entry's position, and notes what that shows. */
static void update_entry(Search *s, Entry *entry, int goal)
{
    Moves moves;
    int score;

    list_moves(s, &entry->position, &moves, entry->best);
    score = try_moves(s, &entry->position, &moves, entry->bounds.depth, goal);
    narrow(&entry->bounds, score, goal);
    entry->best = score >= goal ? moves.squares[0] : 0;
}

static int search_with_table(Search *s, const Position *position, int depth,
                             int goal)
{
    Entry *slot = find_slot(s, position), entry = recall(slot, position, depth);

    if (entry.bounds.low < goal && entry.bounds.high >= goal) {
        update_entry(s, &entry, goal);
        *slot = entry;
    }
    return entry.bounds.low >= goal ? entry.bounds.low : entry.bounds.high;
}

/* The player to move cannot. If the other cannot either, the game is over. */
static int pass(Search *s, const Position *position, int depth, int goal)
{
    Position after = *position;
    int square;

    after.turn = OPPONENT(after.turn);
    for (square = s->next[0]; square != 0; square = s->next[square])
        if (is_valid_move(&after, square))
            return -search(s, &after, depth, 1 - goal);
    return final_margin(position);
}

static int search(Search *s, const Position *position, int depth, int goal)
{
    int score, plainly = depth == 1 || s->empty <= 6;

    s->budget -= 2 + s->empty;
    if (s->empty == 0 || s->budget <= 0)
        return final_margin(position);
    if (depth == 0)
        return estimate(s, position);
    score = plainly ? search_plainly(s, position, depth, goal)
                    : search_with_table(s, position, depth, goal);
    return score == STUCK ? pass(s, position, depth, goal) : score;
}

/* ---------------------- The search: choosing a move ----------------------- */

/* Asks about one goal after another, starting at the guess, until the bounds
 * meet or the budget ends. The best move so far is always the first. */
static int close_in(Search *s, const Position *position, int depth, int guess)
{
    require_depth(&s->result, depth);
    while (s->result.low < s->result.high && s->budget > 0) {
        int goal = guess > s->result.low ? guess : s->result.low + 1;

        guess = try_moves(s, position, &s->choices, depth, goal);
        if (s->budget > 0)
            narrow(&s->result, guess, goal);
    }
    return guess;
}

/* Looks ever deeper, since each look sorts the moves for the next. Where a
 * search to the end may succeed it gets most of the budget, and its first goal
 * is simply to win. */
static void deepen(Search *s, const Position *position, int limit)
{
    long reserve =
        s->empty <= PROOF_RANGE(position->standard) ? BUDGET - BUDGET / 50 : 0;
    int depth = 1, guess = 0;

    s->budget = BUDGET;
    while (depth <= limit && depth < s->empty && s->budget > reserve &&
           abs(guess) < PERFECT)
        guess = close_in(s, position, depth++, guess);
    if (limit >= s->empty && abs(guess) < PERFECT)
        close_in(s, position, s->empty, 1);
}

/* Lets the dice choose among the moves that are within slack of the best. */
static int pick_move(Search *s, const Game *game, int slack)
{
    int i, first = (int)(roll_dice(game) / 4), goal = s->result.low - slack;

    for (i = first; i < first + s->choices.count && s->budget > 0; i++) {
        int square = s->choices.squares[i % s->choices.count];
        int score = try_move(s, &game->now, square, s->result.depth, goal);

        if (score >= goal && s->budget > 0)
            return square;
    }
    return s->choices.squares[0];
}

/* The dice give each search a taste of its own, which decides among moves that
 * look alike. */
static void set_up_search(Search *s, const Position *position,
                          unsigned long dice)
{
    int square;

    memset(s, 0, sizeof *s);
    for (square = 0; square < CELLS; square++)
        if (position->board[square] == EMPTY) {
            s->previous[square] = s->previous[0];
            relink_square(s, square);
            dice = scramble(dice + 1);
            s->taste[square] = (char)(dice % 2);
        }
}

/* A score is proved if no estimate went into it. None is ever PERFECT. */
static int is_proved(const Search *s)
{
    return s->result.low == s->result.high &&
           (s->result.depth == s->empty || abs(s->result.low) == PERFECT);
}

static Advice think(const Game *game, const Player *player)
{
    static Search s; /* too large for the stack */
    Advice advice;

    set_up_search(&s, &game->now, roll_dice(game));
    list_moves(&s, &game->now, &s.choices, 0);
    deepen(&s, &game->now, player->depth);
    advice.margin = is_proved(&s) ? s.result.low / PIECE : UNPROVED;
    advice.move = pick_move(&s, game, player->slack);
    return advice;
}

static int search_move(const Game *game)
{
    return think(game, game->players[SIDE(game->now.turn)]).move;
}

/* ============================== 5. The game =============================== */

/* The first two are the defaults for X and for O. */
static const Player PLAYERS[] = {{"human", NULL, 0, 0},
                                 {"greedy", computer_move, 0, 0},
                                 {"random", random_move, 0, 0},
                                 {"easy", search_move, 2, 20},
                                 {"medium", search_move, 4, 0},
                                 {"hard", search_move, SQUARES, 0},
                                 {NULL, NULL, 0, 0}};
static const Player *const HARD = &PLAYERS[5];

static const char USAGE[] =
    "Usage: computer [OPTION]...\n"
    "Play Othello. Example: computer --standard -o hard --color\n\n"
    "  -x PLAYER      who plays X and starts (default: human)\n"
    "  -o PLAYER      who plays O (default: greedy)\n"
    "                 PLAYER is human, random, greedy, easy, medium or hard\n"
    "  --seed NUMBER  fix the computer's choices (0 to 4294967295)\n";

static const char OPTIONS[] =
    "  --standard     tournament rules: a move must flip, and reads like f5\n"
    "  --from MOVES   start after these moves of both sides\n"
    "  --echo         print the input after each prompt\n"
    "  --color        color the board\n"
    "  -h, --help     show this text\n";

static const char COMMANDS[] =
    "commands:\n"
    "  undo   take back your last move\n"
    "  score  count the pieces\n"
    "  hint   suggest a move, and say who wins if that can be proved\n"
    "  quit   stop, and show how to resume the game\n"
    "  help   show this list";

static void show_help(const Game *game)
{
    printf("%s\nto move, ", COMMANDS);
    explain_notation(stdout, &game->now);
    putchar('\n');
}

static void show_hint(const Game *game)
{
    Advice advice = think(game, HARD);
    char winner = advice.margin > 0 ? game->now.turn : OPPONENT(game->now.turn);

    printf("hint: ");
    print_move(stdout, &game->now, advice.move);
    if (advice.margin == 0)
        printf(" (with best play, it is a tie)");
    else if (advice.margin != UNPROVED)
        printf(" (with best play, %c wins by %d)", winner, abs(advice.margin));
    putchar('\n');
}

/* How many moves came before the last one of a human? -1 if there is none. */
static int last_human_turn(const Game *game)
{
    int count = game->move_count - 1;

    while (count >= 0 &&
           game->players[SIDE(game->movers[count])]->choose != NULL)
        count--;
    return count;
}

static void undo(Game *game)
{
    int count = last_human_turn(game);

    if (count < 0) {
        puts("there is nothing to undo");
        return;
    }
    printf("the last move of player %c is undone\n", game->movers[count]);
    rewind_game(game, count);
    display_turn(game);
}

static void print_players(const Game *game)
{
    int side;

    for (side = 0; side < 2; side++)
        if (game->players[side] != &PLAYERS[side])
            printf("-%c %s ", side == 0 ? 'x' : 'o', game->players[side]->name);
}

static void print_record(const Game *game)
{
    int i;

    puts("to resume this game, start " PROGRAM " with these options:");
    print_players(game);
    printf("%s--from \"", game->now.standard ? "--standard " : "");
    for (i = 0; i < game->move_count; i++) {
        print_move(stdout, &game->now, game->moves[i]);
        fputs(i + 1 < game->move_count ? " " : "\"\n", stdout);
    }
}

static void stop_early(const Game *game, int status)
{
    puts(status == FINISHED ? "goodbye"
                            : "the input ended before the game did");
    if (game->move_count > 0)
        print_record(game);
    show_now("");
    exit(status);
}

/* Carries out a command that changes nothing. Returns 0 if the word is none. */
static int inform(const Game *game, const char *word)
{
    if (strcmp(word, "help") == 0)
        show_help(game);
    else if (strcmp(word, "score") == 0)
        printf("score: X %d, O %d\n", game->now.pieces[0], game->now.pieces[1]);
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

static void human_turn(Game *game, Reader *in)
{
    int move = get_move(game, in);

    if (is_valid_move(&game->now, move)) {
        make_move(game, move);
        display_turn(game);
    } else if (in->entry[0] == '\0') {
        stop_early(game, UNFINISHED);
    } else if (!obey(game, in->entry)) {
        refuse(&game->now, in, move);
    }
}

static void computer_turn(Game *game)
{
    int move;

    show_now(prompt_for(&game->now));
    move = game->players[SIDE(game->now.turn)]->choose(game);
    print_move(stdout, &game->now, move);
    putchar('\n');
    make_move(game, move);
    display_turn(game);
}

static void play_game(Game *game)
{
    Reader in = open_reader(NULL, game->now.standard);

    puts("starting board:");
    display_turn(game);
    while (can_move(&game->now))
        if (game->players[SIDE(game->now.turn)]->choose == NULL)
            human_turn(game, &in);
        else
            computer_turn(game);
    announce_result(&game->now);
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
    if (can_move(&game->now))
        explain_refusal(stderr, &game->now, entry, move);
    else
        fprintf(stderr, "\"%s\" comes after the game is over", entry);
    fputc('\n', stderr);
    exit(BAD_USAGE);
}

static void replay(Game *game, const char *moves)
{
    Reader in = open_reader(moves, game->now.standard);

    while (find_entry(&in, "")) {
        int move = parse_move(&in);

        if (!is_valid_move(&game->now, move))
            reject_move(game, in.entry, move);
        make_move(game, move);
    }
}

static void run(Game *game)
{
    if (game->now.standard && BOARD_SIZE > 26)
        reject("a BOARD_SIZE above 26 has too many columns for", "--standard");
    set_up(&game->now);
    replay(game, game->from);
    play_game(game);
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
    if (strcmp(argument, "--standard") == 0)
        return game->now.standard = 1;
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
        printf("%s%s\n%s\n", USAGE, OPTIONS, COMMANDS);
    else
        run(&game);
    show_now("");
    return FINISHED;
}
