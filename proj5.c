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

/* What --color sends to the terminal. Each style sets its own background, and
 * the marks differ in more than hue. */
#define FRAME "\033[0;44m"          /* blue */
#define HOLE "\033[0;40m"           /* black */
#define X_TOKEN "\033[1;31m"        /* red */
#define O_TOKEN "\033[1;33m"        /* yellow */
#define LAST_MOVE "\033[7m"         /* colors swapped */
#define WINNING "\033[0;1;4;30;47m" /* underlined, black on white */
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

/* The game is not const here because C89 cannot pass a const board on. */
static void paint_square(Game *game, int row, int column)
{
    char token = game->board[row][column];

    printf(FRAME " " HOLE "%s", token == 'X' ? X_TOKEN : O_TOKEN);
    if (is_last_move(game, row, column))
        fputs(LAST_MOVE, stdout);
    if (token != EMPTY && is_in_line(game->board, token, row, column))
        fputs(WINNING, stdout);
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

/* Turns bytes into characters, and characters into words. */
typedef struct {
    const char *source;       /* the rest of --from; NULL for standard input */
    int utf16;                /* the first byte of a UTF-16 file, or else 0 */
    long next;                /* the character that is up next, or EOF */
    char entry[WORD_MAX + 1]; /* the word that answered the last prompt */
} Reader;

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

/* In UTF-16 a character has two bytes, or four if it starts with D8 to DB. */
static long read_utf16(Reader *in, int first)
{
    int second = read_byte(in);
    long code =
        in->utf16 == 0xFE ? first * 256L + second : second * 256L + first;

    if (second == EOF)
        return first == EOF ? EOF : '?';
    if (code >= 0xD800 && code <= 0xDBFF)
        read_utf16(in, read_byte(in));
    return code;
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

/* ============================== 5. The game =============================== */

/* The first two are the defaults for X and for O. */
static const Player PLAYERS[] = {
    {"human", NULL}, {"random", computer_move}, {NULL, NULL}};

static const char USAGE[] =
    "Usage: " PROGRAM
    " [OPTION]...\n"
    "Play Connect-4. Example: " PROGRAM
    " -o human --color\n\n"
    "  -x PLAYER      who plays X and starts (default: human)\n"
    "  -o PLAYER      who plays O (default: random)\n"
    "                 PLAYER is human or random\n"
    "  --seed NUMBER  fix the computer's choices (0 to 4294967295)\n"
    "  --from MOVES   start after these moves of both sides\n"
    "  --echo         print the input after each prompt\n"
    "  --color        color the board\n"
    "  -h, --help     show this text\n";

static const char COMMANDS[] =
    "Commands:\n"
    "  undo   take back your last move\n"
    "  quit   stop, and show how to resume the game\n"
    "  help   show this list";

static void show_help(void)
{
    puts(COMMANDS);
    printf("To move, type the number under a column, such as %d.\n", N / 2);
    printf("Get %d in a line, across, down or diagonally, to win.\n", F);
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
            printf("-%c %s ", "xo"[side], game -> players[side] -> name);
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

/* Carries out a command. Returns 0 if the word is none. */
static int obey(Game *game, const char *word)
{
    if (strcmp(word, "quit") == 0)
        stop_early(game, FINISHED);
    else if (strcmp(word, "undo") == 0)
        undo(game);
    else if (strcmp(word, "help") == 0)
        show_help();
    else
        return 0;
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

/* Ends the program over a bad command line. */
static void reject(const char *cause, const char *argument)
{
    int i;

    fprintf(stderr, PROGRAM ": %s \"", cause);
    for (i = 0; i < WORD_MAX && argument[i] != '\0'; i++)
        fputc(printable(argument[i]), stderr);
    fputs("\" (try --help)\n", stderr);
    exit(BAD_USAGE);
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
