/* Othello against the computer, by the Connect4and maintainers */
#define BOARD_SIZE 8
#define APPENDICES 1 /* 0 builds only the assignment, which ends with main */

/* Build it with: gcc -ansi computer.c
 *
 *   1. Rules     is_valid_move, flip_pieces          column  0 1 2 3
 *   2. Display   display_board                        row 0  . . . .
 *   3. Players   get_move, computer_move                  1  . X O .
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

static int count_flips(const Game *game, Square square)
{
    int direction, flips = 0;

    for (direction = 0; direction < 8; direction++)
        flips += count_run(game, square, direction);
    return flips;
}

/* Even a valid move that flips nothing is better than an invalid one. */
static int rate_move(const Game *game, Square square)
{
    if (!is_valid_move(game, square))
        return -1;
    return count_flips(game, square);
}

/* The valid move that flips the most pieces, and the first among equals. */
static Square computer_move(const Game *game)
{
    Square square, best = {0, 0};

    for (square.row = 0; square.row < BOARD_SIZE; square.row++)
        for (square.column = 0; square.column < BOARD_SIZE; square.column++)
            if (rate_move(game, square) > rate_move(game, best))
                best = square;
    return best;
}

/* ============================== 4. The game =============================== */

/* The computer's move appears like a typed one. */
static void computer_turn(Game *game)
{
    Square move = computer_move(game);

    printf("player O moves: %d %d\n", move.column, move.row);
    make_move(game, move);
}

static void play_game(Game *game)
{
    puts("starting board:");
    display_board(game);
    while (game->move_count < SQUARES - 4) { /* four squares start filled */
        if (game->turn == 'X')
            make_move(game, get_move(game));
        else
            computer_turn(game);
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
 *   A. Options and output           L. Reasons
 *   B. Tournament rules             M. Hint and analysis
 *   C. Dice                         N. The best play
 *   D. Sets of squares              O. Judging a move
 *   E. The search                   P. The chart
 *   F. The analysis                 Q. The review
 *   G. The latest analyses          R. The lessons
 *   H. Other boards                 S. The study
 *   I. The reader                   T. The command line
 *   J. Notation                     U. The game with options
 *   K. Commands                     V. The weights of the shapes */

/* ===================== Appendix A. Options and output ========================
 * What the command line asked for, and the output that every appendix needs. */

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <time.h>

#define PROGRAM "computer"

enum { FINISHED, UNFINISHED, BAD_USAGE }; /* the exit statuses */

enum { HUMAN, GREEDY, RANDOM, EASY, MEDIUM, HARD }; /* the kinds of player */

static int players[2] = {HUMAN, GREEDY}; /* the kinds that play X and O */

static struct {
    const char *from, *before;
    int standard, echo, color, help;
    int review, study;
    unsigned long seed;
} options;

/* As it was typed, so that a command which starts with it runs this program. */
static const char *program_path = PROGRAM;

static int has_one_human(void)
{
    return (players[0] == HUMAN) != (players[1] == HUMAN);
}

static int player_of(char piece)
{
    return piece == 'X' ? players[0] : players[1];
}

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

static int number_of(Square square)
{
    return square.row * BOARD_SIZE + square.column;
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

static int count_legal_moves(const Game *game)
{
    int n, count = 0;

    for (n = 0; n < SQUARES; n++)
        count += is_legal_move(game, nth_square(n));
    return count;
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

/* Makes "past" the game as it was after so many moves. */
static void look_back(Game *past, const Game *game, int count)
{
    *past = *game;
    rewind_game(past, count);
}

/* Who made the move after so many? With passes, only a replay can tell. */
static char mover_of(const Game *game, int count)
{
    static Game past;

    look_back(&past, game, count);
    return past.turn;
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

/* ============================ Appendix C. Dice ===============================
 * Random numbers that are the same on every machine, and the player "random".
 * Stored games rely on its moves under a seed, so none of this may change. */

#define LOW_32_BITS 0xFFFFFFFFUL

/* Numbers the squares as if the board had a border of one cell all around. */
static int cell_of(Square square)
{
    return (square.row + 1) * (BOARD_SIZE + 2) + square.column + 1;
}

/* Turns a number into an unrelated one of 32 bits, as MurmurHash3 does. */
static unsigned long scramble(unsigned long x)
{
    x &= LOW_32_BITS;
    x = (x ^ x >> 16) * 0x85EBCA6BUL & LOW_32_BITS;
    x = (x ^ x >> 13) * 0xC2B2AE35UL & LOW_32_BITS;
    return x ^ x >> 16;
}

/* Depends only on the seed and the moves so far, so that undo, hint and --from
 * cannot disturb it. */
static unsigned long roll_dice(const Game *game)
{
    unsigned long dice = scramble(options.seed);
    int i;

    for (i = 0; i < game->move_count; i++)
        dice = scramble(dice + (unsigned long)cell_of(game->moves[i]) + 1);
    return dice;
}

/* Each valid move is equally likely. */
static Square random_move(const Game *game)
{
    static int valid[SQUARES];
    unsigned long count = 0;
    int n;

    for (n = 0; n < SQUARES; n++)
        if (is_legal_move(game, nth_square(n)))
            valid[count++] = n;
    return nth_square(valid[roll_dice(game) % count]);
}

/* ======================== Appendix D. Sets of squares ========================
 * The search's board is two sets of squares, one for each side's pieces. A set
 * has a bit for each square, in reading order. So a shift of its bits by 1
 * moves all its squares along their rows, and one by BOARD_SIZE along the
 * columns. To spread a set is to shift it both forward and back. This finds at
 * once all the moves of X that flip along a row:
 *
 *     the board   1. spread X   2. keep the O's   3. spread, and keep the empty
 *      X O . .      . 1 . .         . 1 . .             . . 1 .
 *      . X O .      1 . 1 .         . . 1 .             . . . 1
 *      . O X .      . 1 . 1         . 1 . .             1 . . .
 *
 * For a longer run of O's, the first two steps repeat. Only these operations
 * know whether a set is one word or many:
 *
 *   both, either, without  the squares in both of two sets, in at least one,
 *                          and in the first but not in the second
 *   just, first_square     from the number of a square to a set, and back
 *   follow_runs            the squares of "through" that lie in an unbroken run
 *                          from a square of "from", in steps of n
 *   word_of (a square), spread, is_empty, size_of */

typedef size_t Word; /* on 64-bit Windows, that is twice as wide as a long */

#if defined _WIN64 || ULONG_MAX > 0xFFFFFFFFUL
#define WORD_BITS 64
#else
#define WORD_BITS 32
#endif

#define SET_WORDS ((SQUARES + WORD_BITS - 1) / WORD_BITS)
#define ONES (~(Word)0)

/* Adds up the bits in twos, in fours and in bytes, with the masks 01010101,
 * 00110011 and 00001111. The product then sums the bytes in the top one. */
static int count_bits(register Word word)
{
    word -= word >> 1 & ONES / 3;
    word = (word & ONES / 5) + (word >> 2 & ONES / 5);
    word = (word + (word >> 4)) & ONES / 17;
    return (int)(word * (ONES / 255) >> (WORD_BITS - 8));
}

/* Macros, and the word register, keep the search fast even without -O. */
#if SET_WORDS == 1
typedef Word Set;

#define both(a, b) ((a) & (b))
#define either(a, b) ((a) | (b))
#define without(a, b) ((a) & ~(b))
#define spread(set, n) ((set) << (n) | (set) >> (n))
#define just(square) ((Set)1 << (square))
#define first_square(set) count_bits(~(set) & ((set)-1))
#define word_of(set, square) (set)
#define is_empty(set) ((set) == 0)
#define size_of(set) count_bits(set)

/* A run has at most six squares, so two steps and two leaps of two will do. A
 * leap is safe if it lands on the far square of a pair that is in "through". */
static Set follow_runs(register Set from, register Set through, register int n)
{
    register Set seconds = through & through << n, firsts = seconds >> n;
    register Set runs = spread(from, n) & through;

    runs |= spread(runs, n) & through;
    runs |= (runs << 2 * n & seconds) | (runs >> 2 * n & firsts);
    return runs | (runs << 2 * n & seconds) | (runs >> 2 * n & firsts);
}
#else
/* The same for any size. The compiler pcc mixes up the results in a call such
 * as both(f(x), g(y)), so in this file a variable holds one of the two. */
typedef struct {
    Word words[SET_WORDS];
} Set;

static Set both(Set a, Set b)
{
    int i;

    for (i = 0; i < SET_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static Set either(Set a, Set b)
{
    int i;

    for (i = 0; i < SET_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static Set without(Set a, Set b)
{
    int i;

    for (i = 0; i < SET_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

#define word_of(set, square) (set).words[(square) / WORD_BITS]
#define word_at(set, i) ((i) >= 0 && (i) < SET_WORDS ? (set)->words[i] : 0)

/* A shift by n goes some whole words and some bits. C has no shift by a whole
 * word, so bits that spill into the next word go 1 place, and then the rest. */
#define words_in(n) (BOARD_SIZE + 1 < WORD_BITS ? 0 : (n) / WORD_BITS)
#define rest_of(n) (WORD_BITS - 1 - (n) % WORD_BITS)

/* These two give word i of a set that is shifted by n. */
static Word forward(const Set *set, int i, int n)
{
    return word_at(set, i - words_in(n)) << n % WORD_BITS |
           word_at(set, i - words_in(n) - 1) >> 1 >> rest_of(n);
}

static Word backward(const Set *set, int i, int n)
{
    return word_at(set, i + words_in(n)) >> n % WORD_BITS |
           word_at(set, i + words_in(n) + 1) << 1 << rest_of(n);
}

static Set spread(Set set, int n)
{
    Set wide;
    int i;

    for (i = 0; i < SET_WORDS; i++)
        wide.words[i] = forward(&set, i, n) | backward(&set, i, n);
    return wide;
}

static Set just(int square)
{
    Set set = {{0}};

    set.words[square / WORD_BITS] = (Word)1 << square % WORD_BITS;
    return set;
}

static int first_square(Set set)
{
    int i = 0;

    while (i < SET_WORDS - 1 && set.words[i] == 0)
        i++;
    return i * WORD_BITS + count_bits(~set.words[i] & (set.words[i] - 1));
}

static int is_empty(Set set)
{
    static const Set NONE = {{0}};

    return memcmp(&set, &NONE, sizeof set) == 0;
}

static int size_of(Set set)
{
    int i, size = 0;

    for (i = 0; i < SET_WORDS; i++)
        size += count_bits(set.words[i]);
    return size;
}

/* Adds the runs that go on at the "next" squares, as far as the word goes. */
static void add_runs(Word *word, register Word next, Word through, int n)
{
    while ((next & through & ~*word) != 0) {
        next &= through;
        *word |= next;
        next = words_in(n) == 0 ? next << n | next >> n : 0;
    }
}

/* A run never turns, so one sweep forward through the words and one back do. */
static Set follow_runs(Set from, Set through, int n)
{
    int i;

    for (i = 0; i < SET_WORDS; i++)
        add_runs(&from.words[i], forward(&from, i, n), through.words[i], n);
    for (i = SET_WORDS - 1; i >= 0; i--)
        add_runs(&from.words[i], backward(&from, i, n), through.words[i], n);
    return both(from, through);
}
#endif /* SET_WORDS */

/* The bits from that of the nth square on, to the end of their word. */
#define bits_from(set, n) (word_of(set, n) >> (n) % WORD_BITS)

/* --------------------------- The rules, on sets --------------------------- */

/* Four lines pass through a square. These are the shifts along them. */
enum { ROW, COLUMN, RISING, FALLING, LINES };
static const int SHIFTS[] = {1, BOARD_SIZE, BOARD_SIZE - 1, BOARD_SIZE + 1};

/* The inner squares of a line are all but its two ends. Only those can be
 * flipped along it, and from those no shift comes out in the wrong row. */
static struct {
    Set none, all, edges, corners, inner[LINES];
} region;

static void add_square_if(int belongs, Set *set, int n)
{
    if (belongs)
        word_of(*set, n) |= (Word)1 << n % WORD_BITS;
}

static void find_inner_squares(void)
{
    int n, last = BOARD_SIZE - 1;

    for (n = 0; n < SQUARES; n++) {
        add_square_if(1, &region.all, n);
        add_square_if(n % BOARD_SIZE % last != 0, &region.inner[ROW], n);
        add_square_if(n / BOARD_SIZE % last != 0, &region.inner[COLUMN], n);
    }
}

static void find_regions(void)
{
    find_inner_squares();
    region.inner[RISING] = both(region.inner[ROW], region.inner[COLUMN]);
    region.inner[FALLING] = region.inner[RISING];
    region.edges = without(region.all, region.inner[RISING]);
    region.corners = without(region.edges, region.inner[ROW]);
    region.corners = without(region.corners, region.inner[COLUMN]);
}

/* The squares that are next to one of these. */
static Set around(Set set)
{
    Set beside = spread(both(set, region.inner[ROW]), 1);

    beside = either(beside, both(spread(set, 1), region.inner[ROW]));
    return either(beside, spread(either(set, beside), BOARD_SIZE));
}

typedef struct {
    Set own, other;  /* the pieces of the side to move, and the other side's */
    Set gaps, moves; /* the empty squares, and those that it may take */
    Set runs[LINES]; /* the runs of "other" that end at a piece of "own" */
    int empty;       /* the number of gaps */
} Position;

/* Fills in the runs, and returns them with the squares at their ends. */
static Set find_runs(register Position *p)
{
    register Set ends = region.none;
    register int i;

    for (i = 0; i < LINES; i++) {
        p->runs[i] =
            follow_runs(p->own, both(p->other, region.inner[i]), SHIFTS[i]);
        ends = either(ends, spread(p->runs[i], SHIFTS[i]));
    }
    return ends;
}

static void set_position(register Position *p, Set own, Set other)
{
    Set pieces = either(own, other), ends;

    p->own = own;
    p->other = other;
    p->gaps = without(region.all, pieces);
    p->empty = size_of(p->gaps);
    ends = find_runs(p);
    p->moves = both(p->gaps, options.standard ? ends : around(pieces));
}

/* A run is flipped by a move at its free end. */
static Set find_flips(register const Position *p, Set moves)
{
    register Set flips = region.none;
    register int i;

    for (i = 0; i < LINES; i++)
        flips = either(flips, follow_runs(moves, p->runs[i], SHIFTS[i]));
    return flips;
}

/* Makes "next" the position after the move, with the other side to move. */
static void play(const Position *p, int move, Position *next)
{
    Set placed = just(move), won = either(placed, find_flips(p, placed));
    Set remaining = without(p->other, won);

    set_position(next, remaining, either(p->own, won));
}

/* Keeps the pieces that are safe along all four lines. A piece is safe along a
 * line if no empty square leaves it open there, or if a stable piece of its own
 * color is next to it on that line. */
static Set add_stable(Set stable, Set pieces, const Set open[LINES])
{
    int i;

    for (i = 0; i < LINES; i++)
        pieces = without(pieces, without(open[i], spread(stable, SHIFTS[i])));
    return pieces;
}

/* Of one side's pieces, those that can never be flipped. */
static Set find_stable(Set pieces, Set gaps)
{
    Set open[LINES], stable = region.none, fewer;
    int i;

    for (i = 0; i < LINES; i++)
        open[i] = follow_runs(gaps, without(region.inner[i], gaps), SHIFTS[i]);
    do {
        fewer = stable;
        stable = add_stable(fewer, pieces, open);
    } while (!is_empty(without(stable, fewer)));
    return stable;
}

/* ========================= Appendix E. The search ============================
 * Looks ahead for easy, medium, hard and the coach, who all call think.
 *
 * A score says by how much the side to move will win, and the other side's
 * score is its negative. A position is worth as much as its best move. That is
 * minimax, and written plainly it would be the whole search:
 *
 *     minimax(position, depth)
 *         if the game is over
 *             return the final margin
 *         if depth is 0
 *             return an estimate
 *         best = the worst possible score
 *         for each move (or the pass, if there is none)
 *             score = -minimax(the position after it, depth - 1)
 *             best = the larger of best and score
 *         return best
 *
 * Its work multiplies with each move of depth. So the functions below add these
 * refinements to it. Read search, try_moves and try_move first.
 *
 *   alpha-beta           A search only asks whether the side to move can reach
 *   (try_moves)          a goal, and stops at the first move that does. So a
 *                        score that reaches the goal means "at least this", and
 *                        any other "at most this".
 *   MTD(f) (mtd_f)       Asks for goal after goal, until the two bounds meet.
 *   move ordering        Tries the likeliest move first, so as to stop sooner.
 *   transposition table  Remembers the bounds of a position, which hold for
 *   (search_with_table)  every search up to the depth that found them.
 *   stable pieces        Gives up on a goal that would need pieces which can
 *   (search_moves)       never be flipped.
 *   late move reduction  Gives the later moves a shorter look first. This alone
 *   (try_later_move)     can change a score, so a proof does without it.
 *   iterative deepening  Looks 1, 2, 3, ... moves ahead until the budget ends,
 *   (deepen)             so that an answer is always ready. */

#define NO_MEMORY "there is not enough memory to look ahead"
#define PIECE 2                   /* the score for a lead of one piece */
#define PERFECT (PIECE * SQUARES) /* for the whole board; never an estimate */
#define NO_GOAL (-PERFECT)        /* any position reaches it */
#define NO_MOVE (-1)
#define DEPTH_MAX 64
#define SIZE_MOST 200 /* the sets of a larger board may not fit the stack */
#define SLOT_SIZE ((SQUARES + 63) / 64 * 16 + 16) /* in bytes, at most */
#define TABLE_SIZE (23000000L / SLOT_SIZE + 1)    /* 23 MB */
#define SCRATCH_SIZE (TABLE_SIZE / 256 + 1)       /* of a second, small table */
#define BUDGET 72000000L    /* of work for one move: at most about a second */
#define OVERRUN 2000000000L /* for what must be proved, whatever the budget */

/* The work of a move and of an estimate, in proportion to their time. Beyond 8
 * by 8 both are slower, since a set has more words. */
#define SLOWNESS (BOARD_SIZE <= 8 ? 1 : SQUARES / 15)
#define MOVE_COST ((options.standard ? 3 : 4) * SLOWNESS)
#define ESTIMATE_COST ((options.standard ? 9 : 20) * SLOWNESS)

/* With more empty squares than this, a search to the end seldom finishes. */
#define PROOF_RANGE ((options.standard ? 23 : 17) - (BOARD_SIZE <= 8 ? 0 : 2))

typedef struct {
    int low, high;
} Bounds;

static const Bounds UNBOUNDED = {-PERFECT, PERFECT};

/* Many orders of moves lead to one position, so a transposition table remembers
 * it. A slot holds the whole position, so none is mistaken for another. */
typedef struct {
    int depth, move; /* the move is the best so far */
    Bounds bounds;
    Set own, other;
} Slot;

typedef struct {
    int depth;         /* how far to look, at most */
    int noise;         /* how many hundredths of a piece chance may add */
    long budget;       /* for looking ahead */
    long proof_budget; /* for a look to the end; 0 needs no large table */
    int clears_table; /* so that the move does not depend on earlier searches */
} Task;

/* Of easy, medium and hard. */
static const Task TASKS[] = {{2, 2000, BUDGET, 0, 0},
                             {4, 200, BUDGET, 0, 0},
                             {DEPTH_MAX, 25, BUDGET, BUDGET, 1}};

/* What a search found: the best move, and its score, which may be an estimate.
 * The move is proved to reach the low bound, and none to pass the high one. */
typedef struct {
    int move, score;
    Bounds proved;
} Result;

static const Result NO_RESULT = {NO_MOVE, PERFECT, {-PERFECT, PERFECT}};

/* Kept from one search of hard or the coach to the next. NULL until needed. */
static Slot *table;

typedef struct {
    int squares[SQUARES], ranks[SQUARES], count;
} Moves;

typedef struct {
    Position root; /* the real position */
    Moves choices; /* its moves, the best first */
    unsigned long dice;
    Task task;
    long budget; /* what is left of it */
    Result result;
    int agreed; /* how many looks in a row have confirmed its move */
    Slot scratch[SCRATCH_SIZE];
    Moves lists[DEPTH_MAX + 1]; /* one for each depth, which only falls */
} Search;

static Search *workspace; /* NULL until it is needed */

/* --------------------------- Rating by counting --------------------------- */

/* What is counted for each side. */
enum {
    EVEN_TURN,  /* it is to move, and the other side will make the last move */
    ODD_TURN,   /* it is to move, and will make the last move itself */
    OFFERS,     /* it is to move, and can take these corners */
    LAST_MOVER, /* it will make the last move, and these corners are empty */
    PIECES,     /* all that it has */
    FRONTIER,   /* those next to an empty square */
    PROSPECTS,  /* the empty squares next to the other side's pieces */
    MOBILITY,   /* its moves */
    SAFE_MOVES, /* those that are not next to an empty corner */
    HOLES,      /* those with no empty square around them */
    CORNERS,    /* its corners; in tournaments shapes replace these four */
    STABLE,     /* its pieces that can never be flipped */
    FLIPS,      /* the pieces that it can flip */
    EDGE_FLIPS, /* those on an edge, next to an empty square */
    TERMS
};

/* What one of each is worth, in hundredths of a piece, on an empty, a half full
 * and a full board: under the assignment's rules, and in tournaments. "make
 * fit" prints this table, and tests/README.md says how. */
/* clang-format off */
static const int WEIGHTS[TERMS][2][3] = {
    {{ 1177,  1206,  -322}, {  -76,  -290,  -219}}, /* EVEN_TURN */
    {{-1147, -1218,   488}, {  -34,  -379,    52}}, /* ODD_TURN */
    {{ 3648,   584,   -93}, { -203,   189,   193}}, /* OFFERS */
    {{  570,   608,   199}, {  -39,    25,   -50}}, /* LAST_MOVER */
    {{   21,     3,    63}, {   17,   -26,    53}}, /* PIECES */
    {{   -6,    -9,   -52}, { -119,  -100,  -119}}, /* FRONTIER */
    {{    3,    10,    21}, {   80,    36,  -129}}, /* PROSPECTS */
    {{    0,     0,     0}, {  -60,     7,   234}}, /* MOBILITY */
    {{    0,     0,     0}, {   83,    90,   -52}}, /* SAFE_MOVES */
    {{    0,     0,     0}, {  128,   312,   306}}, /* HOLES */
    {{ 3214,   799,    54}, {    0,     0,     0}}, /* CORNERS */
    {{  111,   116,    39}, {    0,     0,     0}}, /* STABLE */
    {{   13,    -1,    59}, {    0,     0,     0}}, /* FLIPS */
    {{  199,   163,    25}, {    0,     0,     0}}, /* EDGE_FLIPS */
};
/* clang-format on */

static void count_slow_terms(const Position *p, Set rim, int terms[])
{
    Set flips = find_flips(p, p->moves);

    terms[CORNERS] = size_of(both(p->own, region.corners));
    terms[STABLE] = size_of(find_stable(p->own, p->gaps));
    terms[FLIPS] = size_of(flips);
    terms[EDGE_FLIPS] = size_of(both(both(flips, region.edges), rim));
}

static void count_for_side(const Position *p, int terms[])
{
    Set rim = around(p->gaps), risky = around(both(p->gaps, region.corners));

    terms[PIECES] = size_of(p->own);
    terms[FRONTIER] = size_of(both(p->own, rim));
    terms[PROSPECTS] = size_of(both(p->gaps, around(p->other)));
    terms[MOBILITY] = size_of(p->moves);
    terms[SAFE_MOVES] = size_of(without(p->moves, risky));
    terms[HOLES] = size_of(without(p->moves, rim));
    if (!options.standard)
        count_slow_terms(p, rim, terms);
}

/* The terms of the side to move, and those of the other side. */
static void count_terms(const Position *p, int own[], int other[])
{
    int *last = p->empty % 2 == 0 ? other : own; /* who will move last */
    Position passed;

    set_position(&passed, p->other, p->own);
    count_for_side(p, own);
    count_for_side(&passed, other);
    own[last == own ? ODD_TURN : EVEN_TURN] = 1;
    own[OFFERS] = size_of(both(p->moves, region.corners));
    last[LAST_MOVER] = size_of(both(p->gaps, region.corners));
}

static int clamp(long value, int low, int high)
{
    if (value < low)
        return low;
    return value > high ? high : (int)value;
}

/* From 0 to 99, so that there is always a later weight to shift toward. */
static int percent_filled(const Position *p)
{
    return (int)(99L * (SQUARES - p->empty) / SQUARES);
}

/* In ten-thousandths of a piece. The weights shift as the board fills up. */
static long weigh(const int own[], const int other[], int percent_full)
{
    long sum = 0, late = percent_full % 50 * 2;
    int i, count = options.standard ? CORNERS : TERMS;

    for (i = 0; i < count; i++) {
        const int *w = WEIGHTS[i][options.standard] + percent_full / 50;

        sum += (own[i] - other[i]) * (w[0] * (100 - late) + w[1] * late);
    }
    return sum;
}

/* The weighted sum of the terms, for the side to move. */
static long rate_by_terms(const Position *p)
{
    int own[TERMS] = {0}, other[TERMS] = {0};

    count_terms(p, own, other);
    return weigh(own, other, percent_filled(p));
}

/* ---------------------------- Rating by shapes ---------------------------- */

/* In tournaments it is quicker than counting, and closer to the truth, to look
 * up what the edges and corners are worth as they stand (see Appendix V). */
#define SHAPE_SIZE 6
#define INDEX_MAX 364 /* 243 + 81 + 27 + 9 + 3 + 1 */
#define QUARTER 25L   /* of a piece, in hundredths */

enum { EDGE_SHAPE, CORNER_SHAPE, SHAPES };
enum { EARLY, LATE }; /* a weight is for the empty board or for the full one */

static const Square SHAPE_SQUARES[SHAPES][SHAPE_SIZE] = {
    {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {BOARD_SIZE - 2, 0}, {BOARD_SIZE - 1, 0}},
    {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}}};

/* Only declared here, so that its numbers do not interrupt the code. */
static const signed char SHAPE_WEIGHTS[SHAPES][2][INDEX_MAX + 1];

/* The number of ways to turn a square board, or to turn it over. */
#define REFLECTIONS 8

/* The way is a sum: 1 reverses the columns, 2 the rows, and 4 swaps the two. */
static Square reflect(Square square, int way)
{
    int column = way & 1 ? BOARD_SIZE - 1 - square.column : square.column;
    int row = way & 2 ? BOARD_SIZE - 1 - square.row : square.row;

    square.column = way & 4 ? row : column;
    square.row = way & 4 ? column : row;
    return square;
}

/* Each shape has a place on the board for each of those ways. There it reads as
 * a number in base 3, its index: a piece of the side to move is the digit 1,
 * and one of the other side -1. A table says what each byte of a set adds to
 * the index of each place. Shapes need size 4, and tournaments end at 26. */
#define PLACES (SHAPES * REFLECTIONS)
#define BYTES (BOARD_SIZE >= 4 && BOARD_SIZE <= 26 ? (SQUARES + 7) / 8 : 0)
static short byte_indexes[BYTES + 1][256][PLACES];

static void add_digit(Square square, int value, int place)
{
    int byte, n = number_of(reflect(square, place % REFLECTIONS));

    for (byte = 0; byte < 256; byte++)
        if ((byte >> n % 8 & 1) != 0)
            byte_indexes[n / 8][byte][place] += (short)value;
}

/* The weights shift as the board fills up, so they are blended for each percent
 * of it. Swapping the colors negates both an index and what it is worth. */
static short shape_worths[100][SHAPES][2 * INDEX_MAX + 1];

static void blend_weights(int shape, int full)
{
    short *worths = &shape_worths[full][shape][INDEX_MAX];
    int i;

    for (i = 0; i <= INDEX_MAX; i++) {
        worths[i] = (short)(SHAPE_WEIGHTS[shape][EARLY][i] * (100 - full) +
                            SHAPE_WEIGHTS[shape][LATE][i] * full);
        worths[-i] = (short)-worths[i];
    }
}

static void prepare_shapes(void)
{
    int place, i, value;

    for (place = 0; place < PLACES && BYTES > 0; place++)
        for (i = 0, value = 243; i < SHAPE_SIZE; i++, value /= 3)
            add_digit(SHAPE_SQUARES[place / REFLECTIONS][i], value, place);
    for (i = 0; i < SHAPES * 100; i++)
        blend_weights(i % SHAPES, i / SHAPES);
}

static void find_indexes(const Position *p, short indexes[PLACES])
{
    register int b, i;

    for (b = 0; b < BYTES; b++) {
        const short *own = byte_indexes[b][bits_from(p->own, 8 * b) & 255];
        const short *other = byte_indexes[b][bits_from(p->other, 8 * b) & 255];

        for (i = 0; i < PLACES; i++)
            indexes[i] += (short)(own[i] - other[i]);
    }
}

/* In ten-thousandths of a piece. */
static long rate_by_shapes(const Position *p)
{
    short indexes[PLACES] = {0};
    int i, full = percent_filled(p);
    long sum = 0;

    find_indexes(p, indexes);
    for (i = 0; i < PLACES; i++)
        sum += shape_worths[full][i / REFLECTIONS][INDEX_MAX + indexes[i]];
    return QUARTER * sum;
}

/* ------------------------------- Estimating ------------------------------- */

/* In a tournament a side with few pieces may lose them all, and the game. That
 * risk costs 25 pieces with one left, 11 with two, and only 1 with nine. */
static long rate_risks(const Position *p)
{
    long own = 1 + size_of(p->own), other = 1 + size_of(p->other);

    return 1000000L / (other * other) - 1000000L / (own * own);
}

/* A little chance makes games differ. Unlike /, ldiv rounds a negative number
 * the same way with every compiler. */
static int estimate(Search *s, const Position *p)
{
    long sum = rate_by_terms(p);

    if (options.standard)
        sum += rate_by_shapes(p) + rate_risks(p);
    s->budget -= ESTIMATE_COST;
    sum += (long)(scramble(s->dice + (unsigned long)sum) % 100) * s->task.noise;
    return clamp(ldiv(sum, 10000 / PIECE).quot, 1 - PERFECT, PERFECT - 1);
}

/* ------------------------ The transposition table ------------------------- */

#define NEAR_END 9 /* in empty squares */

/* The hash takes 32 bits at a time, so that it is the same on every machine.
 * For a short search, the large table takes longer to reach than it saves. */
static Slot *find_slot(Search *s, const Position *p, int depth)
{
    unsigned long hash = 0;
    int n;

    for (n = 0; n < SQUARES; n += 32) {
        hash = scramble(hash + (unsigned long)bits_from(p->own, n));
        hash = scramble(hash + (unsigned long)bits_from(p->other, n));
    }
    return s->task.proof_budget > 0 && p->empty >= NEAR_END && depth > 2
               ? &table[hash % TABLE_SIZE]
               : &s->scratch[hash % SCRATCH_SIZE];
}

/* What the slot knows of the position at this depth, which may be nothing. */
static Slot read_slot(const Slot *slot, const Position *p, int depth)
{
    Slot known = *slot;

    if (memcmp(&slot->own, &p->own, sizeof(Set)) != 0 ||
        memcmp(&slot->other, &p->other, sizeof(Set)) != 0) {
        known.depth = 0;
        known.move = NO_MOVE;
    }
    if (known.depth < depth)
        known.bounds = UNBOUNDED;
    return known;
}

/* ----------------------------- Move ordering ------------------------------ */

#define REPLY (5 * PIECE) /* what each reply takes from the rank of a move */

/* The moves of the side to move, and one more if it can take a corner. */
static int count_replies(const Position *p)
{
    return size_of(p->moves) + !is_empty(both(p->moves, region.corners));
}

/* The sooner a good move is tried, the more is left unsearched. A proof is
 * shortest where the other side has few replies, so those are counted. Near the
 * end of a proof an estimate would cost more time than it saves. */
static int rank(Search *s, const Position *p, int move, int depth)
{
    int sum = 0, is_proof = depth == p->empty;
    Position next;

    play(p, move, &next);
    s->budget -= MOVE_COST;
    if (is_proof)
        sum -= REPLY * count_replies(&next);
    if (!is_proof || depth > NEAR_END)
        sum -= estimate(s, &next);
    return sum;
}

/* Puts the move at place i, or further ahead if those there rank lower. */
static void insert_move(Moves *moves, int i, int move, int merit)
{
    for (; i > 0 && moves->ranks[i - 1] < merit; i--) {
        moves->squares[i] = moves->squares[i - 1];
        moves->ranks[i] = moves->ranks[i - 1];
    }
    moves->squares[i] = move;
    moves->ranks[i] = merit;
}

/* Lists the moves, the best rank first, but the favorite ahead of them all. */
static void list_moves(Search *s, const Position *p, Moves *moves, int depth,
                       int favorite)
{
    Set left = p->moves;

    for (moves->count = 0; !is_empty(left); moves->count++) {
        int move = first_square(left);

        insert_move(moves, moves->count, move,
                    move == favorite ? PERFECT : rank(s, p, move, depth));
        left = without(left, just(move));
    }
}

/* ----------------------------- Looking ahead ------------------------------ */

static int search(Search *s, const Position *p, int depth, int goal);

/* We reach the goal if the other side cannot reach 1 - goal. */
static int try_move(Search *s, const Position *p, int move, int depth, int goal)
{
    Position next;
    int score;

    play(p, move, &next);
    s->budget -= MOVE_COST;
    score = -search(s, &next, depth - 1, 1 - goal);
    return s->budget > 0 ? score : -PERFECT;
}

#define MARGIN (4 * PIECE) /* by which a preview may miss the goal */
#define REDUCIBLE 4        /* a shorter look is not worth halving */

/* About half, and odd or even like the depth, so it ends on the same side. */
static int half_depth(int depth)
{
    return depth / 4 * 2 + depth % 2;
}

/* Moves after the first seldom succeed, so they get the full look only if a
 * preview comes close (late move reduction). That is a shorter look of the same
 * kind, or at last just the move's rank. A proof takes no such shortcut. */
static int try_later_move(Search *s, const Position *p, const Moves *moves,
                          int i, int depth, int goal)
{
    int close = clamp(goal - MARGIN, 1 - PERFECT, goal);
    int preview = moves->ranks[i];

    if (depth < p->empty && depth >= REDUCIBLE)
        preview = try_later_move(s, p, moves, i, half_depth(depth), close);
    if (depth < p->empty && preview < close)
        return preview;
    return try_move(s, p, moves->squares[i], depth, goal);
}

/* A move that reaches the goal goes to the front. */
static int try_moves(Search *s, const Position *p, Moves *moves, int depth,
                     int goal)
{
    int i, best = try_move(s, p, moves->squares[0], depth, goal);

    for (i = 1; i < moves->count && best < goal; i++) {
        int score = try_later_move(s, p, moves, i, depth, goal);

        if (score >= goal)
            insert_move(moves, i, moves->squares[i], moves->ranks[0] + 1);
        best = score > best ? score : best;
    }
    return best;
}

/* So near the depth limit or the end, ordering and remembering do not pay. */
#define PLAIN_DEPTH 1
#define PLAIN_EMPTY 6

static int search_plainly(Search *s, const Position *p, int depth, int goal)
{
    Set left = p->moves;
    int best = -PERFECT;

    while (best < goal && !is_empty(left)) {
        int move = first_square(left);

        best = clamp(try_move(s, p, move, depth, goal), best, PERFECT);
        left = without(left, just(move));
    }
    return best;
}

static int is_open(Bounds bounds, int goal)
{
    return bounds.low < goal && goal <= bounds.high;
}

static void narrow(Bounds *bounds, int score, int goal)
{
    if (score >= goal)
        bounds->low = score;
    else
        bounds->high = score;
}

/* Tries the moves, and adds what that shows to what is known. */
static void update_slot(Search *s, const Position *p, Slot *known, int depth,
                        int goal)
{
    Moves *moves = &s->lists[depth];

    list_moves(s, p, moves, depth, known->move);
    narrow(&known->bounds, try_moves(s, p, moves, depth, goal), goal);
    known->own = p->own;
    known->other = p->other;
    known->move = moves->squares[0];
    known->depth = depth;
}

/* A search that ran out of budget is not stored. Nor is one that looked less
 * deep than what the slot already holds for this position. */
static int search_with_table(Search *s, const Position *p, int depth, int goal)
{
    Slot *slot = find_slot(s, p, depth), known = read_slot(slot, p, depth);
    int is_deepest = depth >= known.depth;

    if (is_open(known.bounds, goal)) {
        update_slot(s, p, &known, depth, goal);
        if (s->budget > 0 && is_deepest)
            *slot = known;
    }
    return known.bounds.low >= goal ? known.bounds.low : known.bounds.high;
}

static int final_margin(const Position *p)
{
    int lead = size_of(p->own) - size_of(p->other);

    if (lead == 0)
        return 0;
    return PIECE * (lead > 0 ? lead + p->empty : lead - p->empty);
}

/* The score of a side that ends with all squares but these. */
static int all_but(Set squares)
{
    return PERFECT - 2 * PIECE * size_of(squares);
}

/* No move can win the other side's stable pieces. It takes time to find them,
 * so that is done only where it may spare a proof of more than three moves. */
static int search_moves(Search *s, const Position *p, int depth, int goal)
{
    if (depth == p->empty && depth > 3 && all_but(p->other) < goal) {
        int most = all_but(find_stable(p->other, p->gaps));

        if (most < goal)
            return most;
    }
    if (depth <= PLAIN_DEPTH || p->empty <= PLAIN_EMPTY)
        return search_plainly(s, p, depth, goal);
    return search_with_table(s, p, depth, goal);
}

/* For a side that has no move. If the other has none either, the game ends. */
static int pass(Search *s, const Position *p, int depth, int goal)
{
    Position next;

    set_position(&next, p->other, p->own);
    return is_empty(next.moves) ? final_margin(p)
                                : -search(s, &next, depth, 1 - goal);
}

static int search(Search *s, const Position *p, int depth, int goal)
{
    if (is_empty(p->moves))
        return pass(s, p, depth, goal);
    if (p->empty == 1) /* so common in a proof that it is worth a shortcut */
        return all_but(without(p->other, find_flips(p, p->gaps)));
    if (depth == 0 || s->budget <= 0)
        return estimate(s, p);
    return search_moves(s, p, depth, goal);
}

/* ---------------------------- Choosing a move ----------------------------- */

static int is_exact(Bounds bounds)
{
    return bounds.low >= bounds.high;
}

/* Do the bounds tell who wins? */
static int is_decided(Bounds bounds)
{
    return bounds.low > 0 || bounds.high < 0 || is_exact(bounds);
}

static int has_bound(Bounds bounds)
{
    return bounds.low > -PERFECT || bounds.high < PERFECT;
}

/* Adds proved bounds to a result, and moves its score between them. */
static Result tighten(Result result, int low, int high)
{
    result.proved.low = clamp(low, result.proved.low, PERFECT);
    result.proved.high = clamp(high, -PERFECT, result.proved.high);
    result.score = clamp(result.score, result.proved.low, result.proved.high);
    return result;
}

/* Can the real position reach this goal? */
static void try_goal(Search *s, Bounds *bounds, int depth, int goal)
{
    int score;

    assert(s->choices.count > 0 && depth <= s->root.empty);
    score = try_moves(s, &s->root, &s->choices, depth, goal);
    if (s->budget > 0)
        narrow(bounds, score, goal);
}

/* MTD(f): tries goal after goal, until the bounds meet or the budget ends. A
 * proof asks first who wins, and then by how much. */
static Bounds mtd_f(Search *s, Bounds bounds, int depth)
{
    while (!is_exact(bounds) && s->budget > 0) {
        int goal = s->result.score;

        if (depth == s->root.empty && !is_decided(bounds))
            goal = clamp(goal, 0, 1);
        try_goal(s, &bounds, depth, clamp(goal, bounds.low + 1, bounds.high));
    }
    return bounds;
}

/* A look short of the end proves nothing, unless one side gets every piece. */
static void search_to_depth(Search *s, int depth)
{
    Bounds found = mtd_f(s, UNBOUNDED, depth);

    if (is_exact(found))
        s->result.score = found.low;
    if (depth == s->root.empty || abs(s->result.score) == PERFECT)
        s->result.proved = found;
    s->agreed = s->choices.squares[0] == s->result.move ? s->agreed + 1 : 0;
    s->result.move = s->choices.squares[0];
}

/* Looks ever deeper, since each look orders the moves for the next (iterative
 * deepening). If one look has confirmed the move, no other starts after 2/3 of
 * the budget; if two have, after 2/4, and so on. */
static void deepen(Search *s, long budget)
{
    int depth = 1;

    s->budget = budget;
    while (depth <= s->task.depth && depth <= s->root.empty &&
           budget - s->budget < budget / (s->agreed + 2) * 2 &&
           !is_exact(s->result.proved))
        search_to_depth(s, depth++);
}

#define SHORTER 6 /* by so many moves the first look stops short of the end */

/* Orders the moves by a shorter look, and then searches to the end. */
static void prove(Search *s)
{
    s->task.depth = s->root.empty - SHORTER;
    deepen(s, s->task.proof_budget / 12);
    s->budget = s->task.proof_budget;
    if (!is_exact(s->result.proved))
        search_to_depth(s, s->root.empty);
}

/* If no move is proved to keep it yet, the search runs over its budget. */
static void keep_promise(Search *s, int promise)
{
    s->budget = OVERRUN;
    if (is_open(s->result.proved, promise) && s->root.empty <= DEPTH_MAX)
        try_goal(s, &s->result.proved, s->root.empty, promise);
}

static void copy_position(Position *p, const Game *game)
{
    Set own = region.none, pieces = own;
    int n;

    for (n = 0; n < SQUARES; n++) {
        add_square_if(piece_at(game, nth_square(n)) == game->turn, &own, n);
        add_square_if(piece_at(game, nth_square(n)) != EMPTY, &pieces, n);
    }
    set_position(p, own, without(pieces, own));
}

/* The dice choose where the list starts, which decides among equal moves. */
static void list_choices(Search *s, const Game *game)
{
    int n, first = (int)(s->dice % SQUARES);

    for (n = first; n < first + SQUARES; n++)
        if (is_legal_move(game, nth_square(n % SQUARES)))
            insert_move(&s->choices, s->choices.count++, n % SQUARES,
                        rank(s, &s->root, n % SQUARES, 1));
}

/* The lists are large, and need no clearing. */
static void set_up_search(Search *s, const Game *game, Task task)
{
    assert(s != NULL); /* reserve_search has succeeded */
    memset(s, 0, sizeof *s - sizeof s->lists);
    s->task = task;
    s->dice = roll_dice(game);
    s->result.proved = UNBOUNDED;
    copy_position(&s->root, game);
    list_choices(s, game);
}

/* If it is promised to win every piece, it looks ahead until it sees how. */
static Result run_search(Search *s, int promise)
{
    if (s->task.proof_budget > 0 && s->root.empty <= PROOF_RANGE)
        prove(s);
    else
        deepen(s, promise == PERFECT ? OVERRUN : s->task.budget);
    keep_promise(s, promise);
    s->result.move = s->choices.squares[0];
    return tighten(s->result, -PERFECT, PERFECT);
}

/* Prepares what think needs for this task. Returns 0 if there is no memory. */
static int reserve_search(Task task)
{
    if (BOARD_SIZE <= SIZE_MOST && is_empty(region.all)) {
        find_regions();
        prepare_shapes();
        workspace = malloc(sizeof *workspace);
    }
    if (task.proof_budget > 0 && table == NULL)
        table = calloc(TABLE_SIZE, sizeof *table);
    return workspace != NULL && (table != NULL || task.proof_budget == 0);
}

static void clear_table(void)
{
    memset(table, 0, TABLE_SIZE * sizeof *table);
}

/* The promise is a score that the side to move is known to reach, or NO_GOAL.
 * The search finds a move that reaches it, whatever the budget. */
static Result think(const Game *game, Task task, int promise)
{
    Search *s = workspace;

    if (task.clears_table)
        clear_table();
    set_up_search(s, game, task);
    if (s->choices.count > 0)
        return run_search(s, promise);
    return tighten(NO_RESULT, final_margin(&s->root), final_margin(&s->root));
}

/* ========================= Appendix F. The analysis ==========================
 * Gathers what the searches find about one position. It rests on the two rules
 * of minimax:
 *
 *   search_move  a move is worth the negative of the position that it leads to,
 *                or after a pass the same as that position
 *   best_of      a position is worth as much as its best move
 *
 * On a symmetric board, a move and its mirror images are twins. They are worth
 * the same, so only the first one is searched and stored. */

typedef struct {
    Game game;
    int is_symmetric[REFLECTIONS]; /* does the board look the same this way? */
    Result own;             /* the search's choice, and the position's bounds */
    long budget;            /* of that search; 0 if there was none */
    Result worths[SQUARES]; /* of each move, for the side that makes it */
    long budgets[SQUARES];
} Analysis;

static int is_symmetric(const Game *game, int way)
{
    int n;

    for (n = 0; n < SQUARES; n++) {
        Square square = nth_square(n), image = reflect(square, way);

        if (piece_at(game, square) != piece_at(game, image))
            return 0;
    }
    return 1;
}

static void start_analysis(Analysis *a, const Game *game)
{
    int i;

    memset(a, 0, sizeof *a);
    a->game = *game;
    for (i = 0; i < REFLECTIONS; i++)
        a->is_symmetric[i] = is_symmetric(game, i);
    a->own = NO_RESULT;
    for (i = 0; i < SQUARES; i++)
        a->worths[i] = NO_RESULT;
}

/* ------------------------------- Reading it ------------------------------- */

static int is_move(const Analysis *a, int move)
{
    return is_legal_move(&a->game, nth_square(move));
}

static int leading_twin(const Analysis *a, int move)
{
    int way, first = move;

    for (way = 1; way < REFLECTIONS; way++)
        if (a->is_symmetric[way])
            first = clamp(number_of(reflect(nth_square(move), way)), 0, first);
    return first;
}

static int is_choice(const Analysis *a, int move)
{
    return a->budget > 0 &&
           leading_twin(a, move) == leading_twin(a, a->own.move);
}

/* The position's own search looked furthest. So its choice has its score, and
 * no other move has more, unless that is proved. */
static Result worth_of(const Analysis *a, int move)
{
    Result worth = a->worths[leading_twin(a, move)];

    worth.move = move;
    if (is_choice(a, move) || worth.score > a->own.score)
        worth.score = a->own.score;
    return tighten(worth, -PERFECT, a->own.proved.high);
}

/* A proved win counts for more than any estimate. */
static int is_better(Result one, Result other)
{
    int has_proof = one.proved.low > 0 || other.proved.low > 0;

    if (one.score == other.score ||
        (has_proof && one.proved.low != other.proved.low))
        return one.proved.low > other.proved.low;
    return one.score > other.score;
}

/* The best move so far, with the bounds of the position. */
static Result best_of(const Analysis *a)
{
    Result best = worth_of(a, a->own.move);
    int move;

    for (move = 0; move < SQUARES; move++)
        if (is_move(a, move) && is_better(worth_of(a, move), best))
            best = worth_of(a, move);
    best.proved = a->own.proved;
    return tighten(best, -PERFECT, PERFECT);
}

/* The bounds that the moves prove of the position, between them. */
static Bounds bounds_of_moves(const Analysis *a)
{
    Bounds most = {-PERFECT, -PERFECT};
    int move;

    for (move = 0; move < SQUARES; move++)
        if (is_move(a, move)) {
            most.low = clamp(worth_of(a, move).proved.low, most.low, PERFECT);
            most.high =
                clamp(worth_of(a, move).proved.high, most.high, PERFECT);
        }
    return most;
}

/* ------------------------------- Filling it ------------------------------- */

/* A result for one side, as the viewer sees it. */
static Result seen_by(char viewer, Result result, char side)
{
    Result other = result;

    other.score = -result.score;
    other.proved.low = -result.proved.high;
    other.proved.high = -result.proved.low;
    return viewer == side ? result : other;
}

static void note_bounds(Analysis *a, Bounds proved)
{
    a->own.proved = tighten(a->own, proved.low, proved.high).proved;
}

/* Notes the bounds of a move. An estimate from its own search stands. */
static void note_worth(Analysis *a, Result worth)
{
    int twin = leading_twin(a, worth.move);
    Result *known = &a->worths[twin];

    if (a->budgets[twin] == 0)
        known->score = worth.score;
    *known = tighten(*known, worth.proved.low, worth.proved.high);
    note_bounds(a, bounds_of_moves(a));
}

/* Notes what a search of the position has proved, of it and of its move. */
static void note_proof(Analysis *a, Result result)
{
    Result *known = &a->worths[leading_twin(a, result.move)];

    *known = tighten(*known, result.proved.low, PERFECT);
    note_bounds(a, result.proved);
    if (a->budget == 0)
        a->own.move = result.move;
}

/* The position may be known to reach a score, from a proof one move earlier.
 * If no move is known to, the search has to find one. */
static void search_position(Analysis *a, Task task)
{
    int lacks_move = bounds_of_moves(a).low < a->own.proved.low;
    Result result;

    if (a->budget >= task.budget && !lacks_move)
        return;
    result = think(&a->game, task, lacks_move ? a->own.proved.low : NO_GOAL);
    a->budget = 0;
    note_proof(a, result);
    a->own.score = result.score;
    a->budget = task.budget;
}

/* Where no proof is in range, the moves share three budgets. */
static Task share_of_analysis(const Game *game)
{
    Task task = TASKS[HARD - EASY];

    task.budget = BUDGET / (count_legal_moves(game) + 3) * 3 + 1;
    if (count_pieces(game, EMPTY) > PROOF_RANGE)
        task.proof_budget = task.budget;
    task.clears_table = 0;
    return task;
}

/* Thinks about the position after the move. */
static Result think_about_move(const Analysis *a, int move, Task task)
{
    static Game after;
    Result worth;

    after = a->game;
    play_move(&after, nth_square(move));
    worth = seen_by(a->game.turn, think(&after, task, NO_GOAL), after.turn);
    worth.move = move;
    return worth;
}

static void search_move(Analysis *a, int move, Task task)
{
    int twin = leading_twin(a, move);

    if (a->budgets[twin] >= task.budget)
        return;
    a->budgets[twin] = 0;
    note_worth(a, think_about_move(a, twin, task));
    a->budgets[twin] = task.budget;
}

/* --------------------------------- Advice --------------------------------- */

/* The search's own choice needs no test. Another move may seem best only
 * because a proof has refuted that choice. */
static void test_move(Analysis *a, int move)
{
    if (!is_choice(a, move) && worth_of(a, move).proved.low < a->own.score)
        search_move(a, move, share_of_analysis(&a->game));
}

/* Tests the best move, until that is still the best afterward. */
static Result test_advice(Analysis *a)
{
    int tested;

    do {
        tested = best_of(a).move;
        test_move(a, tested);
    } while (best_of(a).move != tested);
    return best_of(a);
}

/* The move of hint and of hard. */
static Result find_advice(Analysis *a)
{
    search_position(a, TASKS[HARD - EASY]);
    return test_advice(a);
}

/* ====================== Appendix G. The latest analyses ======================
 * Keeps them, so that a second hint repeats the first, and so that a win which
 * was proved is not forgotten when the game moves on. */

/* As many as fit 1 MB. Then each new one takes the place of the oldest. */
#define KEPT (1000000L / (long)sizeof(Analysis) + 3)

static Analysis *analyses; /* NULL until they are needed */
static long analysis_count;

/* Returns 0 if there is no memory. */
static int reserve_analyses(void)
{
    if (analyses == NULL)
        analyses = malloc(KEPT * sizeof *analyses);
    return analyses != NULL && reserve_search(TASKS[HARD - EASY]);
}

/* How many of their first moves do two games have in common? */
static int count_shared_moves(const Game *one, const Game *other)
{
    int count = 0;

    while (count < one->move_count && count < other->move_count &&
           number_of(one->moves[count]) == number_of(other->moves[count]))
        count++;
    return count;
}

static int starts_with(const Game *game, const Game *start)
{
    return count_shared_moves(game, start) == start->move_count;
}

static int is_same_game(const Game *one, const Game *other)
{
    return starts_with(one, other) && starts_with(other, one);
}

/* What the analysis of an earlier position proves of this one. Of the first
 * move since then it knows the worth. Each later move may be a bad one, so only
 * the mover's opponent keeps what it was sure of. */
static Bounds inherited_bounds(const Game *game, const Analysis *earlier)
{
    int count = earlier->game.move_count;
    Result worth = worth_of(earlier, number_of(game->moves[count]));
    char side = earlier->game.turn;

    while (++count < game->move_count && has_bound(worth.proved))
        if (mover_of(game, count) == side)
            worth.proved.low = -PERFECT;
        else
            worth.proved.high = PERFECT;
    return seen_by(game->turn, worth, side).proved;
}

static void inherit_proofs(Analysis *a)
{
    long i;

    for (i = 0; i < analysis_count && i < KEPT; i++)
        if (&analyses[i] != a && starts_with(&a->game, &analyses[i].game))
            note_bounds(a, inherited_bounds(&a->game, &analyses[i]));
}

/* The one that is kept for this game, or else a new one. */
static Analysis *find_analysis(const Game *game)
{
    long i;

    for (i = 0; i < analysis_count && i < KEPT; i++)
        if (is_same_game(game, &analyses[i].game))
            return &analyses[i];
    i = analysis_count++ % KEPT;
    start_analysis(&analyses[i], game);
    return &analyses[i];
}

/* The game must not be over. */
static Analysis *analysis_of(const Game *game)
{
    Analysis *a = find_analysis(game);

    inherit_proofs(a);
    return a;
}

/* Keeps the bounds of a move that were proved apart from these analyses. */
static void keep_worth(const Game *game, Result worth)
{
    Analysis *a = analysis_of(game);

    worth.score = worth_of(a, worth.move).score;
    note_worth(a, worth);
}

/* ======================== Appendix H. Other boards ===========================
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

/* ========================= Appendix I. The reader ============================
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

/* ========================== Appendix J. Notation =============================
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
    return "is not a move";
}

static void explain_nonsense(FILE *out, const char *entry)
{
    print_quoted(out, entry, why_nonsense(entry));
    fputs("; ", out);
    explain_notation(out);
}

/* ========================== Appendix K. Commands =============================
 * What a player may type in place of a move, and the prompt that listens. */

#define MORE_HELP                                                              \
    "start " PROGRAM                                                           \
    " with -o easy, -o medium or -o hard for another opponent,\n"              \
    "with --study to go over the game at its end, or with --help for more"

static Reader input; /* of what is typed or piped */

static void show_help(Game *game);
static void show_hint(Game *game); /* this and the next three come later */
static void show_best_play(Game *game);
static void analyze(Game *game);
static void review(Game *game);

static const char *const PLAYER_NAMES[] = {"human", "greedy", "random",
                                           "easy",  "medium", "hard"};

static void end_output(Game *game)
{
    if (options.review)
        review(game);
    show_now("");
}

/* Those that say who plays, and by which rules. */
static void print_game_options(FILE *out)
{
    if (players[0] != HUMAN)
        fprintf(out, "-x %s ", PLAYER_NAMES[players[0]]);
    if (players[1] != GREEDY)
        fprintf(out, "-o %s ", PLAYER_NAMES[players[1]]);
    if (options.standard)
        fputs("--standard ", out);
}

/* The shells of Windows take a path as it stands, and know only double quotes.
 * In single quotes, any other takes all but a single quote as it stands. */
#ifdef _WIN32
#define PLAIN_SIGNS "/._-\\:"
#define QUOTE '"'
#else
#define PLAIN_SIGNS "/._-"
#define QUOTE '\''
#endif

static void print_for_shell(FILE *out, const char *word)
{
    fputc(QUOTE, out);
    for (; *word != '\0'; word++)
        if (*word == QUOTE)
            fputs("'\\''", out);
        else
            fputc(iscntrl((unsigned char)*word) ? '?' : *word, out);
    fputc(QUOTE, out);
}

static int needs_quotes(const char *word)
{
    while (isalnum((unsigned char)*word) ||
           (*word != '\0' && strchr(PLAIN_SIGNS, *word) != NULL))
        word++;
    return *word != '\0';
}

static void print_program_path(FILE *out)
{
    if (needs_quotes(program_path))
        print_for_shell(out, program_path);
    else
        fputs(program_path, out);
}

/* A whole command that studies the game: before that move, unless it is 0. */
static void print_study_command(FILE *out, const Game *game, int move)
{
    print_program_path(out);
    fputc(' ', out);
    print_game_options(out);
    fprintf(out, "--seed %lu --study ", options.seed);
    if (move > 0)
        fprintf(out, "--before %d ", move);
    print_record(out, game);
}

static void stop_early(Game *game, const char *cause, int status)
{
    puts(cause);
    if (game->move_count > 0) {
        puts("to resume this game, start " PROGRAM " with these options:");
        print_game_options(stdout);
        fputs(options.study ? "--study " : "", stdout);
        print_record(stdout, game);
    }
    end_output(game);
    exit(status);
}

static void quit(Game *game)
{
    stop_early(game, "goodbye", FINISHED);
}

/* How many moves came before the last one of a human? -1 if there is none. */
static int last_human_turn(const Game *game)
{
    int count = game->move_count - 1;

    while (count >= 0 && player_of(mover_of(game, count)) != HUMAN)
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
    {"hint", show_hint,
     "suggest a move, with a reason and the winner where known"},
    {"why", show_best_play, "show the best play for both sides from here"},
    {"analyze", analyze, "show the worth of every move, in pieces"},
    {"review", review, "list the mistakes so far"},
    {"quit", quit, "stop, and show how to resume the game (also q or exit)"},
    {"help", show_help, "show this list (also h or ?)"},
    {"analyse", analyze, NULL},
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

/* ============================ Appendix L. Reasons ============================
 * Says how a move is worse than a better one, by what can be seen on the two
 * boards that they leave. A flaw is a set of squares, and a reason holds if
 * the worse move leaves enough more of them than the better one. */

typedef struct {
    Position after;  /* the board that the move leaves to the other side */
    Set move, reply; /* the best reply to the worse move, where that is known */
} Outcome;

static Set empty_corners(const Outcome *o)
{
    return both(o->after.gaps, region.corners);
}

static Set offered_corners(const Outcome *o)
{
    return both(o->after.moves, region.corners);
}

static Set corners_beside_move(const Outcome *o)
{
    return both(both(around(o->move), o->after.gaps), region.corners);
}

static Set corners_across_move(const Outcome *o)
{
    return is_empty(both(o->move, region.edges)) ? corners_beside_move(o)
                                                 : region.none;
}

/* The other square, if the move went into a pocket of just two empty ones. */
static Set rest_of_pocket(const Outcome *o)
{
    Set rest = both(around(o->move), o->after.gaps);

    if (size_of(rest) != 1 || !is_empty(both(around(rest), o->after.gaps)))
        return region.none;
    return both(rest, o->after.moves);
}

/* Under the assignment's rules, nobody runs short of moves. */
static Set offered_moves(const Outcome *o)
{
    return options.standard ? o->after.moves : region.none;
}

static Set reply_on_edge(const Outcome *o)
{
    return both(both(without(region.edges, region.corners), o->reply),
                o->after.moves);
}

static Set exposed_pieces(const Outcome *o)
{
    return both(o->after.other, around(o->after.gaps));
}

/* The kinds of reason, the plainest first. */
enum {
    CORNER_MISSED,
    CORNER_GIVEN,
    X_SQUARE, /* what players call the square diagonally next to a corner */
    C_SQUARE, /* and one that is next to it on the edge */
    PARITY,
    MORE_MOVES,
    EDGE_GIVEN,
    MORE_EXPOSED,
    NO_REASON
};

#define LARGE 3 /* a smaller difference in a count is no reason */

/* clang-format off */
static const struct {
    Set (*find_flaw)(const Outcome *o);
    int margin;       /* 1 where the text names a square, LARGE for a count */
    const char *text; /* with a %c for a side, and a %d for a count */
    const char *virtue; /* of a move without the flaw */
    const char *tip;
} REASONS[NO_REASON] = {
    {empty_corners, 1, "it passes up the corner", "it takes a corner",
     "a corner is worth taking, since a piece there can never be flipped"},
    {offered_corners, 1, "it lets %c take the corner",
     "it does not give that corner away",
     "before each move, check that it opens no corner to the other side"},
    {corners_across_move, 1,
     "it puts a piece diagonally next to the empty corner",
     "it keeps off the square diagonally next to the corner",
     "diagonally next to a corner, one enemy piece on that diagonal loses it"},
    {corners_beside_move, 1, "it puts a piece next to the empty corner",
     "it keeps away from the empty corner",
     "an edge piece next to an empty corner can be attacked along that edge"},
    {rest_of_pocket, 1, "it lets %c fill the last square of the pocket",
     "it leaves the pocket of two alone",
     "parity: in a pocket of two empty squares, it pays to move last"},
    {offered_moves, LARGE, "it leaves %c %d moves",
     "it leaves the other side fewer moves",
     "a side that is left few moves will soon have to make a bad one"},
    {reply_on_edge, 1, "it lets %c take the edge square",
     "it does not give that edge square away",
     "an edge square that the other side takes is hard to win back"},
    {exposed_pieces, LARGE, "it leaves %c %d exposed pieces",
     "it exposes fewer pieces",
     "pieces beside empty squares are exposed to flips, so flip few of those"}};
/* clang-format on */

/* A reason as it holds of one move. */
typedef struct {
    int kind;
    int square;              /* one with the flaw after that move alone */
    int count, better_count; /* of the squares with it after each move */
} Reason;

static int is_about_corner(int kind)
{
    return kind <= C_SQUARE;
}

/* Of the worse move and the better. Its kind is NO_REASON unless it holds. */
static Reason try_reason(const Outcome outcomes[2], int kind)
{
    Set squares = REASONS[kind].find_flaw(&outcomes[0]);
    Set others = REASONS[kind].find_flaw(&outcomes[1]);
    Reason reason = {NO_REASON, NO_MOVE, 0, 0};

    reason.square = first_square(without(squares, others));
    reason.count = size_of(squares);
    reason.better_count = size_of(others);
    if (reason.count - reason.better_count >= REASONS[kind].margin)
        reason.kind = kind;
    return reason;
}

static void find_outcome(Outcome *o, const Game *game, int move, int reply)
{
    Position before;

    copy_position(&before, game);
    play(&before, move, &o->after);
    o->move = just(move);
    o->reply = reply == NO_MOVE ? region.none : just(reply);
}

/* The plainest reason that holds against the worse move. */
static Reason find_reason(const Game *game, int worse, int better, int reply)
{
    static Outcome outcomes[2];
    int kind = 0;

    if (reply == better) /* that is a square passed up, not one given away */
        reply = NO_MOVE;
    find_outcome(&outcomes[0], game, worse, reply);
    find_outcome(&outcomes[1], game, better, reply);
    while (kind < NO_REASON - 1 && try_reason(outcomes, kind).kind != kind)
        kind++;
    return try_reason(outcomes, kind);
}

static void print_move(const char *text, int move)
{
    print_square(stdout, text, nth_square(move));
}

static void print_better_count(Reason reason, int better, int is_secret)
{
    if (is_secret)
        printf(", where another");
    else
        print_move(", where %s", better);
    printf(" leaves %d", reason.better_count);
}

/* The better move is a secret while the player is looking for it. */
static void print_reason(Reason reason, char mover, int better, int is_secret)
{
    char side = reason.kind == MORE_EXPOSED ? mover : opponent(mover);

    printf(REASONS[reason.kind].text, side, reason.count);
    if (REASONS[reason.kind].margin == LARGE)
        print_better_count(reason, better, is_secret);
    else if (!is_secret || reason.square != better)
        print_move(" %s", reason.square);
    putchar('\n');
}

/* ======================= Appendix M. Hint and analysis =======================
 * Puts the worth of a move into words. From here to the study is the coach. */

/* Returns 0 if there is no memory, and says so. */
static int prepare_coach(void)
{
    if (reserve_analyses())
        return 1;
    puts(NO_MEMORY);
    return 0;
}

/* In a study the game may be over, and then this says so. */
static int goes_on(const Game *game)
{
    if (can_move(game))
        return 1;
    puts("the game is over here; type undo to go back");
    return 0;
}

/* Do the bounds prove a win, for one side or the other? */
static int has_winner(Bounds proved)
{
    return proved.low > 0 || proved.high < 0;
}

static char winner_of(char mover, Bounds proved)
{
    return proved.low > 0 ? mover : opponent(mover);
}

/* The margin that is proved for the winner. */
static int least_margin(Bounds proved)
{
    return (proved.low > 0 ? proved.low : -proved.high) / PIECE;
}

static void print_worth(char mover, Result worth, const char *tie)
{
    if (has_winner(worth.proved))
        printf("%c wins by %s%d", winner_of(mover, worth.proved),
               is_exact(worth.proved) ? "" : "at least ",
               least_margin(worth.proved));
    else if (is_exact(worth.proved))
        fputs(tie, stdout);
    else
        printf("about %+d", div(worth.score, PIECE).quot);
}

/* Ends the line of a worth. A proof may fall far short of the estimate. */
static void end_worth(Result worth)
{
    int margin = abs(worth.score) / PIECE;

    putchar('\n');
    if (has_winner(worth.proved) && margin > least_margin(worth.proved))
        printf("  the margin is probably about %d\n", margin);
}

static void print_advice(char mover, Result best)
{
    print_move("%s", best.move);
    if (is_decided(best.proved)) {
        printf(" (with best play, ");
        print_worth(mover, best, "it is a tie");
        putchar(')');
    }
    end_worth(best);
}

/* The advice comes first, so that it is the same as a hint's in another run. */
static void analyze_move(Analysis *a, int move)
{
    print_move("%s: ", move);
    show_now("");
    find_advice(a);
    search_move(a, move, share_of_analysis(&a->game));
    print_worth(a->game.turn, worth_of(a, move), "a tie");
    end_worth(worth_of(a, move));
}

#define CELL_SIZE 20 /* for the text of a square */

/* The > keeps this apart from a real board, for people and for the referee. */
static void draw_cell(const char *text, Square square, int width)
{
    if (square.column == 0)
        printf("%3d>", square.row + options.standard);
    printf(" %*s", width, text);
    if (square.column == BOARD_SIZE - 1)
        putchar('\n');
}

#define WORTH_WIDTH 6 /* of a square on the board of an analysis */

static void write_worth(char text[CELL_SIZE], Result worth)
{
    if (is_exact(worth.proved))
        sprintf(text, "%+d", worth.score / PIECE);
    else if (has_winner(worth.proved))
        sprintf(text, worth.proved.low > 0 ? ">=+%d" : "<=-%d",
                least_margin(worth.proved));
    else
        sprintf(text, "~%+d", div(worth.score, PIECE).quot);
}

static void draw_worth(const Analysis *a, int move)
{
    char text[CELL_SIZE];

    if (is_move(a, move))
        write_worth(text, worth_of(a, move));
    else
        sprintf(text, "%c", piece_at(&a->game, nth_square(move)));
    draw_cell(text, nth_square(move), WORTH_WIDTH);
}

static void draw_worth_board(const Analysis *a)
{
    int n;

    printf("\n%c's final lead after each move (~ means about):\n",
           a->game.turn);
    printf("   >");
    print_column_labels(WORTH_WIDTH);
    for (n = 0; n < SQUARES; n++)
        draw_worth(a, n);
}

static int wins_at_once(const Game *game, Square move)
{
    static Game after;

    after = *game;
    play_move(&after, move);
    return !can_move(&after) && final_score(&after, game->turn) > SQUARES / 2;
}

/* Are there other moves, and is each of them proved to lose? */
static int others_lose(const Analysis *a, int best)
{
    int move, others = 0, losing = 0;

    for (move = 0; move < SQUARES; move++)
        if (move != best && is_move(a, move)) {
            others++;
            losing += worth_of(a, move).proved.high < 0;
        }
    return others > 0 && losing == others;
}

/* Says what the move does, if a player can see that at once. Did it say so? */
static int print_merit(const Game *game, int move, const char *it)
{
    if (wins_at_once(game, nth_square(move)))
        printf("%s wins at once\n", it);
    else if (!is_empty(both(just(move), region.corners)))
        printf("%s takes a corner, where a piece can never be flipped\n", it);
    else
        return 0;
    return 1;
}

/* Of the moves that have a reason against them, the one that flips most. That
 * is what tempts a beginner. NO_MOVE if there is none. */
static int most_tempting_move(const Game *game, int best)
{
    int move, tempting = NO_MOVE, most = -1;

    for (move = 0; move < SQUARES; move++)
        if (is_legal_move(game, nth_square(move)) &&
            count_flips(game, nth_square(move)) > most &&
            find_reason(game, move, best, NO_MOVE).kind != NO_REASON) {
            most = count_flips(game, nth_square(move));
            tempting = move;
        }
    return tempting;
}

static void compare_with_tempting_move(const Game *game, int best)
{
    int move = most_tempting_move(game, best);

    if (move != NO_MOVE) {
        print_move("  compare %s: ", move);
        print_reason(find_reason(game, move, best, NO_MOVE), game->turn, best,
                     0);
    }
}

static void explain_hint(const Analysis *a, Result best)
{
    if (print_merit(&a->game, best.move, "  it"))
        return;
    if (best.proved.high >= 0 && others_lose(a, best.move))
        puts("  it is the only move that is not proved to lose");
    else if (!is_decided(best.proved))
        compare_with_tempting_move(&a->game, best.move);
}

static void print_hint(Analysis *a)
{
    Result best;

    show_now("hint: ");
    best = find_advice(a);
    print_advice(a->game.turn, best);
    explain_hint(a, best);
}

static void show_hint(Game *game)
{
    if (goes_on(game) && prepare_coach())
        print_hint(analysis_of(game));
}

static void analyze(Game *game)
{
    int move;

    if (!goes_on(game) || !prepare_coach())
        return;
    for (move = 0; move < SQUARES; move++)
        if (is_legal_move(game, nth_square(move)))
            analyze_move(analysis_of(game), move);
    draw_worth_board(analysis_of(game));
    print_hint(analysis_of(game));
}

/* ========================= Appendix N. The best play =========================
 * Answers "why": plays the coach's moves for both sides, and draws them. */

#define UNPROVED_MOVES 6 /* how many it shows where nothing is proved */
#define NUMBERED_MOVES 9 /* nobody can follow more on one board */
#define NUMBER_WIDTH 3   /* for a text such as X1, and a space */

/* For each move of a line. Its budget can be small, since each search is held
 * to what the one before it has proved. */
static const Task FOLLOW = {DEPTH_MAX, 1, BUDGET / 12 + 1, BUDGET / 12 + 1, 0};

/* Makes a move of that worth, and returns the best move after it. */
static Result follow_move(Game *line, Result worth)
{
    char mover = line->turn;
    Bounds known;

    play_move(line, nth_square(worth.move));
    known = seen_by(line->turn, worth, mover).proved;
    return tighten(think(line, FOLLOW, known.low), known.low, known.high);
}

/* Makes the move, and then the best moves of both sides: to the end of the game
 * if its worth is decided, and otherwise a few. */
static void play_line(Game *line, Result worth)
{
    int left = is_decided(worth.proved) ? SQUARES : UNPROVED_MOVES;

    for (; left > 0 && can_move(line); left--)
        worth = follow_move(line, worth);
}

/* A line that was shown keeps its proof, for the hints along it. The worth is
 * that of its first move after so many. */
static void keep_line(const Game *line, int count, Result worth)
{
    static Game past;
    char side = mover_of(line, count);

    for (; count < line->move_count; count++) {
        worth.move = number_of(line->moves[count]);
        look_back(&past, line, count);
        keep_worth(&past, seen_by(past.turn, worth, side));
    }
}

/* The game's own piece, or who fills the square in the line, and when. */
static void draw_numbered_square(const Game *game, const Game *line, int n)
{
    char text[CELL_SIZE];
    int i, start = game->move_count;

    sprintf(text, "%c", piece_at(game, nth_square(n)));
    for (i = start; i < line->move_count && i < start + NUMBERED_MOVES; i++)
        if (number_of(line->moves[i]) == n)
            sprintf(text, "%c%d", mover_of(line, i), i - start + 1);
    draw_cell(text, nth_square(n), NUMBER_WIDTH);
}

/* The line starts with the game's moves. */
static void draw_numbered_board(const Game *game, const Game *line)
{
    int n;

    puts("the numbers give the order of the next moves, before their flips:");
    printf("   >");
    print_column_labels(NUMBER_WIDTH);
    for (n = 0; n < SQUARES; n++)
        draw_numbered_square(game, line, n);
}

static void print_moves(const Game *line, int start)
{
    int i;

    for (i = start; i < line->move_count; i++) {
        if (i > start && mover_of(line, i) == mover_of(line, i - 1))
            printf(" pass");
        print_square(stdout, i > start && !options.standard ? ", %s" : " %s",
                     line->moves[i]);
    }
}

static void print_outcome(char mover, Result best)
{
    if (is_decided(best.proved))
        printf("\n  with best play, ");
    else
        printf("\n  %c's final lead is then ", mover);
    print_worth(mover, best, "it is a tie");
    end_worth(best);
}

/* Of a win, the line proves only that the winner keeps it. */
static Result part_that_holds(Result best)
{
    if (best.proved.low > 0)
        best.proved.high = PERFECT;
    if (best.proved.high < 0)
        best.proved.low = -PERFECT;
    return best;
}

static void tell_best_play(const Game *game, Result best)
{
    static Game line;

    line = *game;
    show_now(is_decided(best.proved) ? "best play:" : "probably best:");
    play_line(&line, best);
    if (is_decided(best.proved))
        keep_line(&line, game->move_count, part_that_holds(best));
    print_moves(&line, game->move_count);
    print_outcome(game->turn, best);
    draw_numbered_board(game, &line);
}

static void show_best_play(Game *game)
{
    if (goes_on(game) && prepare_coach())
        tell_best_play(game, find_advice(analysis_of(game)));
}

/* ======================== Appendix O. Judging a move =========================
 * Says whether a move is a mistake, from the worth of the best move and its
 * own. It serves the review, the lessons and the moves tried in a study. */

#define SLIP (6 * PIECE) /* a smaller loss is no mistake, proved or not */

/* The kinds of move, from the mildest. A move is of the last kind that fits. */
enum {
    FINE,
    DOUBTFUL, /* it seems to lose a SLIP or more */
    COSTLY,   /* it is proved to */
    TURNING   /* it is proved to change the result */
};

typedef struct {
    int count; /* of the moves before it */
    char mover;
    Result best, played; /* the best move and this one, with their worth */
    int kind;
    int cost; /* by how much it is worse than the best */
    /* These are filled in when a mistake is explained. */
    char replier; /* the mover again, if the other side must pass */
    Result reply;
    Reason reason;
} Judgment;

static int is_proved(const Judgment *j)
{
    return is_exact(j->best.proved) && is_exact(j->played.proved);
}

static int is_proved_worse(const Judgment *j)
{
    return j->played.proved.high < j->best.proved.low;
}

static int changes_result(const Judgment *j)
{
    return clamp(j->played.proved.high, -1, 1) <
           clamp(j->best.proved.low, -1, 1);
}

static int kind_of(const Judgment *j)
{
    if (changes_result(j))
        return TURNING;
    if (j->best.proved.low - j->played.proved.high >= SLIP)
        return COSTLY;
    return j->cost >= SLIP ? DOUBTFUL : FINE;
}

static void classify(Judgment *j)
{
    j->cost = j->best.score - j->played.score;
    j->kind = kind_of(j);
    j->reason.kind = NO_REASON;
}

/* It only reads the analysis. */
static Judgment judge_move(const Analysis *a, int move)
{
    Judgment j = {0};

    j.count = a->game.move_count;
    j.mover = a->game.turn;
    j.best = best_of(a);
    j.played = worth_of(a, move);
    classify(&j);
    return j;
}

/* Of equal mistakes, the earlier one counts as worse. */
static int costs_more(const Judgment *a, const Judgment *b)
{
    return a->cost != b->cost ? a->cost > b->cost : a->count < b->count;
}

/* A move that ends the game needs no other reason. */
static void explain(Judgment *j, const Game *game)
{
    static Game after;

    after = *game;
    j->reply = follow_move(&after, j->played);
    j->replier = after.turn;
    if (j->reply.move != NO_MOVE)
        j->reason =
            find_reason(game, j->played.move, j->best.move, j->reply.move);
}

static void print_loss(const Judgment *j)
{
    printf("%s%d", is_proved(j) ? "" : "about ", j->cost / PIECE);
}

static void print_reply(const Judgment *j)
{
    if (j->reply.move == NO_MOVE)
        puts("  it ends the game");
    else {
        printf("  after it, %c %s ", j->replier,
               is_decided(j->reply.proved) ? "can play"
                                           : "probably does best with");
        print_advice(j->replier, j->reply);
    }
}

/* ========================= Appendix P. The chart =============================
 * Draws X's lead through a game, as a curve around a line for an even game. It
 * has no X, O or dot, so that nobody takes it for a board. */

/* The most rows apart from that line, and the most marks across. In a game with
 * more moves than that, each mark stands for several. */
#define CHART_ROWS 6
#define CHART_WIDTH 64

typedef struct {
    int leads[SQUARES]; /* in pieces, after each move from 1 on */
    int moves;
    int first_proved; /* every lead from this one on is exact */
    int stride;       /* moves to a mark */
    int step;         /* pieces to a row */
} Chart;

/* The row nearest to the lead, which is above 0 if X leads. A proved lead stays
 * off the even line, however small it is. */
static int row_of(const Chart *chart, int move)
{
    int lead = chart->leads[move];
    int row = (abs(lead) + chart->step / 2) / chart->step;

    if (row == 0 && lead != 0 && move >= chart->first_proved)
        row = 1;
    return lead > 0 ? row : -row;
}

/* The rows that X's lead needs, or with a sign of -1, O's. */
static int count_rows(const Chart *chart, int sign)
{
    int move, rows = 0;

    for (move = 1; move <= chart->moves; move++)
        if (sign * row_of(chart, move) > rows)
            rows = sign * row_of(chart, move);
    return rows;
}

/* The marks stand for moves that are a stride apart, and end with the last. */
static int first_mark(const Chart *chart)
{
    return (chart->moves - 1) % chart->stride + 1;
}

static char mark_of(const Chart *chart, int move)
{
    return move >= chart->first_proved ? '#' : '~';
}

static void draw_row(const Chart *chart, int row)
{
    int move, gap = 0;

    printf("%+5d |", row * chart->step);
    for (move = first_mark(chart); move <= chart->moves; move += chart->stride)
        if (row_of(chart, move) == row) {
            printf("%*s%c", gap, "", mark_of(chart, move));
            gap = 0;
        } else
            gap++;
    putchar('\n');
}

static void draw_even_line(const Chart *chart)
{
    int move;

    printf("    0 |");
    for (move = first_mark(chart); move <= chart->moves; move += chart->stride)
        putchar(row_of(chart, move) == 0 ? mark_of(chart, move) : '-');
    puts(" even");
}

/* The number of every tenth mark's move ends under that mark. */
static void draw_move_numbers(const Chart *chart)
{
    int move = first_mark(chart) + 9 * chart->stride;

    printf(" move |");
    for (; move <= chart->moves; move += 10 * chart->stride)
        printf("%10d", move);
    putchar('\n');
}

static void print_caption(const Chart *chart)
{
    puts(
        "X's final lead in pieces, if both sides played their best from there");
    if (chart->first_proved > chart->moves)
        puts("(each ~ is an estimate, and nothing is proved yet)");
    else
        printf(
            "(each ~ is an estimate, and each # is proved, from move %d on)\n",
            chart->first_proved);
}

static void choose_scale(Chart *chart)
{
    chart->stride = (chart->moves + CHART_WIDTH - 1) / CHART_WIDTH;
    chart->step = 2;
    while (count_rows(chart, 1) + count_rows(chart, -1) > CHART_ROWS)
        chart->step += 2;
}

static void draw_chart(Chart *chart)
{
    int row;

    choose_scale(chart);
    print_caption(chart);
    for (row = count_rows(chart, 1); row >= -count_rows(chart, -1); row--)
        if (row == 0)
            draw_even_line(chart);
        else
            draw_row(chart, row);
    draw_move_numbers(chart);
}

/* ========================== Appendix Q. The review ===========================
 * Judges the moves of a game from the last one back, since what a move is worth
 * is known from the position after it. Then it prints the mistakes. */

typedef struct {
    Game game;
    Judgment judgments[SQUARES];  /* of each move */
    int had_closer_look[SQUARES]; /* has it had the search of a hint? */
} Review;

static Review last_review;

/* ---------------------------- Judging the game ---------------------------- */

#define LOOKS_MAX 12 /* a closer look takes as long as a hint */

/* For each position. It keeps the table, so a proof helps with earlier ones. */
static const Task QUICK = {DEPTH_MAX, 1, BUDGET / 10 + 1, BUDGET / 4, 0};

/* A review uses none of the latest analyses, so that every run finds the same
 * mistakes. But it adds its proofs to them, for the hints that come after. */
static void keep_proofs(const Analysis *a, const Judgment *j)
{
    if (is_decided(j->played.proved) || is_decided(j->best.proved)) {
        keep_worth(&a->game, j->played);
        keep_worth(&a->game, worth_of(a, j->best.move));
        note_bounds(analysis_of(&a->game), j->best.proved);
    }
}

static void record_judgment(Review *r, const Analysis *a, int move)
{
    Judgment *j = &r->judgments[a->game.move_count];

    *j = judge_move(a, move);
    if (j->kind != FINE)
        explain(j, &a->game);
    keep_proofs(a, j);
    r->had_closer_look[j->count] = a->budget >= TASKS[HARD - EASY].budget;
    show_now(".");
}

/* The game is before the move, and "next" is X's worth after it. Returns X's
 * worth before it. */
static Result review_move(Review *r, const Game *game, Result next)
{
    static Analysis a;
    Result played = seen_by(game->turn, next, 'X');

    played.move = number_of(r->game.moves[game->move_count]);
    start_analysis(&a, game);
    note_worth(&a, played);
    search_position(&a, QUICK);
    record_judgment(r, &a, played.move);
    return seen_by('X', best_of(&a), game->turn);
}

static void review_each_move(Review *r)
{
    static Game past;
    Result next = seen_by('X', think(&r->game, QUICK, NO_GOAL), r->game.turn);
    int count;

    for (count = r->game.move_count - 1; count >= 0; count--) {
        look_back(&past, &r->game, count);
        next = review_move(r, &past, next);
    }
    putchar('\n');
}

/* Starts again as a hint in a new run would, so that the review never doubts a
 * move that such a hint would choose. */
static void look_closer(Review *r, const Judgment *j)
{
    static Game past;
    static Analysis a;

    look_back(&past, &r->game, j->count);
    start_analysis(&a, &past);
    search_position(&a, TASKS[HARD - EASY]);
    note_worth(&a, j->played);
    find_advice(&a);
    record_judgment(r, &a, j->played.move);
}

/* The move that most needs a closer look, or NULL. */
static const Judgment *most_doubtful(const Review *r)
{
    const Judgment *j, *worst = NULL;

    for (j = r->judgments; j < r->judgments + r->game.move_count; j++)
        if (j->kind == DOUBTFUL && !r->had_closer_look[j->count] &&
            (worst == NULL || costs_more(j, worst)))
            worst = j;
    return worst;
}

static void look_at_doubts(Review *r)
{
    int looks;

    if (most_doubtful(r) == NULL)
        return;
    show_now("looking closer at the moves that seem worst\n");
    for (looks = 0; looks < LOOKS_MAX && most_doubtful(r) != NULL; looks++)
        look_closer(r, most_doubtful(r));
    putchar('\n');
}

/* A doubt counts only if a closer look confirms it. */
static void drop_other_doubts(Review *r)
{
    int i;

    for (i = 0; i < r->game.move_count; i++)
        if (r->judgments[i].kind == DOUBTFUL && !r->had_closer_look[i])
            r->judgments[i].kind = FINE;
}

/* A game that has been reviewed is not searched again. */
static void review_game(Review *r, const Game *game)
{
    if (is_same_game(&r->game, game))
        return;
    show_now("reviewing the game, with a dot for each move\n");
    r->game = *game;
    clear_table();
    review_each_move(r);
    look_at_doubts(r);
    drop_other_doubts(r);
}

/* ---------------------- Choosing among the mistakes ----------------------- */

#define MUCH (8 * PIECE)  /* the least loss that is worth a lesson */
#define LEAD_PER_PIECE 16 /* so large a lead of the other side adds a piece */

/* A side that is far behind learns little from a few pieces more, so there a
 * loss must be larger. */
static int loses_much(const Judgment *j)
{
    return j->cost >= MUCH + clamp(-j->best.score, 0, PERFECT) / LEAD_PER_PIECE;
}

/* "X" or "O", or "" if nobody has lost. */
static const char *loser_of(const Game *game)
{
    int lead = final_score(game, 'X') - final_score(game, 'O');

    if (can_move(game) || lead == 0)
        return "";
    return lead < 0 ? "X" : "O";
}

/* Whose mistakes are taught: the person's if one played the computer, and
 * otherwise the loser's, or else anyone's. */
static const char *students_of(const Game *game)
{
    if (has_one_human())
        return players[0] == HUMAN ? "X" : "O";
    return *loser_of(game) != '\0' ? loser_of(game) : "XO";
}

static int is_lost_after(const Judgment *j, char side)
{
    return has_winner(j->played.proved) &&
           winner_of(j->mover, j->played.proved) != side;
}

/* The first move after which the side is proved to be lost for good. */
static int turning_point(const Review *r, char side)
{
    int move = r->game.move_count;

    while (move > 1 && is_lost_after(&r->judgments[move - 2], side))
        move--;
    return move;
}

/* Of the mistakes of these sides. NULL if there is none. */
static const Judgment *costliest(const Review *r, const char *sides)
{
    const Judgment *j, *worst = NULL;

    for (j = r->judgments; j < r->judgments + r->game.move_count; j++)
        if (j->kind != FINE && strchr(sides, j->mover) != NULL &&
            (worst == NULL || costs_more(j, worst)))
            worst = j;
    return worst;
}

/* The student's first large mistake about a corner, or else the costliest. */
static const Judgment *plainest(const Review *r, const char *sides)
{
    const Judgment *j;

    for (j = r->judgments; j < r->judgments + r->game.move_count; j++)
        if (j->kind != FINE && strchr(sides, j->mover) != NULL &&
            loses_much(j) && is_about_corner(j->reason.kind))
            return j;
    return costliest(r, sides);
}

/* Counted from 1, or 0 for the game as a whole. Only --before can open the
 * study of an unfinished game, so that needs a move which the game has. */
static int move_to_study(Review *r)
{
    const Judgment *j = plainest(r, students_of(&r->game));

    if (j != NULL)
        return j->count + 1;
    if (*loser_of(&r->game) != '\0')
        return turning_point(r, *loser_of(&r->game));
    return can_move(&r->game) ? r->game.move_count : 0;
}

/* ----------------------------- Printing them ------------------------------ */

static int lead_after(const Judgment *j)
{
    return div(seen_by('X', j->played, j->mover).score, PIECE).quot;
}

/* The first move after which every lead is exact, or else the move to come. */
static int first_proved_lead(const Review *r)
{
    int count = r->game.move_count;

    while (count > 0 && is_exact(r->judgments[count - 1].played.proved))
        count--;
    return count + 1;
}

static void chart_game(const Review *r)
{
    static Chart chart;
    int move;

    chart.moves = r->game.move_count;
    chart.first_proved = first_proved_lead(r);
    for (move = 1; move <= chart.moves; move++)
        chart.leads[move] = lead_after(&r->judgments[move - 1]);
    if (chart.moves > 0)
        draw_chart(&chart);
}

/* The best reply follows where no reason holds, or where it is proved. */
static void print_mistake(const Judgment *j)
{
    printf("move %d: %c played ", j->count + 1, j->mover);
    print_move("%s and lost ", j->played.move);
    print_loss(j);
    print_move("; %s was better\n", j->best.move);
    if (j->reason.kind != NO_REASON) {
        printf("  ");
        print_reason(j->reason, j->mover, j->best.move, 0);
    }
    if (j->reason.kind == NO_REASON || is_proved(j))
        print_reply(j);
}

static void print_result(const Review *r)
{
    const char *loser = loser_of(&r->game);

    if (*loser == '\0')
        return;
    printf("from move %d on, %c could force a win\n", turning_point(r, *loser),
           opponent(*loser));
    if (costliest(r, loser) == NULL)
        printf("the review knows no better move for %s\n", loser);
}

static void print_unproved_moves(const Review *r)
{
    int count = r->game.move_count;

    while (count > 0 && is_proved(&r->judgments[count - 1]))
        count--;
    if (count > 0)
        printf(
            "up to move %d, there was too much to work out, so losses are "
            "estimates\n",
            count);
}

static int is_reason_used(const Review *r, int kind)
{
    const Judgment *j;

    for (j = r->judgments; j < r->judgments + r->game.move_count; j++)
        if (j->kind != FINE && j->reason.kind == kind)
            return 1;
    return 0;
}

static void print_tip(int kind)
{
    printf("tip: %s\n", REASONS[kind].tip);
}

static void print_tips(const Review *r)
{
    int kind;

    if (costliest(r, "XO") != NULL)
        puts("a loss counts pieces: those that a move took off the final lead");
    for (kind = 0; kind < NO_REASON; kind++)
        if (is_reason_used(r, kind))
            print_tip(kind);
}

#define WORST_MAX 4 /* with the move to study, so many fit on the screen */

static int is_among_worst(const Review *r, const Judgment *j)
{
    int i, worse = 0;

    for (i = 0; i < r->game.move_count; i++)
        if (r->judgments[i].kind != FINE && costs_more(&r->judgments[i], j))
            worse++;
    return worse < WORST_MAX;
}

/* Prints the worst mistakes, or the others. Returns how many there were. */
static int print_mistakes(const Review *r, int to_study, int are_worst)
{
    const Judgment *j;
    int count = 0;

    for (j = r->judgments; j < r->judgments + r->game.move_count; j++)
        if (j->kind != FINE &&
            (j->count + 1 == to_study || is_among_worst(r, j)) == are_worst) {
            print_mistake(j);
            count++;
        }
    return count;
}

/* The top of a long list scrolls away, so the worst mistakes come last. */
static void print_list(const Review *r, int to_study)
{
    if (costliest(r, "XO") == NULL)
        puts("the review found no mistake");
    if (print_mistakes(r, to_study, 0) > 0)
        puts("and the worst mistakes:");
    print_mistakes(r, to_study, 1);
}

/* A game of no moves has nothing to study. */
static void print_next_step(const Game *game, int move)
{
    if (game->move_count == 0)
        return;
    if (move > 0)
        printf("to study move %d, run:\n", move);
    else
        puts("to study this game, run:");
    print_study_command(stdout, game, move);
}

static void print_review(Review *r)
{
    int move = move_to_study(r);

    chart_game(r);
    print_result(r);
    print_unproved_moves(r);
    print_tips(r);
    print_list(r, move);
    print_next_step(&r->game, move);
}

/* Even without the memory for a review, the game is not lost. */
static void review(Game *game)
{
    if (prepare_coach()) {
        review_game(&last_review, game);
        print_review(&last_review);
    } else
        print_next_step(game, 0);
}

/* ========================== Appendix R. The lessons ==========================
 * Chooses the few mistakes that a study teaches: for each kind of reason, the
 * first move that lost much by it. It goes through the game twice, the first
 * time only for corners, and only as far as the next lesson. */

#define LESSONS_MAX 5

typedef struct {
    Judgment mistakes[LESSONS_MAX];
    int count;
    int steps; /* how many moves it has gone through, in both rounds */
} Lessons;

/* For a first look, which says whether a move is worth a hint's search. */
static const Task SKIM = {DEPTH_MAX, 1, BUDGET / 50 + 1, BUDGET / 50 + 1, 0};

static Judgment judge_quickly(const Game *game, int move)
{
    static Analysis a;

    start_analysis(&a, game);
    search_position(&a, SKIM);
    search_move(&a, move, SKIM);
    return judge_move(&a, move);
}

/* As hint and analyze would see it. */
static Judgment judge_tried_move(const Game *game, int move)
{
    Analysis *a = analysis_of(game);

    find_advice(a);
    search_move(a, move, share_of_analysis(game));
    test_advice(a);
    return judge_move(a, move);
}

/* The board alone shows whether some other move is safer for the corners. */
static int may_be_about_corner(const Game *game, int move)
{
    int other;

    for (other = 0; other < SQUARES; other++)
        if (is_legal_move(game, nth_square(other)) &&
            is_about_corner(find_reason(game, move, other, NO_MOVE).kind))
            return 1;
    return 0;
}

/* Has the mistake a reason, of a kind that is not taught yet? */
static int has_new_reason(const Lessons *lessons, Judgment *j, const Game *game)
{
    int i;

    explain(j, game);
    for (i = 0; i < lessons->count; i++)
        if (lessons->mistakes[i].reason.kind == j->reason.kind)
            return 0;
    return j->reason.kind != NO_REASON;
}

/* An estimate is off by several pieces, so a quick search and a long one must
 * both find the loss. */
static void try_lesson(Lessons *lessons, const Game *game, int move,
                       int for_corners)
{
    Judgment j = judge_quickly(game, move);

    show_now(".");
    if (!loses_much(&j) || !has_new_reason(lessons, &j, game))
        return;
    j = judge_tried_move(game, move);
    if (loses_much(&j) && has_new_reason(lessons, &j, game) &&
        (!for_corners || is_about_corner(j.reason.kind)))
        lessons->mistakes[lessons->count++] = j;
}

static void take_step(Lessons *lessons, Game *game)
{
    static Game past;
    int count = lessons->steps % game->move_count;
    int for_corners = lessons->steps++ < game->move_count;
    int move = number_of(game->moves[count]);

    look_back(&past, game, count);
    if (strchr(students_of(game), past.turn) != NULL &&
        (!for_corners || may_be_about_corner(&past, move)))
        try_lesson(lessons, &past, move, for_corners);
}

static int may_have_more(const Lessons *lessons, const Game *game)
{
    return lessons->count < LESSONS_MAX &&
           lessons->steps < 2 * game->move_count;
}

/* Adds one, if there is any left. */
static void find_lesson(Lessons *lessons, Game *game)
{
    int count = lessons->count;

    if (!may_have_more(lessons, game))
        return;
    show_now("looking for a lesson ");
    while (lessons->count == count && may_have_more(lessons, game))
        take_step(lessons, game);
    putchar('\n');
}

static void sum_up(const Lessons *lessons)
{
    int i;

    puts(
        "that was the last lesson, so the first comes again; for your next "
        "game:");
    for (i = 0; i < lessons->count; i++)
        print_tip(lessons->mistakes[i].reason.kind);
}

/* =========================== Appendix S. The study ===========================
 * Stays after the game, so that the player can step through it and try other
 * moves. The game that is passed around here is the position on the screen. */

static struct {
    Game played; /* the game as it was played */
    Lessons lessons;
    int posed;                      /* the move last asked about, from 1 */
    char destination[WORD_MAX + 1]; /* the word that came after "go" */
} study;

static int has_own_moves(const Game *game)
{
    return !starts_with(&study.played, game);
}

/* The lesson about the move after so many, or NULL. */
static const Judgment *lesson_at(int count)
{
    int i;

    for (i = 0; i < study.lessons.count; i++)
        if (study.lessons.mistakes[i].count == count)
            return &study.lessons.mistakes[i];
    return NULL;
}

/* What the review or a lesson has said against the move that the game made
 * here. Its kind is FINE if they have said nothing. */
static Judgment judgment_here(const Game *game)
{
    Judgment j = {0};

    if (has_own_moves(game) || game->move_count == study.played.move_count)
        return j;
    if (is_same_game(&last_review.game, &study.played))
        j = last_review.judgments[game->move_count];
    if (j.kind == FINE && lesson_at(game->move_count) != NULL)
        j = *lesson_at(game->move_count);
    return j;
}

/* --------------------------- Showing a position --------------------------- */

static void print_turn(const Game *game)
{
    if (can_move(game))
        printf("%c to move; ", game->turn);
    else
        printf("the game ends with X %d, O %d; ", final_score(game, 'X'),
               final_score(game, 'O'));
}

static const char *what_to_type(const Game *game)
{
    if (!can_move(game))
        return "type undo, go 1, mistake or quit";
    if (has_own_moves(game))
        return "type undo to try again, mistake for the next lesson, or a move";
    return "type a move, why, undo, next, mistake or help";
}

static void show_position(Game *game)
{
    display_turn(game);
    print_turn(game);
    puts(what_to_type(game));
}

/* Goes to the position before the game's move, and marks that move. */
static void show_played_move(Game *game, int count)
{
    static Game marked;
    Square move = study.played.moves[count];

    look_back(game, &study.played, count);
    marked = *game;
    marked.board[move.row][move.column] = '?';
    display_board_with_options(&marked);
    study.posed = count + 1;
}

static void print_played_move(const Game *game)
{
    printf("at move %d, %c played ", game->move_count + 1, game->turn);
    print_square(stdout, "%s, marked ?", study.played.moves[game->move_count]);
}

static void invite_move(const Game *game)
{
    print_square(stdout, "type a move, or hint; type %s to see what follows\n",
                 study.played.moves[game->move_count]);
}

/* If the other side took the corner that the reason names, this tells when. */
static void print_sequel(const Judgment *j)
{
    int i;

    for (i = j->count + 1; i < study.played.move_count; i++)
        if (number_of(study.played.moves[i]) == j->reason.square &&
            mover_of(&study.played, i) != j->mover)
            printf("  in the game, %c took that corner at move %d\n",
                   opponent(j->mover), i + 1);
}

/* It follows the marked board. */
static void pose_question(const Judgment *j, const Game *game)
{
    print_played_move(game);
    printf(", and lost ");
    print_loss(j);
    printf(" pieces\n  ");
    print_reason(j->reason, j->mover, j->best.move, 1);
    if (is_about_corner(j->reason.kind))
        print_sequel(j);
    printf("can you find a better move? ");
    invite_move(game);
}

static void pose_lesson(Game *game, int i)
{
    const Judgment *j = &study.lessons.mistakes[i];

    show_played_move(game, j->count);
    printf("lesson %d: ", i + 1);
    pose_question(j, game);
}

/* ----------------------------- Trying a move ------------------------------ */

/* Is the verdict on a tried move the opposite of what was said of the game? */
static int differs_from(const Judgment *j, const Judgment *said)
{
    if (said->kind == FINE)
        return 0;
    if (j->kind == FINE)
        return j->played.move == said->played.move;
    return j->played.move == said->best.move;
}

/* Is the move free of the flaw that was blamed here, with none about a corner,
 * and clearly better than the blamed move? */
static int avoids_trap(const Judgment *j, const Judgment *said,
                       const Game *game)
{
    int move = j->played.move, best = j->best.move;

    return said->kind != FINE && said->reason.kind != NO_REASON &&
           j->played.score - said->played.score >= SLIP &&
           find_reason(game, said->played.move, move, said->reply.move).kind ==
               said->reason.kind &&
           !is_about_corner(find_reason(game, move, best, NO_MOVE).kind);
}

/* Only a proof may overrule what the review has said. */
static void reconcile(Judgment *j, const Judgment *said, const Game *game)
{
    if (avoids_trap(j, said, game) ||
        (differs_from(j, said) && j->kind == DOUBTFUL))
        j->kind = FINE;
    else if (differs_from(j, said) && j->kind == FINE && !is_proved(j))
        *j = *said;
}

/* Is there only one move, or is each proved to lose by just as much? */
static int are_all_as_bad(const Game *game)
{
    Analysis *a = analysis_of(game);
    int move, are_equal = a->own.proved.high < 0;

    for (move = 0; move < SQUARES && are_equal; move++)
        if (is_move(a, move)) {
            search_move(a, move, share_of_analysis(game));
            are_equal = worth_of(a, move).proved.low == a->own.proved.high;
        }
    return are_equal || count_legal_moves(game) == 1;
}

/* What a good move achieves, where that cannot be seen at once. */
static void print_achievement(const Judgment *j, const Judgment *said,
                              const Game *game)
{
    if (avoids_trap(j, said, game))
        printf(": %s\n", REASONS[said->reason.kind].virtue);
    else if (j->played.proved.low > 0)
        printf(": %c can now force a win\n", j->mover);
    else if (is_proved(j))
        puts(j->cost == 0 ? ": no move keeps more pieces"
                          : ": it costs little");
    else
        putchar('\n');
}

static void print_praise(const Judgment *j, const Judgment *said, Game *game)
{
    printf(is_proved(j) ? "good" : "good, probably");
    if (!print_merit(game, j->played.move, ": it"))
        print_achievement(j, said, game);
    if (is_proved_worse(j))
        puts("  another move is proved better still");
    else if (j->cost >= SLIP)
        puts("  another move is probably better still");
}

static void print_approval(const Judgment *j, const Judgment *said, Game *game)
{
    if (said->kind != FINE || !are_all_as_bad(game))
        print_praise(j, said, game);
    else if (count_legal_moves(game) == 1)
        puts("no better move: it is the only one");
    else
        puts("no better move: each loses by just as much");
}

/* The mistake must have been explained. */
static void print_blame(const Judgment *j)
{
    printf(j->kind == DOUBTFUL ? "a mistake, probably: " : "a mistake: ");
    if (j->reason.kind != NO_REASON)
        print_reason(j->reason, j->mover, j->best.move, 1);
    else {
        printf("it loses ");
        print_loss(j);
        puts(" pieces");
        print_reply(j);
    }
}

/* Judges a move of the player's or of the game's, with what was said here. */
static Judgment find_verdict(const Game *game, int move, const Judgment *said)
{
    Judgment j = judge_tried_move(game, move);

    reconcile(&j, said, game);
    if (j.kind != FINE)
        explain(&j, game);
    return j;
}

/* The idea is that of the mistake, or of the one that the move has avoided. */
static void print_remarks(const Judgment *j, const Judgment *said)
{
    const Judgment *mistake = j->kind != FINE ? j : said;

    if (differs_from(j, said))
        puts("  a new proof corrects the review");
    if (mistake->kind != FINE && mistake->reason.kind != NO_REASON)
        print_tip(mistake->reason.kind);
}

/* Plays on until the other side can take the square, and then takes it. Returns
 * 0 if that does not come within the moves that can be numbered. */
static int play_until_taken(Game *line, const Judgment *j)
{
    Square square = nth_square(j->reason.square);
    Result next = j->reply;

    while (line->move_count - j->count <= NUMBERED_MOVES && can_move(line))
        if (line->turn != j->mover && is_legal_move(line, square)) {
            play_move(line, square);
            return 1;
        } else
            next = follow_move(line, next);
    return 0;
}

static void print_fall(const Judgment *j, int moves)
{
    if (moves > 1)
        printf("if both play what is probably best, ");
    printf("%c can take ", opponent(j->mover));
    print_move("%s, ", j->reason.square);
    printf("numbered %d\n", moves);
}

/* The game is after the mistake. Where the square that its reason names falls
 * soon, this draws how. Did it? */
static int show_punishment(const Judgment *j, const Game *game)
{
    static Game line;

    line = *game;
    if (REASONS[j->reason.kind].margin == LARGE || !play_until_taken(&line, j))
        return 0;
    draw_numbered_board(game, &line);
    print_fall(j, line.move_count - game->move_count);
    print_turn(game);
    puts("type undo to try again, or mistake for the next lesson");
    return 1;
}

/* A punishment for a corner passed up would give the answer away. */
static void show_move(const Judgment *j, Game *game)
{
    play_move(game, nth_square(j->played.move));
    if (j->kind == FINE || j->reason.kind == NO_REASON ||
        j->reason.kind == CORNER_MISSED || !show_punishment(j, game))
        show_position(game);
}

static void make_own_move(Game *game, int move)
{
    Judgment said = judgment_here(game);
    Judgment j = find_verdict(game, move, &said);

    if (j.kind == FINE)
        print_approval(&j, &said, game);
    else
        print_blame(&j);
    print_remarks(&j, &said);
    show_move(&j, game);
}

/* -------------------------------- Commands -------------------------------- */

/* Shows the game as it was after so many moves. */
static void go_to(Game *game, int count)
{
    look_back(game, &study.played, count);
    show_position(game);
}

static void go(Game *game)
{
    const char *word = study.destination;
    long move = is_number(word) ? strtol(word, NULL, 10) : 0;
    int end = study.played.move_count + 1;

    if (move >= 1 && move <= end)
        go_to(game, (int)move - 1);
    else
        printf("after go, type the number of a move, from 1 to %d\n", end);
}

/* The lesson after the one that was posed last. If none was, the first. */
static int next_lesson(void)
{
    int i = study.lessons.count;

    while (i > 0 && study.lessons.mistakes[i - 1].count + 1 != study.posed)
        i--;
    return i;
}

static void go_to_next_lesson(Game *game)
{
    if (next_lesson() == study.lessons.count)
        find_lesson(&study.lessons, &study.played);
    if (study.lessons.count == 0) {
        puts(
            "there is no lesson: no large loss has a plain reason; try review");
        return;
    }
    if (next_lesson() == study.lessons.count)
        sum_up(&study.lessons);
    pose_lesson(game, next_lesson() % study.lessons.count);
}

#define HUNCH (SLIP * 2 / 3) /* a quick search tends to understate a loss */

/* A move that seems fine at first sight is spared the long search. */
static void judge_played_move(const Game *game, int move)
{
    Judgment said = judgment_here(game), j = judge_quickly(game, move);

    if (said.kind == FINE && j.kind == FINE && j.cost < HUNCH)
        return;
    j = find_verdict(game, move, &said);
    if (j.kind != FINE)
        print_blame(&j);
}

/* Names the game's move after so many, judges it, and goes on after it. */
static void make_played_move(Game *game, int count)
{
    look_back(game, &study.played, count);
    printf("%c played ", game->turn);
    print_square(stdout, "%s\n", study.played.moves[count]);
    judge_played_move(game, number_of(study.played.moves[count]));
    go_to(game, count + 1);
}

/* It goes on from where the player left the game. */
static void step_forward(Game *game)
{
    int shared = count_shared_moves(game, &study.played);

    if (has_own_moves(game))
        printf("back to the game, at move %d\n", shared + 1);
    if (shared < study.played.move_count)
        make_played_move(game, shared);
    else if (has_own_moves(game))
        go_to(game, shared);
    else
        puts("the game has no more moves");
}

static void step_back(Game *game)
{
    if (game->move_count == 0) {
        puts("there is nothing to undo");
        return;
    }
    printf("back to move %d\n", game->move_count);
    rewind_game(game, game->move_count - 1);
    show_position(game);
}

static void review_played_game(Game *game)
{
    (void)game;
    review(&study.played);
}

static void leave_study(Game *game)
{
    int move = count_shared_moves(game, &study.played) + 1;
    int last = study.played.move_count;

    puts("to study this game again, run:");
    print_study_command(stdout, &study.played, move < last ? move : last);
    show_now("");
    exit(FINISHED);
}

static void show_study_help(Game *game);

static const Command STUDY_COMMANDS[] = {
    {"mistake", go_to_next_lesson, "go to the next lesson"},
    {"undo", step_back, "take one move back"},
    {"next", step_forward, "make the next move of the game as it was played"},
    {"go", go, "show the board before a move of the game, as in: go 9"},
    {"review", review_played_game, "list all mistakes of both sides"},
    {"hint", show_hint, "suggest a move"},
    {"why", show_best_play, "show the best play for both sides from here"},
    {"analyze", analyze, "show the worth of every move, in pieces"},
    {"board", show_position, "show the board again"},
    {"score", show_score, "count the pieces"},
    {"quit", leave_study, "stop, and show how to come back"},
    {"help", show_study_help, "show this list"},
    {"analyse", analyze, NULL},
    {"q", leave_study, NULL},
    {"exit", leave_study, NULL},
    {"h", show_study_help, NULL},
    {"?", show_study_help, NULL},
    {NULL, NULL, NULL}};

static void show_study_help(Game *game)
{
    (void)game;
    puts("commands:");
    list_commands(STUDY_COMMANDS);
    explain_rules();
    explain_moving();
}

/* ------------------------------- The prompt ------------------------------- */

/* Takes the word after "go", and echoes the entry with it. */
static void finish_entry(Reader *in)
{
    study.destination[0] = '\0';
    if (strcmp(in->entry, "go") == 0 && find_word(in))
        take_word(in, study.destination, WORD_MAX);
    if (options.echo) {
        print_safely(stdout, in->entry);
        fputs(study.destination[0] != '\0' ? " " : "", stdout);
        print_safely(stdout, study.destination);
        putchar('\n');
    }
}

/* Like wait_for_entry, but the end of the input only ends the study. */
static int wait_in_study(Game *game, Reader *in)
{
    printf("study, move %d: ", game->move_count + 1);
    show_now("");
    if (!find_whole_entry(in, options.echo) && in->last == EOF) {
        putchar('\n');
        leave_study(game);
    }
    finish_entry(in);
    return in->entry[0] != '\0';
}

static void answer_entry(Game *game, Reader *in)
{
    Square move;

    if (!parse_move(in->entry, &move))
        run_command(game, in, STUDY_COMMANDS);
    else if (goes_on(game) && check_move(game, move, in->entry))
        make_own_move(game, number_of(move));
}

/* For --before, whose number the command line has checked. */
static void open_at_move(Game *game, int move)
{
    show_played_move(game, move - 1);
    print_played_move(game);
    putchar('\n');
    invite_move(game);
}

/* The referee knows a study by its first three words. */
static void open_study(Game *game)
{
    study.played = *game;
    show_now("in this study, each move is judged; type help for more\n");
    if (options.before != NULL)
        open_at_move(game, atoi(options.before));
    else
        go_to_next_lesson(game);
    if (study.posed == 0)
        puts(what_to_type(game));
}

/* It ends the program, unless there is no memory to begin. */
static void run_study(Game *game)
{
    if (!prepare_coach()) {
        print_next_step(game, 0);
        return;
    }
    open_study(game);
    for (;;)
        if (wait_in_study(game, &input))
            answer_entry(game, &input);
}

/* ====================== Appendix T. The command line =========================
 * Reads the options, and plays the moves of --from. */

static const char USAGE[] =
    "Usage: computer [OPTION]...\n"
    "Play Othello. Example: computer --standard -o hard --color --study\n\n"
    "  -x PLAYER      who plays X and starts (default: human)\n"
    "  -o PLAYER      who plays O (default: greedy)\n"
    "                 PLAYER is human, random, greedy, easy, medium or hard\n"
    "  --seed NUMBER  fix the computer's choices (0 to 4294967295)\n"
    "  --from MOVES   start after these moves of both sides\n"
    "  --before MOVE  start before that move of --from, counted from 1";

/* An option that takes no value. */
typedef struct {
    const char *name;
    int *is_set;
    const char *help; /* NULL for a second name */
} Flag;

static const Flag FLAGS[] = {
    {"--standard", &options.standard,
     "tournament rules: a move must flip, and reads like f5"},
    {"--review", &options.review, "when the game stops, list its mistakes"},
    {"--study", &options.study, "when the game is over, stay and study it"},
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

/* For --before. A study keeps the whole game, and only opens at that move. */
static void go_back(Game *game, const char *number)
{
    long move = is_number(number) ? strtol(number, NULL, 10) : 0;

    if (move < 1 || move > game->move_count)
        reject("--before needs the number of a move of --from, not", number);
    if (!options.study)
        rewind_game(game, (int)move - 1);
}

static int parse_player(const char *name)
{
    int player = HUMAN;

    while (player <= HARD && strcmp(PLAYER_NAMES[player], name) != 0)
        player++;
    if (player > HARD)
        reject("unknown player", name);
    return player;
}

static void set_x_player(const char *name)
{
    players[0] = parse_player(name);
}

static void set_o_player(const char *name)
{
    players[1] = parse_player(name);
}

static void set_seed(const char *text)
{
    unsigned long seed;

    errno = 0;
    seed = strtoul(text, NULL, 10);
    if (!is_number(text) || text[0] == '-' || errno != 0 || seed > LOW_32_BITS)
        reject("the seed must be a number from 0 to 4294967295, not", text);
    options.seed = seed;
}

static void set_from(const char *moves)
{
    options.from = moves;
}

static void set_before(const char *number)
{
    options.before = number;
}

/* An option that takes a value. */
typedef struct {
    const char *name;
    void (*set)(const char *value);
} Setting;

static const Setting SETTINGS[] = {
    {"-x", set_x_player}, {"-o", set_o_player},     {"--seed", set_seed},
    {"--from", set_from}, {"--before", set_before}, {NULL, NULL}};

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

/* The clock and an address tell apart runs that start in the same second. */
static unsigned long fresh_seed(void)
{
    unsigned long seed = scramble((unsigned long)time(NULL));

    seed = scramble(seed + (unsigned long)clock());
    return scramble(seed + (unsigned long)(size_t)&seed);
}

static void read_options(int argc, char **argv)
{
    int i = 1;

    if (argc > 0 && argv[0][0] != '\0')
        program_path = argv[0];
    options.seed = fresh_seed();
    while (i < argc)
        i += read_option(argv + i);
    if (options.help)
        show_usage();
}

static void apply_options(Game *game, int argc, char **argv)
{
    read_options(argc, argv);
    if (options.standard && BOARD_SIZE > 26)
        reject("a BOARD_SIZE above 26 has too many columns for", "--standard");
    replay(game, options.from != NULL ? options.from : "");
    if (options.before != NULL)
        go_back(game, options.before);
}

/* =================== Appendix U. The game with options =======================
 * The turn loop for any options, and a main that picks one of the loops. */

/* Of easy, medium and hard, only hard keeps what it has found. */
static Square move_by_search(Game *game)
{
    int player = player_of(game->turn);
    Task task = TASKS[player - EASY];

    show_now("");
    if (player == HARD ? !reserve_analyses() : !reserve_search(task))
        stop_early(game, "\n" NO_MEMORY, UNFINISHED);
    if (player == HARD)
        return nth_square(find_advice(analysis_of(game)).move);
    return nth_square(think(game, task, NO_GOAL).move);
}

/* If any move flips, computer_move's does, so it suits tournaments too. */
static Square other_move(Game *game)
{
    if (player_of(game->turn) == GREEDY)
        return computer_move(game);
    return player_of(game->turn) == RANDOM ? random_move(game)
                                           : move_by_search(game);
}

static Square choose_move(Game *game)
{
    Square move;

    if (player_of(game->turn) == HUMAN)
        return get_move(game);
    printf("player %c moves: ", game->turn);
    move = other_move(game);
    print_square(stdout, "%s\n", move);
    return move;
}

static void play_game_with_options(Game *game)
{
    puts("starting board:");
    display_turn(game);
    while (can_move(game)) {
        play_move(game, choose_move(game));
        display_turn(game);
    }
    announce_result(final_score(game, 'X'), final_score(game, 'O'));
}

/* The moves would be lost with the screen. They go to standard error, so that a
 * saved game looks the same with or without this. */
static void offer_study(const Game *game)
{
    int human = players[0] == HUMAN ? 0 : 1;

    show_now("");
    if (players[human] == HUMAN && players[!human] >= EASY) {
        fputs("to study this game, run:\n", stderr);
        print_study_command(stderr, game, 0);
    }
}

/* With --before, a study begins at once, even if the game is not over. */
static void play_or_show(Game *game)
{
    if (options.study && options.before != NULL && can_move(game))
        display_board_with_options(game);
    else
        play_game_with_options(game);
}

static void finish(Game *game)
{
    if (!options.study)
        offer_study(game);
    end_output(game);
    if (options.study)
        run_study(game);
}

int main(int argc, char **argv)
{
    static Game game;

    apply_options(&game, argc, argv);
    if (argc > 1)
        play_or_show(&game);
    else
        play_game(&game);
    finish(&game);
    return 0;
}

/* ================== Appendix V. The weights of the shapes ====================
 * The rest of this file is numbers, which "make fit" prints. They say what each
 * way to fill a shape is worth to the side to move, in quarters of a piece.
 *
 *     the edge  1 2 3 4 . . 5 6      the corner  1 2 3 . . . . .
 *               . . . . . . . .                  4 5 6 . . . . .
 *
 * Each is read in all eight mirror images, so an edge is read from both ends.
 * On other boards its 5 and 6 are still the last two. Here X is to move:
 *
 *       .    X    X    X    X    O    .    O
 *     243   81   27    9              3    1    the value of each place
 *       0   +1   +1   +1              0   -1    X is to move, so O counts -1
 *
 * Its index is 81 + 27 + 9 - 1 = 116. With O to move it would be -116, which is
 * worth the negative. Each row starts with the index of its first weight. */

/* clang-format off */
static const signed char SHAPE_WEIGHTS[SHAPES][2][INDEX_MAX + 1] = {
    {{ /* edge, early */
/*  0*/   0, 22,-38,-10, 29,-46, 18, 37,-32, -2, 23,-34, 15, 33,-52,  3,-39,-33,
/* 18*/   0,  8,-48,-25, -9,-47, 18, 24,-36, -2, 15,-49,-20, 10,-44, 14,  3,-18,
/* 36*/  16, 27,-35, 25, 32,-21,-46,-34,-27,-26,-18,-14,-28,-33,-15,  3,  1, -6,
/* 54*/  -3, 14,  1,-14, 22,  4, -6,  5,-21,-49,-32, -2,-89,-26,-28, -3,  4,-26,
/* 72*/   2, 12, -5, -6, 52,-18, 19, 19,-15,  4,  9,-12,  8, 27,-22, 28, -9,-16,
/* 90*/ -24,-30, -4,-79,-34,-23,-14,-26,-25,-19,-20,-20,-39,-23,-51,  0, 22,-32,
/*108*/   2, -6,-25, 21, 36,-47, 19, 16,-27, 43, 52,-56, 56, 50,-37, 20,-32,  9,
/*126*/  37, 11,-11, -1,-18,  2, 11,  6, 14, 44, 13,  3, 29, 19,  8,-18, -4, -7,
/*144*/  -6,  1,  5,-29,  3,  7, 19,  0,  4, 43, -7,  3, 13, 15, 14, 30,  2, 16,
/*162*/  28, 15,  1, 31, 10,  6, 22,  2, 16, 46, 21,  4, 58, 16,  0,  0,  0,  0,
/*180*/   0,  0,  0,  0,  0,-24, 23,  4, -5, 24, 12, -6,-26,  7, -2, 29,  9,  2,
/*198*/  12,  8,  1,-78, 12,-16,  9, 15,  2, 21, 15, -2, -2, 13,-10,  7, 20, -3,
/*216*/  32, 12,  2, 10, 30, 18, 20,  5, 15, 36,  4,  7, 30,  9, -4,  7, 20,  2,
/*234*/  22,  6,  7,-27,  6, -3, 19, 19,  5, 16, 22, -5,  1, 22,-36, 34, 29,-16,
/*252*/  20, 20,-18, 30, 22,-22, 40,-24,  4, 32, 18,-10,-20, -5,-14, 21,  7,-13,
/*270*/  12, 10, -2,-17,  2,-18, 37,-17,  4, 25, 16,-27,-26, 19,-29, 36,-13, 13,
/*288*/  30, 16,-11, -6, 13,  7, 29,  3, 23, 51,  0,  4, 32, 15, -2,  3, -1, -7,
/*306*/  15, -1,  0,-36, -9,  1, 42,  6,  6, 35,  8,  7,  7, 10,  2, 18,  8, 18,
/*324*/  29,  9,-10, 17, 18,-10, 16,  2,-16, 16,  8, -3, -7, -6, -1, 18,  2, 15,
/*342*/  39,  5,  4,  9,  6,  6, 12, 19, 13, 23, 18,  0, -2, 21, 25, 47, 36, 41,
/*360*/  44, 55, 36, 56, 44
    }, { /* edge, late */
/*  0*/   0, -3,  5,  4, -2,  2, -3, -5, -1, -2, -3, -9, -7, -3,  1,  9, -4, -2,
/* 18*/   1,  0, 15, -8,  3,  5,  2, -2,  7,  2,  2,  5,  5, 10, -7,  0,  3, -7,
/* 36*/  -3,  1,-13,  3,  7, -6,  5,-12, -7,  1, -2,  3, -4,  0, -9,-10, -6,-11,
/* 54*/  -5, -4, -9, -6, -5,-13,  5,  7, -7, -6, -5, 11,-17, -6, -7,  3, 15, -1,
/* 72*/   2,  6, -3,  4,  3, -1, -4,  8,  0,  1,  6, -7,  5,  5, -5, 12,-14, -5,
/* 90*/  -2,  4,-13,-11,  0, -6, -3,-11, -5,  2,  0,  2, -6,-10,  6, -3, 15,  6,
/*108*/   4, 13,  0,  6, 10, -3, -4, -9, -1,-10, -5, -3,  1,  4, -4, 10, -9,  5,
/*126*/   3,  2, -9, -1, -7,  3,  8,  5,  4,  4,  4,  8, 17, 14, -9,  7, -4, -5,
/*144*/  -4, -3, -2,-18, -6,  4, -4, 18, -4, -8,  7, 13, -3, 11, -6,-12, -1, -6,
/*162*/  -6, -4, -9, -2,  2, -5,  8,  9,  1,  3,  9, -1, 16, 11,  0,  0,  0,  0,
/*180*/   0,  0,  0,  0,  0, -6, -3,  0, -1, -1,  0, -7,-11,  5, 10,  5,  1, -3,
/*198*/  -2, -1,  7, -6,  9,-12,  1, 13, -1,  2,  8,  7,  5,  6,  1, -3,  3,  1,
/*216*/  -2,  6,  1, 10,  4,  3,  3,  0,  5, -2, 13, 22, -3,  5, -6,  0,  9, -1,
/*234*/  -4,  5,  4, -5,  7, -5, -5,  4, -6, -2,  1, -7, -4,  4,  6,  1,  4,  2,
/*252*/   7, 12, -5,  9,  9,  0, 21,-13, -2,  0, -1,-12, -5, -7,  4,  7,  6,  6,
/*270*/   7, 11,  8,  7, 15, -6,  5,-12, -3, -4, -2,-10, -1,  8,  0, 11,  0, 11,
/*288*/   9,  8, -1,  3,  1,  4,  3, -1,  2,  1, 11, -3,  9,  7, -2, -4,  0,  1,
/*306*/  -8, -9,  5,-26,  3,  0,  0, 20,  0,  2, 13,  5,  0,  7,  1,  3, 12, -3,
/*324*/   2, 10,  1,  7, 10,-11, 14, -4, -6, -5,  0,-24,-11, 12,  2,  9,  0,  4,
/*342*/   2,  7,  6, -3,  6,  0,  6,  7,  2,  3,  8, 12,  7, 10,  5,  1,  5,  6,
/*360*/   8,  5, 14, 15,  7
    }},
    {{ /* corner, early */
/*  0*/   0, -6,-45,-34,-61, 58, 35, 48,-14,-17,-25,-69,-63,-73, 42, 11, 10, 29,
/* 18*/  11,  9,-28,-21,-71, 45, 22, 15, 10,  6, -2,-40,-45,-72, 42,-29, 25,-13,
/* 36*/ -15,-14,-43,-59,-85, 84, -7,-38,-23,  0,-72,-29,  5,-27, 51, 35,-49,-31,
/* 54*/   0,-77,-36,-32,-14, 30,  0,-29,-56,  0,-92,-29,  3,-28, 99,  0, 72, 38,
/* 72*/   0,  1,-54,-63,-61, 76,  0, 55,  8,  0,-26,-60,-55,-57, 67,  0, 34, -2,
/* 90*/   0,-46,-54,-54,-71, 79, 19, 80, 15,  7, 34,-55,-26,-85, 20, 49, 61,-11,
/*108*/  -6, -3,-86,-54,-62, 53,  4, 80,-30,-14,-21,-63,-22,-99,  0, -1, -3,  0,
/*126*/   0,  0, 17, -1,  9,  1,  1, 16,  0,  0,  0, -4, -9, 18, -1, 14,-14,  4,
/*144*/   7,  6,  5, -4,  9, 17, 14, 14,  0,  0,  0, 22,  6,  8, 35, 30, 39,  0,
/*162*/   0,  0, 18,  2, 20, 23, 40, 30, 18,  0,  1, 34, 23, 41,-14, -2, -8,  0,
/*180*/   0,  0, -3,  0, -4,  1,  0,  9,  0,  0,  0, -8,  1, -1,-12, 14, -2,  2,
/*198*/   0, -1,  9,  9, 13, 46, 13, -3,  0,  0,  0, 34, -1, -1, 25, 22, 10,  0,
/*216*/   0,  0, 42,-13,-12, 43, 24,  8, 29, -2, -4, 49, -7, -4, 33,  0,  7,  0,
/*234*/   0,  0, 20,  8, 12,  0,  0,  0,  0,  0,  0, 24,-12, -2, 27, 22,  7, 16,
/*252*/   4, 22, 21,  9,  4, 36,  0,  2,  0,  0,  0,  4,-18,-21,  0,  0,  0,  0,
/*270*/   0,  0, 30,-18,-30, 58,  6,  1, 25, -6,-19, 29,-28,-20,  5,  0,  0,  0,
/*288*/   0,  0, 18, -2, 13, 23,  0, 33,  0,  0,  0,  0,-11, 20,  7,  0, 14,  3,
/*306*/   0,  3, 13,  5, 32, 25,  0, 11,  0,  0,  0, 30,  0,  9,  0,  0,  0,  0,
/*324*/   0,  0, 20,  0,-12, 33,  0, 29, 31,  0, 10, 40,  6,  0, 11, 16, 22, 18,
/*342*/   4, 15, 28, 15, 29, 35, 51, 54, 30, 22, 13, 15, -6, 26, 11, 32, 13, 26,
/*360*/  -3, 22, 25, 31, 38
    }, { /* corner, late */
/*  0*/   0,  0,  8,  5, 11, -9,-24, -4, -3,-12, -7,  0,  7, -1, -7,  3, -1,  4,
/* 18*/   6, -4,  5,  5, 12, -7, -1,-10,  0, -6, -7, 10,  1,  4, -2,  9,  3,  7,
/* 36*/  -8,-11,  9,  8, 16, -7,-16,-37,-12,  0, -8, -8, 17, -7,-15, 12,  3,-11,
/* 54*/   0, -5, -2,  9, -2, -1,  0,-21, -2,  0, -1, -9,  8, -4,-19,  0,-15, -4,
/* 72*/   0, -2, 12, 24, 21,-14,  0,-12, -9,  0, -8, 12,  7, 12,-12,  0, -9,-11,
/* 90*/   0,-12, 15, 21,  7, -7, 37, -4,  7, 22, -1,-20, 25,  4,-12,  7,-18, -1,
/*108*/   1, -7,  6,  1,  0, -5,-20,  0,  5, -7, -5,-16, -5,  1, -1, -8,  3,  0,
/*126*/   0,  0,  4, -4, 14,  7, -4,  5,  0,  0,  0,  2,-11, -3,  0, -1,  7,  4,
/*144*/  -3,-13,  1,  1, 11,  4,  7,  4,  0,  0,  0, -7, -6,-15, -6,  7,  9,  0,
/*162*/   0,  0,  5, 12,  3,  0, -1, -2,  7,  0, 16,  1,  3,  2, -7,  4, -9,  0,
/*180*/   0,  0, -7,  0, -4,  5, 15,  0,  0,  0,  0, -4,  5, -7, -6,  8, -4, 16,
/*198*/   0,  1, -9, -5,  6, 12,  3, 15,  0,  0,  0,-10,  2,  6, -2, 16,  1,  0,
/*216*/   0,  0,  5,  8,  0,  4,  7,  4,  3, 12,  2,  4,  6, -2, -7,  0,  2,  0,
/*234*/   0,  0,  6,  6,  9,  0,  0,  0,  0,  0,  0, -3,  6,  4, -7,  1,  3,  6,
/*252*/   2, -8,  8,  1,  6, 12,  0,  1,  0,  0,  0, -9, -1, -7,  0,  0,  0,  0,
/*270*/   0,  0,  5,  3,  0,  6,  4, -4, 12,  3,  2,  1, 10,-11, -7,  0, 11,  0,
/*288*/   0,  0, -3, -2, 12,  4,  0, -5,  0,  0,  0, -2, 12,  1, -4,  0,  2, 10,
/*306*/   0,  2, -8, 11,  1,  1,  0,  0,  0,  0,  0,  1,  0,  0,  0,  0,  0,  0,
/*324*/   0,  0, -1,  0,  6,  4,  0,  8,  4,  0, 14,  6, 11,  2, -6,  1,  1, 11,
/*342*/   8,  9,  1, -2,  5, 12,  0,  5, 11, 14,  8, -3, 13, -1, -5, 15,  0, 15,
/*360*/  27,  3, -4,  9,  8
    }},
};
/* clang-format on */

#endif
