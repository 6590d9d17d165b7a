/* Othello for two people, by the Connect4and maintainers */
#define BOARD_SIZE 8
#define APPENDICES 1 /* 0 builds only the assignment, which ends with main */

/* Build it with: gcc -ansi othello.c
 *
 *   1. Rules     is_valid_move, flip_pieces          column  0 1 2 3
 *   2. Display   display_board                        row 0  . . . .
 *   3. Players   get_move                                 1  . X O .
 *   4. The game  play_game, main                          2  . O X .
 *                                                         3  . . . . */

#if BOARD_SIZE < 2 || BOARD_SIZE > 1000
#error "BOARD_SIZE must be at least 2 and at most 1000"
#endif

#include <stdio.h>
#include <stdlib.h>

#define SQUARES (BOARD_SIZE * BOARD_SIZE)
#define MIDDLE (BOARD_SIZE / 2)
#define EMPTY '.'
#define OFF_BOARD '#'
#define WORD_MAX 48 /* a longer word is cut short, as %48s tells scanf */

typedef struct {
    int column, row;
} Square;

typedef struct {
    char board[BOARD_SIZE][BOARD_SIZE]; /* board[row][column] */
    char turn;                          /* who is to move: 'X' or 'O' */
    int move_count;                     /* how many moves have been made */
    Square moves[SQUARES];              /* in order, for the APPENDICES */
} Game;

/* ================================ 1. Rules ================================ */

/* One step in each of the eight directions. */
static const Square STEPS[8] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                {1, 0},   {-1, 1}, {0, 1},  {1, 1}};

static char opponent(char piece)
{
    return piece == 'X' ? 'O' : 'X';
}

/* Where so many steps in one direction lead. It may be off the board. */
static Square walk(Square square, int direction, int steps)
{
    square.column += steps * STEPS[direction].column;
    square.row += steps * STEPS[direction].row;
    return square;
}

/* 'X', 'O', EMPTY or OFF_BOARD. */
static char piece_at(const Game *game, Square square)
{
    if (square.column < 0 || square.column >= BOARD_SIZE || square.row < 0 ||
        square.row >= BOARD_SIZE)
        return OFF_BOARD;
    return game->board[square.row][square.column];
}

static void put_piece(Game *game, Square square)
{
    game->board[square.row][square.column] = game->turn;
}

/* How many pieces would a move on this square flip in one direction? They are
 * an unbroken run of the opponent's that ends at one of the mover's. */
static int count_run(const Game *game, Square square, int direction)
{
    int n = 1;

    while (piece_at(game, walk(square, direction, n)) == opponent(game->turn))
        n++;
    return piece_at(game, walk(square, direction, n)) == game->turn ? n - 1 : 0;
}

static void flip_pieces(Game *game, Square square)
{
    int direction, n;

    for (direction = 0; direction < 8; direction++)
        for (n = count_run(game, square, direction); n > 0; n--)
            put_piece(game, walk(square, direction, n));
}

static int is_next_to_piece(const Game *game, Square square)
{
    int direction;

    for (direction = 0; direction < 8; direction++) {
        char neighbor = piece_at(game, walk(square, direction, 1));

        if (neighbor == 'X' || neighbor == 'O')
            return 1;
    }
    return 0;
}

static int is_valid_move(const Game *game, Square square)
{
    return piece_at(game, square) == EMPTY && is_next_to_piece(game, square);
}

/* The move must be valid. */
static void make_move(Game *game, Square square)
{
    put_piece(game, square);
    flip_pieces(game, square);
    game->moves[game->move_count] = square; /* for the APPENDICES */
    game->move_count++;
    game->turn = opponent(game->turn);
}

static int count_pieces(const Game *game, char piece)
{
    int row, column, count = 0;

    for (row = 0; row < BOARD_SIZE; row++)
        for (column = 0; column < BOARD_SIZE; column++)
            if (game->board[row][column] == piece)
                count++;
    return count;
}

static void clear_board(Game *game)
{
    int row, column;

    for (row = 0; row < BOARD_SIZE; row++)
        for (column = 0; column < BOARD_SIZE; column++)
            game->board[row][column] = EMPTY;
}

static void set_up(Game *game)
{
    clear_board(game);
    game->board[MIDDLE - 1][MIDDLE - 1] = 'X';
    game->board[MIDDLE - 1][MIDDLE] = 'O';
    game->board[MIDDLE][MIDDLE - 1] = 'O';
    game->board[MIDDLE][MIDDLE] = 'X';
    game->turn = 'X';
    game->move_count = 0;
}

/* =============================== 2. Display =============================== */

static int count_digits(int number)
{
    int digits;

    for (digits = 1; number >= 10; digits++)
        number /= 10;
    return digits;
}

/* A * in a format takes its width from the arguments. */
static void display_row(const Game *game, int row, int width)
{
    int column;

    printf(" %*d", width, row);
    for (column = 0; column < BOARD_SIZE; column++)
        printf(" %*c", width, game->board[row][column]);
    putchar('\n');
}

static void display_board(const Game *game)
{
    int column, row, width = count_digits(BOARD_SIZE - 1);

    printf("\n %*s", width, "");
    for (column = 0; column < BOARD_SIZE; column++)
        printf(" %*d", width, column);
    putchar('\n');
    for (row = 0; row < BOARD_SIZE; row++)
        display_row(game, row, width);
    putchar('\n');
}

static void announce_result(int x_score, int o_score)
{
    printf("final score: X %d, O %d\n", x_score, o_score);
    if (x_score == o_score)
        puts("the game is a tie");
    else
        printf("player %c wins!\n", x_score > o_score ? 'X' : 'O');
}

/* =============================== 3. Players =============================== */

/* Is the word a whole number? scanf("%d") would take 3x for 3, and might wrap
 * 4294967299 around to 3. Here such a number becomes -1, off the board. */
static int parse_number(const char word[], int *number)
{
    char *end;
    long value = strtol(word, &end, 10);

    *number = value >= 0 && value <= BOARD_SIZE ? (int)value : -1;
    return end > word && *end == '\0' && end - word < WORD_MAX;
}

/* What is wrong with a move that is not valid. */
static const char *why_invalid(const Game *game, Square square)
{
    if (piece_at(game, square) == OFF_BOARD)
        return "is off the board";
    if (piece_at(game, square) != EMPTY)
        return "is taken";
    return "is not next to a piece";
}

#if APPENDICES /* they bring a scan_move that also knows the commands */
static int scan_move(Game *game, Square *move);
#else
/* Reads the next word, on whatever line it stands. Is it a number? */
static int scan_number(char word[], int *number)
{
    if (scanf("%48s", word) != 1) {
        puts("\nthe input ended before the game did");
        exit(EXIT_FAILURE);
    }
    return parse_number(word, number);
}

/* Drops the rest of the line too, so that "Game 1" does not play a 1. */
static void refuse_line(void)
{
    int c = getchar();

    while (c != '\n' && c != EOF)
        c = getchar();
    puts("invalid move: type two numbers: column, then row");
}

/* Reads a move. Returns 1 if it is valid, and otherwise says what is wrong. */
static int scan_move(Game *game, Square *move)
{
    char column[WORD_MAX + 1], row[WORD_MAX + 1];

    if (!scan_number(column, &move->column) || !scan_number(row, &move->row))
        refuse_line();
    else if (is_valid_move(game, *move))
        return 1;
    else
        printf("invalid move: \"%s %s\" %s\n", column, row,
               why_invalid(game, *move));
    return 0;
}
#endif /* APPENDICES */

/* Asks until the move is valid. */
static Square get_move(Game *game)
{
    Square move = {0, 0};

    do {
        printf("player %c moves: ", game->turn);
        fflush(stdout); /* or the prompt might wait for the end of its line */
    } while (!scan_move(game, &move));
    return move;
}

/* ============================== 4. The game =============================== */

static void play_game(Game *game)
{
    puts("starting board:");
    display_board(game);
    while (game->move_count < SQUARES - 4) { /* four squares start filled */
        make_move(game, get_move(game));
        display_board(game);
    }
    announce_result(count_pieces(game, 'X'), count_pieces(game, 'O'));
}

#if !APPENDICES /* they bring a main that also reads the options */
int main(void)
{
    static Game game; /* static, since a large board would not fit the stack */

    set_up(&game);
    play_game(&game);
    return 0;
}
#else

/* ========================================================================== *
 *                          The assignment ends here                          *
 * ========================================================================== */

/* The appendices add what an option or a command asks for. They call the
 * assignment's functions, and the assignment calls only their scan_move.
 *
 *   A. Options and output    D. The reader    G. The command line
 *   B. Tournament rules      E. Notation      H. The game with options
 *   C. Other boards          F. Commands */

/* ===================== Appendix A. Options and output ========================
 * What the command line asked for, and the output that every appendix needs. */

#include <ctype.h>
#include <string.h>

#define PROGRAM "othello"

enum { FINISHED, UNFINISHED, BAD_USAGE }; /* the exit statuses */

static struct {
    const char *from;
    int standard, echo, color, help;
} options;

/* Prints the text and flushes the output, since a program at the other end of a
 * pipe may be waiting for it. Ends the program if the output fails. */
static void show_now(const char *text)
{
    fputs(text, stdout);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs(PROGRAM ": the output could not be written\n", stderr);
        exit(UNFINISHED);
    }
}

/* ====================== Appendix B. Tournament rules =========================
 * What --standard changes: the start, which moves are valid, and the score. */

/* Numbers the squares from 0, in reading order. */
static Square nth_square(int n)
{
    Square square;

    square.column = n % BOARD_SIZE;
    square.row = n / BOARD_SIZE;
    return square;
}

static int count_flips(const Game *game, Square square)
{
    int direction, flips = 0;

    for (direction = 0; direction < 8; direction++)
        flips += count_run(game, square, direction);
    return flips;
}

/* A legal move is a valid one, which in a tournament must also flip. This says
 * what is wrong with any other, and returns NULL for a legal one. */
static const char *why_illegal(const Game *game, Square square)
{
    if (options.standard && piece_at(game, square) == EMPTY &&
        count_flips(game, square) == 0)
        return "flips no piece";
    return is_valid_move(game, square) ? NULL : why_invalid(game, square);
}

static int is_legal_move(const Game *game, Square square)
{
    return why_illegal(game, square) == NULL;
}

/* Under the assignment's rules, only a full board leaves no move. */
static int can_move(const Game *game)
{
    int n;

    for (n = 0; n < SQUARES; n++)
        if (is_legal_move(game, nth_square(n)))
            return 1;
    return 0;
}

/* Makes the move, and then passes for an opponent who has none. */
static void play_move(Game *game, Square square)
{
    make_move(game, square);
    if (options.standard && !can_move(game))
        game->turn = opponent(game->turn);
}

/* Is the side that moved last to move again? */
static int has_passed(const Game *game)
{
    return game->move_count > 0 &&
           piece_at(game, game->moves[game->move_count - 1]) == game->turn;
}

/* Starts afresh, and makes the first count moves again. */
static void rewind_game(Game *game, int count)
{
    set_up(game);
    if (options.standard) {
        game->board[MIDDLE - 1][MIDDLE - 1] = 'O';
        game->board[MIDDLE - 1][MIDDLE] = 'X';
        game->board[MIDDLE][MIDDLE - 1] = 'X';
        game->board[MIDDLE][MIDDLE] = 'O';
    }
    while (game->move_count < count)
        play_move(game, game->moves[game->move_count]);
}

/* Empty squares count for the winner, and a tie shares them. */
static int final_score(const Game *game, char piece)
{
    int own = count_pieces(game, piece);
    int other = count_pieces(game, opponent(piece));

    if (own == other)
        return own + count_pieces(game, EMPTY) / 2;
    return own > other ? own + count_pieces(game, EMPTY) : own;
}

/* ======================== Appendix C. Other boards ===========================
 * The board as --color paints it, and as --standard labels and marks it. Color
 * brings its own background, and its mark differs in more than hue. */

#define CLOTH "\033[0;30;42m"   /* black on green */
#define X_PIECE "\033[1;37;40m" /* on black */
#define O_PIECE "\033[30;47m"   /* on white */
#define LAST_MOVE "\033[4;31m"  /* underlined, red */
#define PLAIN "\033[0m"

static const char *if_color(const char *style)
{
    return options.color ? style : "";
}

static int is_last_move(const Game *game, Square square)
{
    return game->move_count > 0 &&
           game->moves[game->move_count - 1].column == square.column &&
           game->moves[game->move_count - 1].row == square.row;
}

static void paint_square(const Game *game, Square square, int width)
{
    char piece = piece_at(game, square);

    printf("%s%*s", if_color(CLOTH), width, "");
    if (piece == 'X' || piece == 'O')
        fputs(if_color(piece == 'X' ? X_PIECE : O_PIECE), stdout);
    if (is_last_move(game, square))
        fputs(if_color(LAST_MOVE), stdout);
    putchar(options.standard && is_legal_move(game, square) ? '*' : piece);
}

static void paint_rows(const Game *game, int first_label, int width)
{
    Square square;

    for (square.row = 0; square.row < BOARD_SIZE; square.row++) {
        printf(" %*d", width, first_label + square.row);
        for (square.column = 0; square.column < BOARD_SIZE; square.column++)
            paint_square(game, square, width);
        puts(if_color(CLOTH " " PLAIN));
    }
    putchar('\n');
}

static void print_column_labels(int width)
{
    int column;

    for (column = 0; column < BOARD_SIZE; column++)
        if (options.standard)
            printf(" %*c", width, 'a' + column);
        else
            printf(" %*d", width, column);
    putchar('\n');
}

static void paint_board(const Game *game, int first_label)
{
    int width = count_digits(first_label + BOARD_SIZE - 1);

    printf("\n %*s", width, "");
    print_column_labels(width);
    paint_rows(game, first_label, width);
}

static void display_board_with_options(const Game *game)
{
    if (options.color || options.standard)
        paint_board(game, options.standard ? 1 : 0);
    else
        display_board(game);
}

/* Shows the board, and a pass if there was one. */
static void display_turn(const Game *game)
{
    display_board_with_options(game);
    if (can_move(game) && has_passed(game))
        printf("player %c has no move and passes\n", opponent(game->turn));
}

/* ========================= Appendix D. The reader ============================
 * Turns typed input, piped files and --from into words. It looks only as far
 * ahead as it must, so a line of any length fits, and a pipe never stalls. */

#define SEPARATORS " ,;\"()"
#define DIGITS "0123456789"
#define DIGITS_MAX 20 /* a longer number is cut short, like a longer word */
#define TEXT_SIZE (2 * WORD_MAX + 2)
#define UNKNOWN '\177' /* stands for any character beyond plain text */

typedef struct {
    const char *source;    /* the rest of --from; NULL for standard input */
    long last;             /* decoded last: 0 at the start, EOF at the end */
    int utf16;             /* the first byte of a UTF-16 file, or else 0 */
    char ahead[TEXT_SIZE]; /* decoded, but not yet taken */
    char entry[TEXT_SIZE]; /* the words that answered the last prompt */
    char held[TEXT_SIZE];  /* an entry that was read in place of a row */
    long depth;            /* how many parentheses are open */
    int is_numbered;       /* has there been a move number such as 2)? */
    int is_pgn;            /* has there been a tag? */
    int follows_bare_move; /* did the last move stand outside parentheses? */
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

/* In UTF-8 each 1 that a byte starts with, after the first, announces one more
 * byte. Those start with 10, and bring six bits each. */
static long read_utf8(Reader *in, int first)
{
    int more = 0;
    long code;

    if (first < 0xC0)
        return first;
    while (more < 3 && (first & (0x40 >> more)) != 0)
        more++;
    for (code = first & 0x3F >> more; more && peek_byte(in) / 64 == 2; more--)
        code = code * 64 + read_byte(in) % 64;
    return more == 0 && code > 0x7F ? code : UNKNOWN;
}

/* In UTF-16 a character has two bytes, or four if the higher is D8 to DB. */
static long read_utf16(Reader *in, int first)
{
    int second = read_byte(in), high = in->utf16 == 0xFE ? first : second;

    if (second == EOF)
        return first == EOF ? EOF : UNKNOWN;
    if (high >= 0xD8 && high <= 0xDB) {
        read_byte(in);
        read_byte(in);
    }
    return high * 256L + (in->utf16 == 0xFE ? second : first);
}

/* A UTF-16 file starts with the bytes FF FE or FE FF. On its way into --from
 * it has lost its zero bytes, and the rest reads as plain text. */
static long decode(Reader *in)
{
    int first = read_byte(in);

    if (in->last == 0 && first >= 0xFE && peek_byte(in) == (first ^ 1)) {
        in->utf16 = in->source == NULL ? first : 0;
        read_byte(in);
        return ' ';
    }
    return in->utf16 ? read_utf16(in, first) : read_utf8(in, first);
}

/* Returns a line end, a space, lower-case ASCII or UNKNOWN. The numbers are the
 * byte order mark, DOS's end-of-file byte and the three no-break spaces. */
static int read_char(Reader *in)
{
    long code = decode(in);

    in->last = in->last == '\r' && code == '\n' ? decode(in) : code;
    code = in->last;
    if (code == '\n' || code == '\r' || code == EOF)
        return '\n';
    if (code == '\t' || code == 0xFEFF || code == 0x1A || code == 0xA0 ||
        code == 0x2007 || code == 0x202F)
        return ' ';
    return code >= ' ' && code <= '~' ? tolower((int)code) : UNKNOWN;
}

/* Adds a character to the text. A number never grows past DIGITS_MAX digits: it
 * drops a leading zero, or else is too large anyway and drops the new digit. */
static void append(char *text, int c)
{
    size_t length = strlen(text);
    char *tail = text + (length > DIGITS_MAX ? length - DIGITS_MAX : 0);

    text[length] = (char)c;
    text[length + 1] = '\0';
    if (strspn(tail, DIGITS) > DIGITS_MAX && *tail == '0')
        memmove(tail, tail + 1, DIGITS_MAX + 1);
    else if (strspn(tail, DIGITS) > DIGITS_MAX)
        text[length] = '\0';
}

/* The character n places ahead, counted from 0. */
static int peek(Reader *in, size_t n)
{
    while (strlen(in->ahead) <= n)
        append(in->ahead, read_char(in));
    return in->ahead[n];
}

static int take_char(Reader *in)
{
    int c = peek(in, 0);

    memmove(in->ahead, in->ahead + 1, strlen(in->ahead));
    return c;
}

static void skip_line(Reader *in)
{
    while (peek(in, 0) != '\n')
        take_char(in);
    in->depth = 0;
}

static int is_at_remark(Reader *in)
{
    return in->is_pgn && peek(in, 0) == ';' && peek(in, 1) == ' ';
}

/* Skips separators and comments. Is there a word on the rest of the line?
 * Only in a tournament transcript do parentheses stay open past its end. */
static int find_word(Reader *in)
{
    for (; strchr(SEPARATORS, peek(in, 0)) && !is_at_remark(in); take_char(in))
        if (peek(in, 0) == '(')
            in->depth++;
        else if (peek(in, 0) == ')' && in->depth > 0)
            in->depth--;
    if (peek(in, 0) == '#' || (peek(in, 0) == '\n' && !options.standard))
        skip_line(in);
    return peek(in, 0) != '\n';
}

/* Takes the word that is up next, but at most so many characters of it. */
static void take_word(Reader *in, char *word, size_t most)
{
    size_t n = 0;

    while (n < most && !strchr(SEPARATORS "#\n", peek(in, n)))
        n++;
    for (word[n] = '\0'; n > 0; n--)
        *word++ = (char)take_char(in);
}

static int is_number(const char *word)
{
    const char *digits = word + strspn(word, "+-");

    return digits <= word + 1 && *digits != '\0' &&
           digits[strspn(digits, DIGITS)] == '\0';
}

static int is_move_number(const char *word)
{
    const char *end = word + strspn(word, DIGITS);

    return end > word && strlen(end) == 1 && strchr(".):", *end) != NULL;
}

/* Takes a word. A move number such as "2)" keeps its ), so that "2) 3 2" is not
 * read as 2 3. Where a row is expected, as in "4 2)", the word counts as a move
 * number only if earlier moves were numbered that way. */
static void take_word_or_move_number(Reader *in, char *word)
{
    take_word(in, word, WORD_MAX);
    if (is_number(word) && peek(in, 0) == ')' && in->depth == 0 &&
        (word == in->entry || in->is_numbered) && find_word(in)) {
        append(word, ')');
        in->is_numbered = 1;
    }
}

/* Takes the next word of this line, after any move numbers. */
static void take_entry(Reader *in)
{
    find_word(in);
    do
        take_word_or_move_number(in, in->entry);
    while (is_move_number(in->entry) && find_word(in));
}

/* Prints what was typed, with a ? for each byte that is not plain ASCII. */
static void print_safely(FILE *out, const char *text)
{
    for (; *text != '\0'; text++)
        fputc(*text >= ' ' && *text <= '~' ? *text : '?', out);
}

/* The same in quotes, followed by a space and a remark. */
static void print_quoted(FILE *out, const char *text, const char *remark)
{
    fputc('"', out);
    print_safely(out, text);
    fprintf(out, "\" %s", remark);
}

/* ========================== Appendix E. Notation =============================
 * Turns words into squares and back: "2 0", or with --standard "f5", amid all
 * that tournament players write between their moves. */

/* What a transcript holds: moves, move numbers, results, pass marks, and the
 * starts of tags and comments. A stands for a letter, and 9 for a number. */
static const char *const ITEMS[] = {"A9",      "9...", "9.", "9:",   "9)",
                                    "1/2-1/2", "9-9",  "*",  "pass", "pa",
                                    "--",      "[AA",  "{",  NULL};

/* Where the pattern ends if it starts n places ahead, or 0 if it does not. */
static size_t match(Reader *in, size_t n, const char *pattern)
{
    for (; *pattern != '\0'; pattern++)
        if (*pattern == '9' && isdigit(peek(in, n)))
            while (isdigit(peek(in, n)))
                n++;
        else if (*pattern == 'A' ? islower(peek(in, n))
                                 : peek(in, n) == *pattern)
            n++;
        else
            return 0;
    return n;
}

static size_t match_item(Reader *in, size_t n)
{
    size_t i, end = 0;

    for (i = 0; ITEMS[i] != NULL && end == 0; i++)
        end = match(in, n, ITEMS[i]);
    return end;
}

/* Items may run together, as in f5d6, but f5x is not f5. */
static size_t item_length(Reader *in)
{
    size_t n = match_item(in, 0);

    if (strchr("[{", peek(in, 0)) || strchr(SEPARATORS "#\n", peek(in, n)))
        return n;
    return match_item(in, n) ? n : 0;
}

/* A tag, such as [Event "A 12\" board"], ends with its line at the latest. */
static void skip_tag(Reader *in)
{
    int c = '[', is_quoted = 0;

    in->is_pgn = 1;
    while ((c != ']' || is_quoted) && peek(in, 0) != '\n') {
        c = take_char(in);
        if (c == '\\' && peek(in, 0) != '\n')
            take_char(in);
        else if (c == '"')
            is_quoted = !is_quoted && peek(in, 0) != ']';
    }
}

/* Skips a comment, up to an empty line or the end at most. Was it closed? */
static int skip_comment(Reader *in)
{
    while (!match(in, 0, "\n\n"))
        if (take_char(in) == '}')
            return 1;
    return 0;
}

/* The same for a variation. Its last ) is left for find_word to count. */
static int skip_variation(Reader *in)
{
    long nested = 0;

    while (!match(in, 0, "\n\n") && (peek(in, 0) != ')' || nested-- > 0))
        if (peek(in, 0) == '{')
            skip_comment(in);
        else if (take_char(in) == '(')
            nested++;
    return peek(in, 0) == ')';
}

/* A variation is a group in parentheses after a move that stands outside them,
 * so (1. f5 d6) (2. c3) is three moves. It starts with a move number, except in
 * PGN; elsewhere (f5) is just a move. */
static int is_at_variation(Reader *in)
{
    return in->depth > 0 && in->follows_bare_move &&
           (in->is_pgn || isdigit(peek(in, 0)));
}

/* Takes a move as the entry, and skips any other item. */
static void take_item(Reader *in)
{
    char unused[TEXT_SIZE];

    if (match(in, 0, "A9")) {
        take_word(in, in->entry, item_length(in));
        in->follows_bare_move = in->depth == 0;
    } else if (match(in, 0, "[AA"))
        skip_tag(in);
    else
        take_word(in, unused, item_length(in));
}

/* Skips a variation or a comment, and returns "". For one that is never closed,
 * and for a remark of PGN, it returns the opening sign, to be refused. */
static const char *skip_aside(Reader *in)
{
    if (is_at_variation(in))
        return skip_variation(in) ? "" : "(";
    if (take_char(in) == '{')
        return skip_comment(in) ? "" : "{";
    return find_word(in) ? ";" : "";
}

/* Takes the next move of a transcript, unless something else is in the way. */
static void take_square(Reader *in)
{
    while (in->entry[0] == '\0' && find_word(in))
        if (is_at_variation(in) || strchr("{;", peek(in, 0)) != NULL)
            strcpy(in->entry, skip_aside(in));
        else if (item_length(in) > 0)
            take_item(in);
        else
            break;
}

/* Takes a word of this line, and a second after a number. Was there any? */
static int read_entry(Reader *in)
{
    in->entry[0] = '\0';
    if (options.standard)
        take_square(in);
    if (in->entry[0] == '\0')
        take_entry(in);
    if (is_number(in->entry) && find_word(in)) {
        append(in->entry, ' ');
        take_word_or_move_number(in, strchr(in->entry, '\0'));
    }
    return in->entry[0] != '\0';
}

/* Reads the next entry into in->entry. Returns 0 at the end of the input, and
 * after a line with nothing to read, unless such lines are to be skipped. */
static int find_entry(Reader *in, int skips_empty_lines)
{
    int line_is_new = in->entry[0] == '\0';

    while (!read_entry(in) && in->last != EOF) {
        take_char(in);
        if (line_is_new && !skips_empty_lines)
            return 0;
        line_is_new = 1;
    }
    return in->entry[0] != '\0';
}

/* Asks for the row, unless it is to be quiet, and reads the next entry. */
static void ask_for_row(Reader *in, int is_quiet)
{
    do {
        if (!is_quiet)
            show_now("row: ");
    } while (!find_entry(in, is_quiet) && in->last != EOF);
}

/* Adds the row to an entry that is only a column. Anything but a lone number is
 * held back for the next prompt, so that one slip shifts no later move. */
static void add_row(Reader *in, int is_quiet)
{
    char move[TEXT_SIZE];

    strcpy(move, in->entry);
    ask_for_row(in, is_quiet);
    if (is_number(in->entry)) {
        append(move, ' ');
        strcat(move, in->entry);
    } else
        strcpy(in->held, in->entry);
    strcpy(in->entry, move);
}

/* Returns 0 if no entry was held back. */
static int take_held_entry(Reader *in)
{
    if (in->held[0] == '\0')
        return 0;
    strcpy(in->entry, in->held);
    in->held[0] = '\0';
    return 1;
}

/* Like find_entry. But as for scanf("%d %d"), a number that is alone on its
 * line makes a move with one that is alone on the next. */
static int find_whole_entry(Reader *in, int is_quiet)
{
    int starts_line;

    if (take_held_entry(in))
        return 1;
    starts_line = in->entry[0] == '\0' || !find_word(in);
    find_entry(in, is_quiet);
    if (starts_line && is_number(in->entry) && !options.standard)
        add_row(in, is_quiet);
    return in->entry[0] != '\0';
}

static int looks_like_f5(const char *entry)
{
    return islower((int)entry[0]) && isdigit((int)entry[1]);
}

/* Does the entry name a square, on the board or off it? */
static int parse_move(const char *entry, Square *move)
{
    const char *space = strchr(entry, ' ');

    if (options.standard && looks_like_f5(entry) &&
        parse_number(entry + 1, &move->row)) {
        move->column = entry[0] - 'a';
        move->row--;
        return 1;
    }
    parse_number(entry, &move->column);
    return !options.standard && space && parse_number(space + 1, &move->row);
}

/* Prints a text whose one %s stands for the square, as it is typed. */
static void print_square(FILE *out, const char *text, Square square)
{
    char name[TEXT_SIZE];

    if (options.standard)
        sprintf(name, "%c%d", 'a' + square.column, square.row + 1);
    else
        sprintf(name, "%d %d", square.column, square.row);
    fprintf(out, text, name);
}

static void print_record(FILE *out, const Game *game)
{
    int i;

    fputs("--from \"", out);
    for (i = 0; i < game->move_count; i++)
        print_square(out, i > 0 ? " %s" : "%s", game->moves[i]);
    fputs("\"\n", out);
}

/* The example is a valid first move under both sets of rules. */
static void explain_notation(FILE *out)
{
    static const Square EXAMPLE = {MIDDLE + 1, MIDDLE};

    print_square(out, "type column, then row, as in %s", EXAMPLE);
}

/* What is wrong with an entry that names no square. */
static const char *why_nonsense(const char *entry)
{
    if (!options.standard && looks_like_f5(entry))
        return "needs --standard";
    if (options.standard && strchr("({", entry[0]) != NULL)
        return "is never closed";
    if (entry[0] == ';')
        return "starts a remark";
    if (strcmp(entry, "hint") == 0)
        return "needs the coach of computer -o human";
    return "is not a move";
}

static void explain_nonsense(FILE *out, const char *entry)
{
    print_quoted(out, entry, why_nonsense(entry));
    fputs("; ", out);
    explain_notation(out);
}

/* ========================== Appendix F. Commands =============================
 * What a player may type in place of a move, and the prompt that listens. */

#define MORE_HELP "start " PROGRAM " with --help to see its options"

static Reader input; /* of what is typed or piped */

static void show_help(Game *game);

static void stop_early(Game *game, const char *cause, int status)
{
    puts(cause);
    if (game->move_count > 0) {
        puts("to resume this game, start " PROGRAM " with these options:");
        fputs(options.standard ? "--standard " : "", stdout);
        print_record(stdout, game);
    }
    show_now("");
    exit(status);
}

static void quit(Game *game)
{
    stop_early(game, "goodbye", FINISHED);
}

static void undo(Game *game)
{
    int count = game->move_count - 1;

    if (count < 0) {
        puts("there is nothing to undo");
        return;
    }
    rewind_game(game, count);
    printf("the last move of player %c is undone\n", game->turn);
    display_turn(game);
}

static void show_board(Game *game)
{
    display_board_with_options(game);
}

static void show_score(Game *game)
{
    printf("score: X %d, O %d\n", count_pieces(game, 'X'),
           count_pieces(game, 'O'));
}

typedef struct {
    const char *name;
    void (*run)(Game *game);
    const char *help; /* NULL for a second name */
} Command;

static const Command COMMANDS[] = {
    {"undo", undo, "take back your last move"},
    {"board", show_board, "show the board again"},
    {"score", show_score, "count the pieces"},
    {"quit", quit, "stop, and show how to resume the game (also q or exit)"},
    {"help", show_help, "show this list (also h or ?)"},
    {"q", quit, NULL},
    {"exit", quit, NULL},
    {"h", show_help, NULL},
    {"?", show_help, NULL},
    {NULL, NULL, NULL}};

static void list_commands(const Command *commands)
{
    const Command *command;

    for (command = commands; command->help != NULL; command++)
        printf("  %-8s %s\n", command->name, command->help);
}

static void explain_rules(void)
{
    puts(
        "a move flips each line of the other side's pieces that it closes in,"
        "\nand the side with more pieces at the end wins");
    if (options.standard)
        puts("as in tournaments, a move must flip, or else the player passes");
    else
        puts(
            "unlike the usual rules (--standard), any empty square next to a "
            "piece is a move");
}

static void explain_moving(void)
{
    printf("to move, ");
    explain_notation(stdout);
    putchar('\n');
}

static void show_help(Game *game)
{
    (void)game;
    puts("commands:");
    list_commands(COMMANDS);
    explain_rules();
    explain_moving();
    puts(MORE_HELP);
}

/* Drops the rest of the line too, so that "Game 1" does not play a 1. */
static void refuse_nonsense(Reader *in)
{
    printf("invalid move: ");
    explain_nonsense(stdout, in->entry);
    puts(", or help");
    if (in->held[0] == '\0') /* or else the reader is in the next line */
        skip_line(in);
}

static void run_command(Game *game, Reader *in, const Command *commands)
{
    const Command *command = commands;

    while (command->name != NULL && strcmp(command->name, in->entry) != 0)
        command++;
    if (command->name != NULL)
        command->run(game);
    else
        refuse_nonsense(in);
}

static void echo_entry(const Reader *in)
{
    print_safely(stdout, in->entry);
    putchar('\n');
}

/* Waits for an answer to the prompt. Was it more than an empty line? */
static int wait_for_entry(Game *game, Reader *in)
{
    show_now("");
    if (!find_whole_entry(in, options.echo) && in->last == EOF)
        stop_early(game,
                   ferror(stdin) ? "\nthe input could not be read"
                                 : "\nthe input ended before the game did",
                   UNFINISHED);
    if (options.echo)
        echo_entry(in);
    return in->entry[0] != '\0';
}

/* Returns 1 if the move is legal, and otherwise tells the user why not. */
static int check_move(const Game *game, Square move, const char *words)
{
    if (is_legal_move(game, move))
        return 1;
    printf("invalid move: \"%s\" %s\n", words, why_illegal(game, move));
    return 0;
}

static int scan_move(Game *game, Square *move)
{
    if (!wait_for_entry(game, &input))
        return 0;
    if (parse_move(input.entry, move))
        return check_move(game, *move, input.entry);
    run_command(game, &input, COMMANDS);
    return 0;
}

/* ====================== Appendix G. The command line =========================
 * Reads the options, and plays the moves of --from. */

static const char USAGE[] =
    "Usage: othello [OPTION]...\n"
    "Othello for two people. Example: othello --standard --color\n\n"
    "  --from MOVES   start after these moves of both sides";

/* An option that takes no value. */
typedef struct {
    const char *name;
    int *is_set;
    const char *help; /* NULL for a second name */
} Flag;

static const Flag FLAGS[] = {
    {"--standard", &options.standard,
     "tournament rules: a move must flip, and reads like f5"},
    {"--echo", &options.echo, "print the input after each prompt"},
    {"--color", &options.color, "color the board"},
    {"--help", &options.help, "show this text (also -h)"},
    {"--colour", &options.color, NULL},
    {"-h", &options.help, NULL},
    {NULL, NULL, NULL}};

static void show_usage(void)
{
    const Flag *flag;

    puts(USAGE);
    for (flag = FLAGS; flag->help != NULL; flag++)
        printf("  %-14s %s\n", flag->name, flag->help);
    puts("\nCommands:");
    list_commands(COMMANDS);
    show_now("");
    exit(FINISHED);
}

/* Ends the program over a bad command line. A long argument is cut short. */
static void reject(const char *cause, const char *argument)
{
    char start[WORD_MAX + 1];

    sprintf(start, "%.*s", WORD_MAX, argument);
    fprintf(stderr, PROGRAM ": %s ", cause);
    print_quoted(stderr, start, "(try --help)\n");
    exit(BAD_USAGE);
}

static void reject_move(const Game *game, const char *entry, Square move)
{
    fprintf(stderr, PROGRAM ": --from, move %d: ", game->move_count + 1);
    if (!can_move(game))
        print_quoted(stderr, entry, "comes after the game is over");
    else if (parse_move(entry, &move))
        print_quoted(stderr, entry, why_illegal(game, move));
    else
        explain_nonsense(stderr, entry);
    fputc('\n', stderr);
    exit(BAD_USAGE);
}

static void replay(Game *game, const char *moves)
{
    static Reader in;
    Square move;

    in.source = moves;
    rewind_game(game, 0);
    while (find_whole_entry(&in, 1))
        if (parse_move(in.entry, &move) && is_legal_move(game, move))
            play_move(game, move);
        else
            reject_move(game, in.entry, move);
}

static void set_from(const char *moves)
{
    options.from = moves;
}

/* An option that takes a value. */
typedef struct {
    const char *name;
    void (*set)(const char *value);
} Setting;

static const Setting SETTINGS[] = {{"--from", set_from}, {NULL, NULL}};

/* Is the argument this option, alone or as "name=value"? */
static int is_option(const char *argument, const char *name)
{
    size_t length = strcspn(argument, "=");

    return length == strlen(name) && strncmp(argument, name, length) == 0;
}

/* The value is NULL where the command line has ended. */
static void set_value(const char *argument, const char *value)
{
    const Setting *setting = SETTINGS;

    while (setting->name != NULL && !is_option(argument, setting->name))
        setting++;
    if (setting->name == NULL)
        reject("unknown option", argument);
    if (value == NULL)
        reject("a value must follow", setting->name);
    setting->set(value);
}

/* Returns how many arguments the option takes up. */
static int read_option(char *const *args)
{
    const char *equals = strchr(args[0], '=');
    const Flag *flag;

    for (flag = FLAGS; flag->name != NULL; flag++)
        if (strcmp(flag->name, args[0]) == 0) {
            *flag->is_set = 1;
            return 1;
        }
    set_value(args[0], equals != NULL ? equals + 1 : args[1]);
    return equals != NULL ? 1 : 2;
}

static void apply_options(Game *game, int argc, char **argv)
{
    int i = 1;

    while (i < argc)
        i += read_option(argv + i);
    if (options.help)
        show_usage();
    if (options.standard && BOARD_SIZE > 26)
        reject("a BOARD_SIZE above 26 has too many columns for", "--standard");
    replay(game, options.from != NULL ? options.from : "");
}

/* ===================== Appendix H. The game with options =====================
 * The turn loop for any options, and a main that picks one of the loops. */

static void play_game_with_options(Game *game)
{
    puts("starting board:");
    display_turn(game);
    while (can_move(game)) {
        play_move(game, get_move(game));
        display_turn(game);
    }
    announce_result(final_score(game, 'X'), final_score(game, 'O'));
}

int main(int argc, char **argv)
{
    static Game game;

    set_up(&game);
    apply_options(&game, argc, argv);
    if (argc > 1)
        play_game_with_options(&game);
    else
        play_game(&game);
    show_now("");
    return 0;
}

#endif
