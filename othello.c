/* Othello for two people, by the Connect4and maintainers */
#define BOARD_SIZE 8

/* Build it with: gcc -ansi othello.c
 *
 *   1. Rules     is_valid_move, flip_pieces
 *   2. Display   display_board
 *   3. Input     get_move
 *   4. The game  the turns, the options, main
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
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAM "othello"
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

typedef struct {
    Position now;
    int moves[SQUARES];   /* the squares played so far, in order */
    char movers[SQUARES]; /* and who played each: passes are not listed */
    int move_count;
    const char *from; /* from here on, the options */
    int echo, color, help;
} Game;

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

/* ============================== 4. The game =============================== */

static const char USAGE[] =
    "Usage: othello [OPTION]...\n"
    "Othello for two people. Example: othello --standard --color\n\n"
    "  --standard     tournament rules: a move must flip, and reads like f5\n"
    "  --from MOVES   start after these moves of both sides\n"
    "  --echo         print the input after each prompt\n"
    "  --color        color the board\n"
    "  -h, --help     show this text\n";

static const char COMMANDS[] =
    "commands:\n"
    "  undo   take back your last move\n"
    "  score  count the pieces\n"
    "  quit   stop, and show how to resume the game\n"
    "  help   show this list";

static void show_help(const Game *game)
{
    printf("%s\nto move, ", COMMANDS);
    explain_notation(stdout, &game->now);
    putchar('\n');
}

static void undo(Game *game)
{
    int count = game->move_count - 1;

    if (count < 0) {
        puts("there is nothing to undo");
        return;
    }
    printf("the last move of player %c is undone\n", game->movers[count]);
    rewind_game(game, count);
    display_turn(game);
}

static void print_record(const Game *game)
{
    int i;

    puts("to resume this game, start " PROGRAM " with these options:");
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

static void play_game(Game *game)
{
    Reader in = open_reader(NULL, game->now.standard);

    puts("starting board:");
    display_turn(game);
    while (can_move(&game->now))
        human_turn(game, &in);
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
    if (is_option(args, "--from"))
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

int main(int argc, char **argv)
{
    static Game game;

    game.from = "";
    read_options(&game, argc > 0 ? argv + 1 : argv);
    if (game.help)
        printf("%s\n%s\n", USAGE, COMMANDS);
    else
        run(&game);
    show_now("");
    return FINISHED;
}
