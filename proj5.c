/* MCS 260 Project Five by the Connect4and maintainers */
/* N is the size of the board, F equals "four" */
#define N 7
#define F 4
#define APPENDICES 1 /* 0 builds only the assignment, which ends with main */

/* Connect-4 against the computer. Build it with: gcc -ansi proj5.c
 *
 *   1. Rules     found_winner, is_valid_move        row 0      . . . .
 *   2. Display   display_board                                 . . O .
 *   3. Players   get_move, computer_move            row N - 1  . X X .
 *   4. The game  play_game, main                       column  0 1 2 ... */

#if N < 1 || F < 1 || N > 1000 || F > 1000
#error "N and F must be at least 1 and at most 1000"
#endif

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SQUARES (N * N)
#define EMPTY ' '
#define WORD_MAX 48 /* a longer word is cut short, as %48s tells scanf */

typedef struct {
    char board[N][N]; /* board[row][column] */
    char turn;        /* who is to move: 'X', the user, or 'O', the computer */
    int move_count;   /* how many tokens have been dropped */
    int moves[SQUARES]; /* their columns in order, for the APPENDICES */
} Game;

/* ================================ 1. Rules ================================ */

typedef struct {
    int down, right;
} Step;

/* One step along a row, a column, a diagonal and an antidiagonal. */
static const Step STEPS[4] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

static int is_on_board(int row, int column)
{
    return row >= 0 && row < N && column >= 0 && column < N;
}

/* Counts the entries of c in an unbroken run that starts at b[row][column]. */
static int line_length(char b[N][N], char c, int row, int column, Step step)
{
    int length = 0;

    while (is_on_board(row, column) && b[row][column] == c) {
        length++;
        row += step.down;
        column += step.right;
    }
    return length;
}

/* returns 1 if there are F entries of c in same row, column, diagonal,
 * or antidiagonal on the board b; returns 0 otherwise */
int found_winner(char b[N][N], char c)
{
    int row, column, direction;

    for (row = 0; row < N; row++)
        for (column = 0; column < N; column++)
            for (direction = 0; direction < 4; direction++)
                if (line_length(b, c, row, column, STEPS[direction]) >= F)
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

/* The move must be valid. */
static void make_move(Game *game, int column)
{
    game->board[top_row(game, column) - 1][column] = game->turn;
    game->moves[game->move_count] = column; /* for the APPENDICES */
    game->move_count++;
    game->turn = game->turn == 'X' ? 'O' : 'X';
}

/* The game is not const, since found_winner takes a board that is not. */
static int is_over(Game *game)
{
    return found_winner(game->board, 'X') || found_winner(game->board, 'O') ||
           game->move_count == SQUARES;
}

static void set_up(Game *game)
{
    int row, column;

    for (row = 0; row < N; row++)
        for (column = 0; column < N; column++)
            game->board[row][column] = EMPTY;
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

/* The row ends at its last token. A * takes its width from the arguments. */
static void display_row(const Game *game, int row)
{
    int column, end = N;

    while (end > 0 && game->board[row][end - 1] == EMPTY)
        end--;
    for (column = 0; column < end; column++)
        printf(" %*c", count_digits(N - 1), game->board[row][column]);
    putchar('\n');
}

static void display_column_numbers(void)
{
    int column;

    for (column = 0; column < N; column++)
        printf(" %*d", count_digits(N - 1), column);
    putchar('\n');
}

static void display_board(const Game *game)
{
    int row;

    for (row = 0; row < N; row++)
        display_row(game, row);
    display_column_numbers();
}

static void announce_result(Game *game)
{
    if (found_winner(game->board, 'X'))
        puts("You win!");
    else if (found_winner(game->board, 'O'))
        puts("The computer wins!");
    else
        puts("The game ends in a tie.");
    puts("The final board :");
    display_board(game);
}

/* =============================== 3. Players =============================== */

/* Is the word a whole number? scanf("%d") would take 3x for 3, and might wrap
 * 4294967299 around to 3. Here such a number becomes -1, off the board. */
static int parse_number(const char word[], int *number)
{
    char *end;
    long value = strtol(word, &end, 10);

    *number = value >= 0 && value <= N ? (int)value : -1;
    return end > word && *end == '\0' && end - word < WORD_MAX;
}

/* Returns 1 if the move is valid, and otherwise tells the user why not. The
 * word is the column as it was typed, which may be too large for an int. */
static int check_move(const Game *game, int column, const char word[])
{
    if (is_valid_move(game, column))
        return 1;
    if (is_on_board(0, column))
        printf("Invalid move: column %d is full.\n", column);
    else
        printf("Invalid move: %s is not between 0 and %d.\n", word, N - 1);
    return 0;
}

#if APPENDICES /* they bring a scan_move that also knows the commands */
static int scan_move(Game *game, int *column);
#else
/* Drops the rest of the line too, so that "Game 1" does not play a 1. */
static void refuse_line(void)
{
    int c = getchar();

    while (c != '\n' && c != EOF)
        c = getchar();
    puts("Invalid move: that is not a number.");
}

/* Reads a move. Returns 1 if it is valid, and otherwise says what is wrong. */
static int scan_move(Game *game, int *column)
{
    char word[WORD_MAX + 1];

    if (scanf("%48s", word) != 1) {
        puts("\nThe input ended before the game did.");
        exit(EXIT_FAILURE);
    }
    if (parse_number(word, column))
        return check_move(game, *column, word);
    refuse_line();
    return 0;
}
#endif /* APPENDICES */

/* Asks until the move is valid. */
static int get_move(Game *game)
{
    int column = 0;

    do {
        printf("Type a number between 0 and %d to make a move : ", N - 1);
        fflush(stdout); /* or the prompt might wait for the end of its line */
    } while (!scan_move(game, &column));
    return column;
}

/* Picks random columns until one is not full. */
static int computer_move(const Game *game)
{
    int column = rand() % N;

    while (!is_valid_move(game, column))
        column = rand() % N;
    return column;
}

/* ============================== 4. The game =============================== */

static void user_turn(Game *game)
{
    display_board(game);
    make_move(game, get_move(game));
}

static void computer_turn(Game *game)
{
    int column = computer_move(game);

    printf("The computer drops a token in column %d.\n", column);
    make_move(game, column);
}

static void play_game(Game *game)
{
    while (!is_over(game)) {
        if (game->turn == 'X')
            user_turn(game);
        else
            computer_turn(game);
    }
    announce_result(game);
}

#if !APPENDICES /* they bring a main that also reads the options */
int main(void)
{
    static Game game; /* static, since a large board would not fit the stack */

    srand((unsigned)time(NULL));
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
 *   A. Options and output           J. The ideas
 *   B. Dice                         K. The best play
 *   C. The search                   L. Judging a move
 *   D. The analysis                 M. The review
 *   E. The latest analyses          N. The lessons
 *   F. Color                        O. The study
 *   G. The reader                   P. The command line
 *   H. Commands                     Q. The game with options
 *   I. Hint and analysis */

/* ===================== Appendix A. Options and output ========================
 * What the command line asked for, and the output that every appendix needs. */

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <string.h>

#define PROGRAM "proj5"
#define TOKENS "XO" /* of side 0, which starts, and of side 1 */

enum { FINISHED, UNFINISHED, BAD_USAGE }; /* the exit statuses */

enum { HUMAN, RANDOM, EASY, MEDIUM, HARD }; /* the kinds of player */

static int players[2] = {HUMAN, RANDOM}; /* the kind that plays each side */

static struct {
    const char *from, *before;
    int echo, color, help, review, study;
    unsigned long seed;
} options;

/* As it was typed, so that a command which starts with it runs this program. */
static const char *program_path = PROGRAM;

static int side_to_move(const Game *game)
{
    return game->move_count % 2;
}

static int has_one_human(void)
{
    return (players[0] == HUMAN) != (players[1] == HUMAN);
}

/* Starts afresh, and makes the first count moves again. */
static void rewind_game(Game *game, int count)
{
    set_up(game);
    while (game->move_count < count)
        make_move(game, game->moves[game->move_count]);
}

/* Makes "past" the game as it was after so many moves. */
static void look_back(Game *past, const Game *game, int count)
{
    *past = *game;
    rewind_game(past, count);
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

/* ============================ Appendix B. Dice ===============================
 * Random numbers that are the same on every machine. Stored games rely on the
 * moves of "random" under a seed, so none of this may change. */

#define LOW_32_BITS 0xFFFFFFFFUL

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
        dice = scramble(dice + (unsigned long)game->moves[i] + 1);
    return dice;
}

/* Each column that is not full is equally likely. */
static int random_move(const Game *game)
{
    int open[N] = {0};
    int column;
    unsigned long count = 0;

    for (column = 0; column < N; column++)
        if (is_valid_move(game, column))
            open[count++] = column;
    return open[roll_dice(game) % count];
}

/* ========================= Appendix C. The search ============================
 * Looks ahead for easy, medium, hard and the coach, who all call think.
 *
 * A score says how good a position is for the side to move, and the other
 * side's score is its negative. A win scores WIN plus the empty squares, so
 * sooner is better, and a tie scores 0. A position is worth as much as its best
 * move. That is minimax, and written plainly it would be the whole search:
 *
 *     minimax(position, depth)
 *         if the game is over
 *             return the score of that loss or tie
 *         if depth is 0
 *             return an estimate
 *         best = the worst possible score
 *         for each move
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
 *   the follow-up rule   Sees from the rows alone that a side cannot win, and
 *   (follow_up_limit)    so spares many moves of a proof.
 *   late move reduction  Gives the later moves a shorter look first. This alone
 *   (try_later_move)     can change a score, so a proof does without it.
 *   iterative deepening  Looks 1, 2, 3, ... moves ahead until the budget ends,
 *   (deepen)             so that an answer is always ready. */

#define NO_MEMORY "There is not enough memory to look ahead."
#define WIN 500000000 /* far above any estimate */
#define ENDLESS (2 * WIN)
#define NO_GOAL (-ENDLESS)   /* any position reaches it */
#define NO_COLUMN (-1)       /* in place of a move */
#define SPAN (F < N ? F : N) /* keeps the sizes sensible where no line fits */
#define LINES (2 * (N - SPAN + 1) * (2 * N - SPAN + 1))
#define KEY_SIZE ((SQUARES + 2 * LINES) / 16 + 1)
#define TABLE_SIZE (23000000L / (4 * KEY_SIZE + 28) + 1) /* about 23 MB */
#define SCRATCH_SIZE (TABLE_SIZE / 32 + 1) /* fits the processor's cache */

/* Long lines on a huge board would take gigabytes, so there is no search. */
#define FITS (SQUARES * SPAN <= 5000000L)

/* The positions for one search, about a second: fewer if each is more work. */
#define BUDGET (480000000L / (SQUARES + 108))
#define OVERRUN 2000000000L /* for what must be proved, whatever the budget */

/* With more empty squares than this, a search to the end seldom finishes. */
#define PROOF_RANGE 42

/* The search's own board is made of lines of F squares. It numbers the squares
 * from the bottom left, so the one above is square + N. A board in the bits of
 * one number would be faster, but C89 promises only 32 of them. */
typedef struct {
    int first, offset; /* its first square, and what to add for the next */
    int tokens[2];     /* how many each side has in it */
    int gaps;      /* the sum of its empty squares: in the end, the last one */
    int worth;     /* of each token, while only one side has any */
    int first_bit; /* where its two bits are in a key */
} Line;

typedef struct {
    Line *lines[FITS ? 4 * SPAN + 1 : 1]; /* those through it, then NULL */
    int line_count;
    int threats[2];  /* how many of them each side would complete here */
    long history[2]; /* how well a move here has done so far */
} SquareInfo;

typedef struct {
    int low, high;
} Bounds;

static const Bounds UNBOUNDED = {-ENDLESS, ENDLESS};

/* Many orders of moves lead to one position, so a transposition table remembers
 * it. The key is all that matters, so no position is mistaken for another: a
 * bit for each filled square, and for each line that a side has a token in.
 * Mirror images have different keys, since a proof seldom meets both. */
typedef struct {
    Bounds bounds;
    int depth;
    unsigned short tag; /* a part of the hash, which is quick to compare */
    unsigned short key[KEY_SIZE];
} Slot;

/* The place for one hash. The deepest search took longest, so it has a slot of
 * its own, where the many shallow ones cannot overwrite it. */
typedef struct {
    Slot deepest, latest;
} Bucket;

typedef struct {
    int depth;         /* how far to look, at most */
    int noise;         /* how much chance may add to an estimate */
    long budget;       /* for looking ahead */
    long proof_budget; /* for a look to the end */
    long goal_budget;  /* for the goal that think is given */
    int ambition;      /* what to prove; any proof needs the large table */
    int clears_table; /* so that the move does not depend on earlier searches */
} Task;

enum { NOTHING, WHO_WINS, HOW_SOON }; /* the ambitions */

/* Of easy, medium and hard. A proof visits more positions in the same time. */
static const Task TASKS[] = {
    {1, 32, BUDGET, 0, 0, NOTHING, 0},
    {6, 4, BUDGET, 0, 0, NOTHING, 0},
    {SQUARES, 4, BUDGET / 3 * 2, BUDGET, OVERRUN, HOW_SOON, 1}};

/* What a search found: the best move, and its score, which may be an estimate.
 * The move is proved to reach the low bound, and none to pass the high one. */
typedef struct {
    int move, score;
    Bounds proved;
} Result;

static const Result NO_RESULT = {NO_COLUMN, ENDLESS, {-ENDLESS, ENDLESS}};

/* Kept from one search of hard or the coach to the next. NULL until needed. */
static Bucket *table;

typedef struct {
    int columns[N + 1], count; /* one to spare, or gcc warns where N is 1 */
    long ranks[N + 1];
} Moves;

typedef struct {
    Line lines[LINES];
    SquareInfo squares[SQUARES + 2 * N]; /* with two spare rows on top */
    int tops[N];                 /* the next free square of each column */
    int line_count, side, empty; /* side is who is to move */
    unsigned short key[KEY_SIZE];
    unsigned codes[16 * KEY_SIZE]; /* a random number for each bit of a key */
    unsigned hash; /* the exclusive or of the codes of the bits that are set */
    Moves choices; /* of the real position, the best first */
    unsigned long dice;
    Task task;
    long budget; /* what is left of it */
    Result result;
    Bucket scratch[SCRATCH_SIZE]; /* a table for this search alone */
} Search;

static Search *workspace; /* NULL until it is needed */

/* ------------------------------ Making moves ------------------------------ */

/* Flips a bit of the key if that is needed, which is faster without an if. */
static void toggle(Search *s, int bit, int is_needed)
{
    s->key[bit >> 4] ^= (unsigned short)(is_needed << (bit & 15));
    s->hash ^= (unsigned)is_needed * s->codes[bit];
}

/* A threat is a square that would complete a line. Does this line make one? */
static int is_threat(const Line *line, int side)
{
    return line->tokens[side] == F - 1 && line->tokens[!side] == 0;
}

static void add_token(Search *s, int square, int side)
{
    Line *const *line;

    for (line = s->squares[square].lines; *line != NULL; line++) {
        toggle(s, (*line)->first_bit + side, (*line)->tokens[side] == 0);
        (*line)->gaps -= square;
        (*line)->tokens[side]++;
        if (is_threat(*line, side))
            s->squares[(*line)->gaps].threats[side]++;
    }
}

static void remove_token(Search *s, int square, int side)
{
    Line *const *line;

    for (line = s->squares[square].lines; *line != NULL; line++) {
        if (is_threat(*line, side))
            s->squares[(*line)->gaps].threats[side]--;
        (*line)->tokens[side]--;
        (*line)->gaps += square;
        toggle(s, (*line)->first_bit + side, (*line)->tokens[side] == 0);
    }
}

static void drop(Search *s, int column)
{
    assert(s->tops[column] < SQUARES);
    toggle(s, s->tops[column], 1);
    add_token(s, s->tops[column], s->side);
    s->tops[column] += N;
    s->side = !s->side;
    s->empty--;
}

static void lift(Search *s, int column)
{
    s->empty++;
    s->side = !s->side;
    s->tops[column] -= N;
    remove_token(s, s->tops[column], s->side);
    toggle(s, s->tops[column], 1);
}

/* ------------------------------- Estimating ------------------------------- */

/* As the board fills up, X tends to get the 1st, 3rd, ... row and O the others,
 * so a threat is worth more in such a row of one's own. */
static int is_in_own_row(int square, int side)
{
    return square / N % 2 == side;
}

enum { THREAT = 20, THREAT_IN_OWN_ROW = 30 };

/* Estimates are divided by this. With fewer scores, mtd_f tries fewer goals. */
#define GRAIN 4

/* A threat above one of the other side's will hardly be reached. */
static int rate_threats(const Search *s, int square, int side)
{
    int sum = 0;

    for (; square < SQUARES; square += N) {
        if (s->squares[square].threats[side] > 0)
            sum += is_in_own_row(square, side) ? THREAT_IN_OWN_ROW : THREAT;
        if (s->squares[square].threats[!side] > 0)
            break;
    }
    return sum;
}

/* Tokens count in each line that the other side has not spoiled. */
static int rate_side(const Search *s, int side)
{
    const Line *line;
    int column, sum = 0;

    for (line = s->lines; line < s->lines + s->line_count; line++)
        if (line->tokens[!side] == 0)
            sum += line->tokens[side] * line->worth;
    for (column = 0; column < N; column++)
        sum += rate_threats(s, s->tops[column], side);
    return sum;
}

/* A little chance makes games differ. Unlike /, div rounds a negative number
 * the same way with every compiler. */
static int estimate(Search *s)
{
    int sum = rate_side(s, s->side) - rate_side(s, !s->side);

    s->budget -= 3; /* this takes as long as so many positions */
    sum += (int)(scramble(s->dice + (unsigned)sum) / 2) % s->task.noise;
    return div(sum, GRAIN).quot;
}

/* --------------------------- The follow-up rule --------------------------- */

/* Call the side that is not to move the follower. With an even number of empty
 * squares it can answer every move: on top of it, or where that column had an
 * odd number left, in another such column. So it can claim each + on the left:
 * the last square of each column and every second one below it, apart from
 * those that can be played right now. If the side to move has no line left
 * without a +, it cannot win.
 *
 *     O to move               X to move
 *     + + + + +    row 5      + + + + -
 *     . . . . .    row 4      . . . . -
 *     + + . + +    row 3      . . . . -
 *     . . O . .    row 2      X O O O !
 *     . O X X .    row 1      X X O X .
 *
 * The follower may also treat a threat of its own as the last square of that
 * column, since the game ends there. The squares above it then do not count,
 * and a side with no line left loses. On the right, 17 squares are empty, which
 * is odd. But O's threat ! leaves out the three marked -, so 14 count, and O
 * can follow. That is why players care whether a threat is in an odd or an even
 * row. */

#define NO_SQUARE (-1)

/* The follower's lowest threat in the column, among those with an even number
 * of squares above them (parity 0) or an odd number (parity 1). The square that
 * can be played right now does not count. */
static int lowest_threat(const Search *s, int column, int parity)
{
    int square = SQUARES - N + column - parity * N, lowest = NO_SQUARE;

    for (; square > s->tops[column]; square -= 2 * N)
        if (s->squares[square].threats[!s->side] > 0)
            lowest = square;
    return lowest;
}

/* A threat of the follower's that leaves out an odd number of squares. */
static int odd_threat(const Search *s)
{
    int column, square = NO_SQUARE;

    for (column = 0; column < N && square == NO_SQUARE; column++)
        square = lowest_threat(s, column, 1);
    return square;
}

/* Ends each column at the top, or at a threat that leaves out an even number of
 * squares. Returns how many end at a threat. */
static int find_ends(const Search *s, int ends[N])
{
    int column, count = 0;

    for (column = 0; column < N; column++) {
        int threat = lowest_threat(s, column, 0);

        ends[column] = threat != NO_SQUARE ? threat : SQUARES - N + column;
        count += threat != NO_SQUARE;
    }
    return count;
}

/* Is the square a +, or above the end of its column? */
static int is_denied(const Search *s, const int ends[N], int square)
{
    int column = square % N;

    if (square <= s->tops[column])
        return 0;
    return square > ends[column] || (ends[column] - square) % (2 * N) == 0;
}

static int is_line_left(const Search *s, const int ends[N], const Line *line)
{
    int i;

    if (line->tokens[!s->side] > 0)
        return 0;
    for (i = 0; i < SPAN; i++)
        if (is_denied(s, ends, line->first + i * line->offset))
            return 0;
    return 1;
}

/* It starts at the top, where the lines are least often spoiled. */
static int has_line_left(const Search *s, const int ends[N])
{
    int i;

    for (i = s->line_count - 1; i >= 0; i--)
        if (is_line_left(s, ends, &s->lines[i]))
            return 1;
    return 0;
}

#define LATEST_LOSS (-(WIN + 1)) /* on the last square */

/* With an even number of empty squares, the follower needs no threat to hold
 * the side to move to a tie. With one, it wins. */
static int limit_if_even(const Search *s)
{
    int ends[N], threat_count = find_ends(s, ends);

    if (has_line_left(s, ends))
        return ENDLESS;
    return threat_count > 0 ? LATEST_LOSS : 0;
}

/* With an odd number, it needs a threat that leaves an even number to play. */
static int limit_if_odd(const Search *s)
{
    int ends[N], threat = odd_threat(s);

    if (threat == NO_SQUARE)
        return ENDLESS;
    find_ends(s, ends);
    ends[threat % N] = threat;
    return has_line_left(s, ends) ? ENDLESS : LATEST_LOSS;
}

/* The most that the side to move can score. ENDLESS if the rule cannot tell.
 * With many empty squares it is skipped, being slow and seldom of use. */
static int follow_up_limit(const Search *s)
{
    if (s->empty > PROOF_RANGE)
        return ENDLESS;
    return s->empty % 2 == 0 ? limit_if_even(s) : limit_if_odd(s);
}

/* ------------------------ The transposition table ------------------------- */

#define NEAR_END 16 /* in empty squares */

/* Near the end a result is quick to find again, and not worth a wait for the
 * large table. So it goes to the scratch table, like all of easy and medium. */
static Bucket *find_bucket(Search *s, unsigned hash, int empty)
{
    if (s->task.ambition == NOTHING || empty < NEAR_END)
        return &s->scratch[hash % SCRATCH_SIZE];
    return &table[hash % TABLE_SIZE];
}

static unsigned short tag_of(unsigned hash)
{
    return (unsigned short)(hash >> 16);
}

static int holds_position(const Search *s, const Slot *slot)
{
    return slot->tag == tag_of(s->hash) && slot->depth > 0 &&
           memcmp(slot->key, s->key, sizeof s->key) == 0;
}

/* Keeps only a bound that is a win or a loss. That is no estimate, so it holds
 * however deep the look was. */
static Bounds certain_part(Bounds bounds)
{
    if (bounds.low < WIN)
        bounds.low = -ENDLESS;
    if (bounds.high > -WIN)
        bounds.high = ENDLESS;
    return bounds;
}

/* What the table knows at this depth, which may be nothing. */
static Bounds stored_bounds(const Search *s, const Bucket *bucket, int depth)
{
    const Slot *slot = &bucket->deepest;

    if (!holds_position(s, slot))
        slot = &bucket->latest;
    if (!holds_position(s, slot))
        return UNBOUNDED;
    return slot->depth >= depth ? slot->bounds : certain_part(slot->bounds);
}

/* A position keeps the slot that it has. */
static Slot *choose_slot(const Search *s, Bucket *bucket, int depth)
{
    if (holds_position(s, &bucket->deepest))
        return &bucket->deepest;
    if (holds_position(s, &bucket->latest) || depth < bucket->deepest.depth)
        return &bucket->latest;
    return &bucket->deepest;
}

/* A search that ran out of budget is not stored. Nor is one that looked less
 * deep than what the slot already holds for this position. */
static void store(const Search *s, Bucket *bucket, Bounds bounds, int depth)
{
    Slot *slot = choose_slot(s, bucket, depth);

    if (s->budget > 0 && (depth >= slot->depth || !holds_position(s, slot))) {
        memcpy(slot->key, s->key, sizeof s->key);
        slot->tag = tag_of(s->hash);
        slot->depth = depth;
        slot->bounds = bounds;
    }
}

/* What the hash would be after a move on this square. */
static unsigned hash_after(const Search *s, int square)
{
    Line *const *line;
    unsigned hash = s->hash ^ s->codes[square];

    for (line = s->squares[square].lines; *line != NULL; line++)
        hash ^= (unsigned)((*line)->tokens[s->side] == 0) *
                s->codes[(*line)->first_bit + s->side];
    return hash;
}

/* Does the table say that this move reaches the goal? It goes by the tag alone,
 * which may be another position's, so this serves only to order the moves. */
static int seems_known_to_reach(Search *s, int square, int depth, int goal)
{
    unsigned hash = hash_after(s, square);
    const Bucket *bucket = find_bucket(s, hash, s->empty - 1);
    const Slot *slot = &bucket->deepest;

    if (slot->tag != tag_of(hash))
        slot = &bucket->latest;
    return slot->tag == tag_of(hash) && slot->depth >= depth - 1 &&
           -slot->bounds.high >= goal;
}

/* ----------------------------- Move ordering ------------------------------ */

/* The kinds of move, from the worst. A reckless one opens the square above it,
 * where the other side then wins. */
enum { IMPOSSIBLE, RECKLESS, QUIET, BLOCKING, DECISIVE };

/* What adds to the rank of a move, as found by trial. */
enum {
    OPEN_LINE = 27,       /* each line through it that is not spoiled yet */
    NEW_THREAT = 120,     /* that it makes */
    OWN_ROW_THREAT = 240, /* the same, in a row of one's own */
    URGENT_THREAT = 400,  /* the same, if it must be answered at once */
    CLOSED_COLUMN = 430,  /* a move on top of it would be reckless */
    HEIGHT = 200,         /* at the top of the board, and less further down */
    SUCCESS = 2 /* each time it overtook another (history heuristic) */
};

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

/* Adds only the moves of the best kind on offer, and returns that kind. */
static int list_moves(const Search *s, Moves *moves)
{
    int column, kinds[N], best = IMPOSSIBLE;

    for (column = 0; column < N; column++) {
        kinds[column] = kind_of_move(s, s->tops[column]);
        best = kinds[column] > best ? kinds[column] : best;
    }
    for (column = 0; column < N; column++)
        if (kinds[column] == best)
            moves->columns[moves->count++] = column;
    return best;
}

/* What a move on the square gains by making a threat. Nothing, if that threat
 * exists already, or lies above one of the other side's. */
static int rank_threat(const Search *s, int square, int threat)
{
    int below, top = s->tops[threat % N];

    if (s->squares[threat].threats[s->side] > 0)
        return 0;
    for (below = top; below < threat; below += N)
        if (s->squares[below].threats[!s->side] > 0)
            return 0;
    if (threat == top || threat == square + N)
        return URGENT_THREAT;
    return is_in_own_row(threat, s->side) ? OWN_ROW_THREAT : NEW_THREAT;
}

static int rank_line(const Search *s, const Line *line, int square)
{
    int own = line->tokens[s->side], other = line->tokens[!s->side];

    if (own == F - 2 && other == 0)
        return OPEN_LINE + rank_threat(s, square, line->gaps - square);
    return own == 0 || other == 0 ? OPEN_LINE : 0;
}

/* The sooner a good move is tried, the more is left unsearched. */
static long rank(const Search *s, int square)
{
    Line *const *lines = s->squares[square].lines;
    long sum = s->squares[square].history[s->side] + square / N * HEIGHT / N;

    if (s->squares[square + 2 * N].threats[s->side] > 0)
        sum += CLOSED_COLUMN;
    for (; *lines != NULL; lines++)
        sum += rank_line(s, *lines, square);
    return sum;
}

/* Slides move i ahead of those that rank lower. */
static void insert_move(Moves *moves, int i, long merit)
{
    int column = moves->columns[i];

    for (; i > 0 && moves->ranks[i - 1] < merit; i--) {
        moves->columns[i] = moves->columns[i - 1];
        moves->ranks[i] = moves->ranks[i - 1];
    }
    moves->columns[i] = column;
    moves->ranks[i] = merit;
}

static void sort_moves(const Search *s, Moves *moves)
{
    int i;

    for (i = 0; i < moves->count; i++)
        insert_move(moves, i, rank(s, s->tops[moves->columns[i]]));
}

static void move_to_front(Moves *moves, int i)
{
    int column = moves->columns[i];

    for (; i > 0; i--)
        moves->columns[i] = moves->columns[i - 1];
    moves->columns[0] = column;
}

/* A move that is known to reach the goal makes any other needless. */
static void order_moves(Search *s, Moves *moves, int depth, int goal)
{
    int i;

    for (i = 0; i < moves->count; i++)
        if (seems_known_to_reach(s, s->tops[moves->columns[i]], depth, goal)) {
            move_to_front(moves, i);
            return;
        }
    sort_moves(s, moves);
}

/* Move i reached the goal, so it overtakes those that were tried in vain. */
static void promote(Search *s, Moves *moves, int i)
{
    int n;

    for (n = 0; n < i; n++)
        s->squares[s->tops[moves->columns[n]]].history[s->side] -= SUCCESS;
    s->squares[s->tops[moves->columns[i]]].history[s->side] += SUCCESS * i;
    move_to_front(moves, i);
}

/* ------------------------------ Looking ahead ----------------------------- */

static int clamp(long value, int low, int high)
{
    if (value < low)
        return low;
    return value > high ? high : (int)value;
}

/* The score of a win with one's own nth move from now, and of such a loss. */
static int win_in(int empty, int moves)
{
    return WIN + empty - 2 * (moves - 1);
}

static int loss_in(int empty, int moves)
{
    return -win_in(empty - 1, moves);
}

/* A look to the end of the game has no estimates, so what it finds is true. */
static int is_proof(const Search *s, int depth)
{
    return depth == s->empty;
}

static int search(Search *s, int depth, int goal);

/* We reach the goal if the other side cannot reach 1 - goal. Where the budget
 * runs out during a proof, the move counts as a tie. That way it is preferred
 * to the moves that are already proved to lose. */
static int try_move(Search *s, int column, int depth, int goal)
{
    int score;

    if (s->squares[s->tops[column]].threats[s->side] > 0)
        return win_in(s->empty, 1);
    drop(s, column);
    score = -search(s, depth - 1, 1 - goal);
    lift(s, column);
    if (s->budget <= 0)
        return is_proof(s, depth) && goal >= 0 ? 0 : -ENDLESS;
    return score;
}

#define REDUCTION 2 /* in moves; even, so the look ends on the same side */

/* Moves after the first seldom succeed, so they must pass a shallower look
 * first (late move reduction). A proof takes no such shortcut. */
static int try_later_move(Search *s, int column, int depth, int goal)
{
    if (depth > REDUCTION && !is_proof(s, depth)) {
        int preview = try_move(s, column, depth - REDUCTION, goal);

        if (preview < goal)
            return preview;
    }
    return try_move(s, column, depth, goal);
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

/* The bound that answers the goal, once that is no longer open. */
static int answer(Bounds bounds, int goal)
{
    return bounds.low >= goal ? bounds.low : bounds.high;
}

static int search_with_table(Search *s, Moves *moves, int depth, int goal)
{
    Bucket *bucket = find_bucket(s, s->hash, s->empty);
    Bounds bounds = stored_bounds(s, bucket, depth);

    if (is_open(bounds, goal)) {
        order_moves(s, moves, depth, goal);
        narrow(&bounds, try_moves(s, moves, depth, goal), goal);
        store(s, bucket, bounds, depth);
    }
    return answer(bounds, goal);
}

/* After a quiet move neither side wins at once, so each needs two moves. */
static int search_quiet_moves(Search *s, Moves *moves, int depth, int goal)
{
    Bounds bounds;

    bounds.low = loss_in(s->empty, 2);
    bounds.high = clamp(follow_up_limit(s), -ENDLESS, win_in(s->empty, 2));
    if (!is_open(bounds, goal))
        return answer(bounds, goal);
    return depth == 0 ? estimate(s) : search_with_table(s, moves, depth, goal);
}

/* A forced move costs no depth, so a chain of threats is followed to its end,
 * but depth never exceeds the empty squares. */
static int search(Search *s, int depth, int goal)
{
    int extended = is_proof(s, depth) ? depth : depth + 1;
    Moves moves = {0};

    if (s->empty == 0 || --s->budget <= 0)
        return 0;
    if (list_moves(s, &moves) != QUIET || moves.count == 1)
        return try_move(s, moves.columns[0], extended, goal);
    return search_quiet_moves(s, &moves, depth, goal);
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

/* Adds proved bounds to a result, and moves its score between them. */
static Result tighten(Result result, int low, int high)
{
    result.proved.low = clamp(low, result.proved.low, ENDLESS);
    result.proved.high = clamp(high, -ENDLESS, result.proved.high);
    result.score = clamp(result.score, result.proved.low, result.proved.high);
    return result;
}

/* Can the real position reach this goal? */
static void try_goal(Search *s, Bounds *bounds, int depth, int goal)
{
    int score;

    assert(s->choices.count > 0 && depth <= s->empty);
    score = try_moves(s, &s->choices, depth, goal);
    if (s->budget > 0)
        narrow(bounds, score, goal);
}

/* MTD(f): tries goal after goal, until the bounds meet or the budget ends. */
static Bounds mtd_f(Search *s, Bounds bounds, int depth)
{
    while (!is_exact(bounds) && s->budget > 0)
        try_goal(s, &bounds, depth,
                 clamp(s->result.score, bounds.low + 1, bounds.high));
    return bounds;
}

/* Any look gives an estimate, and it proves a win or a loss that it finds. */
static void search_to_depth(Search *s, int depth)
{
    Bounds found = mtd_f(s, UNBOUNDED, depth);

    if (is_exact(found))
        s->result.score = found.low;
    s->result.proved = certain_part(found);
}

/* Looks ever deeper, since each look orders the moves for the next (iterative
 * deepening). */
static void deepen(Search *s, long budget)
{
    int depth = 1;

    s->budget = budget;
    while (depth <= s->task.depth && depth <= s->empty && s->budget > 0 &&
           !is_decided(s->result.proved))
        search_to_depth(s, depth++);
}

static void prove_goal(Search *s, int goal)
{
    if (is_open(s->result.proved, goal))
        try_goal(s, &s->result.proved, s->empty, goal);
}

/* Orders the moves by a short look, and then searches to the end. The goal 1
 * asks for a win and 0 for a tie, and the estimate says which comes first. */
static void prove_who_wins(Search *s)
{
    deepen(s, s->task.proof_budget / 20);
    s->budget = s->task.proof_budget;
    prove_goal(s, clamp(s->result.score, 0, 1));
    prove_goal(s, 0);
    prove_goal(s, 1);
}

/* Settles whether either side wins within two moves, so that no blunder is ever
 * missed. That is quick, since search_quiet_moves reads it from the threats. */
static void prove_short_wins(Search *s)
{
    s->budget = OVERRUN;
    prove_goal(s, win_in(s->empty, 2));
    prove_goal(s, loss_in(s->empty, 2) + 1);
    prove_goal(s, loss_in(s->empty, 2));
}

static Result result_of(const Search *s)
{
    Result result =
        tighten(s->result, loss_in(s->empty, 1), win_in(s->empty, 1));

    result.move = s->choices.columns[0];
    return result;
}

static void run_search(Search *s)
{
    if (s->task.ambition != NOTHING && s->empty <= PROOF_RANGE)
        prove_who_wins(s);
    else
        deepen(s, s->task.budget);
    if (s->task.ambition == HOW_SOON && is_decided(s->result.proved))
        s->result.proved = mtd_f(s, s->result.proved, s->empty);
}

static Result finish_search(Search *s, int goal)
{
    if (s->task.goal_budget > 0) {
        prove_short_wins(s);
        s->budget = s->task.goal_budget;
        prove_goal(s, goal);
    }
    return result_of(s);
}

/* ------------------------------- Setting up ------------------------------- */

static void link_line(Search *s, Line *line)
{
    int i;

    for (i = 0; i < SPAN; i++) {
        SquareInfo *square = &s->squares[line->first + i * line->offset];

        square->lines[square->line_count++] = line;
        line->gaps += line->first + i * line->offset;
        if (F == 1)
            square->threats[0] = 1; /* the first token wins anywhere */
    }
}

/* Low lines are filled first, so they are worth more: up to 7 a token. The room
 * above the middle of a line is counted in half squares. */
static void add_line(Search *s, int first, Step step)
{
    Line *line = &s->lines[s->line_count];
    int room = 2 * (N - first / N) - (F - 1) * step.down;

    line->first = first;
    line->offset = N * step.down + step.right;
    link_line(s, line);
    line->worth = 7 * room * room / (4 * SQUARES);
    line->first_bit = SQUARES + 2 * s->line_count;
    s->line_count++;
}

static void add_lines(Search *s)
{
    int square, i;

    for (square = 0; square < SQUARES; square++)
        for (i = 0; i < 4; i++)
            if (is_on_board(square / N + (F - 1) * STEPS[i].down,
                            square % N + (F - 1) * STEPS[i].right))
                add_line(s, square, STEPS[i]);
}

static void choose_codes(Search *s)
{
    int bit;

    for (bit = 0; bit < 16 * KEY_SIZE; bit++)
        s->codes[bit] = (unsigned)scramble((unsigned long)bit + 1);
}

static void copy_position(Search *s, const Game *game)
{
    int i;

    for (i = 0; i < N; i++)
        s->tops[i] = i;
    s->empty = SQUARES;
    for (i = 0; i < game->move_count; i++)
        drop(s, game->moves[i]);
}

static void set_up_search(Search *s, const Game *game, Task task)
{
    assert(s != NULL); /* reserve_search has succeeded */
    memset(s, 0, sizeof *s);
    s->task = task;
    s->dice = roll_dice(game);
    s->result.proved = UNBOUNDED;
    choose_codes(s);
    add_lines(s);
    copy_position(s, game);
    list_moves(s, &s->choices);
    sort_moves(s, &s->choices);
}

/* Allocates what think needs for this task. Returns 0 if there is no memory. */
static int reserve_search(Task task)
{
    if (FITS && workspace == NULL)
        workspace = malloc(sizeof *workspace);
    if (task.ambition != NOTHING && table == NULL)
        table = calloc(TABLE_SIZE, sizeof *table);
    return workspace != NULL && (table != NULL || task.ambition == NOTHING);
}

static void clear_table(void)
{
    memset(table, 0, TABLE_SIZE * sizeof *table);
}

static Result search_open_position(const Game *game, Task task, int goal)
{
    if (task.clears_table)
        clear_table();
    set_up_search(workspace, game, task);
    run_search(workspace);
    return finish_search(workspace, goal);
}

/* Beside its task, it settles whether the side to move can reach the goal. If
 * that is known already, the point is to find the move that does. */
static Result think(Game *game, Task task, int goal)
{
    int lost = loss_in(SQUARES - game->move_count, 0);

    if (found_winner(game->board, TOKENS[!side_to_move(game)]))
        return tighten(NO_RESULT, lost, lost);
    if (game->move_count == SQUARES)
        return tighten(NO_RESULT, 0, 0);
    return search_open_position(game, task, goal);
}

/* ========================= Appendix D. The analysis ==========================
 * Gathers what the searches find about one position. It rests on the two rules
 * of minimax:
 *
 *   search_move  a move is worth the negative of the position that it leads to
 *   best_of      a position is worth as much as its best move
 *
 * On a symmetric board, a move and its mirror image are twins. They are worth
 * the same, so only the left one is searched and stored. */

typedef struct {
    Game game;
    int is_symmetric;
    Result own;       /* the search's choice, and the position's bounds */
    long budget;      /* of that search; 0 if there was none */
    Result worths[N]; /* of each move, for the side that makes it */
    long budgets[N];
} Analysis;

/* For each column of an analysis, and for a first look at each. They have no
 * noise and start from an empty table, so every run finds the same. */
#define PART (BUDGET * 3 / (N + 3) + 1)
#define BIT (PART / 16 + 1)
static const Task SHARE = {SQUARES, 1, PART, PART, OVERRUN, HOW_SOON, 1};
static const Task SKIM = {SQUARES, 1, BIT, BIT, OVERRUN, WHO_WINS, 1};

/* Only settles a goal that is a few moves away. Up to 7 by 7 that is quick. */
#define SHORT_BUDGET (N <= 7 ? OVERRUN : BUDGET / 30 + 1)
static const Task SHORT = {SQUARES, 1, 0, 0, SHORT_BUDGET, NOTHING, 0};

#define SOON 5   /* a beginner can see a loss within so many moves, */
#define LONGER 3 /* and that another move holds out so many longer */

static int empty_in(const Game *game)
{
    return SQUARES - game->move_count;
}

static int is_symmetric(const Game *game)
{
    int row, column;

    for (row = 0; row < N; row++)
        for (column = 0; column < N; column++)
            if (game->board[row][column] != game->board[row][N - 1 - column])
                return 0;
    return 1;
}

static void start_analysis(Analysis *a, const Game *game)
{
    int move;

    memset(a, 0, sizeof *a);
    a->game = *game;
    a->is_symmetric = is_symmetric(game);
    a->own = NO_RESULT;
    for (move = 0; move < N; move++)
        a->worths[move] = NO_RESULT;
}

/* ------------------------------- Reading it ------------------------------- */

static int leading_twin(const Analysis *a, int move)
{
    return a->is_symmetric && N - 1 - move < move ? N - 1 - move : move;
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
    return tighten(worth, -ENDLESS, a->own.proved.high);
}

/* A proved win or tie counts for more than any estimate. */
static int is_better(Result one, Result other)
{
    int has_proof = one.proved.low >= 0 || other.proved.low >= 0;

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

    for (move = 0; move < N; move++)
        if (is_valid_move(&a->game, move) && is_better(worth_of(a, move), best))
            best = worth_of(a, move);
    best.proved = a->own.proved;
    return tighten(best, -ENDLESS, ENDLESS);
}

/* The bounds that the moves prove of the position, between them. */
static Bounds bounds_of_moves(const Analysis *a)
{
    Bounds most = {-ENDLESS, -ENDLESS};
    int move;

    for (move = 0; move < N; move++)
        if (is_valid_move(&a->game, move)) {
            most.low = clamp(worth_of(a, move).proved.low, most.low, ENDLESS);
            most.high =
                clamp(worth_of(a, move).proved.high, most.high, ENDLESS);
        }
    return most;
}

/* ------------------------------- Filling it ------------------------------- */

/* The same result, as the other side sees it after this move or before it. */
static Result negated(Result result, int move)
{
    Result other;

    other.move = move;
    other.score = -result.score;
    other.proved.low = -result.proved.high;
    other.proved.high = -result.proved.low;
    return other;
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

    *known = tighten(*known, result.proved.low, ENDLESS);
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

/* Thinks about the position after the move, and whether that reaches a goal. */
static Result think_about_move(const Analysis *a, int move, Task task, int goal)
{
    static Game after; /* static, since a large board would not fit the stack */

    after = a->game;
    make_move(&after, move);
    return negated(think(&after, task, goal == NO_GOAL ? goal : 1 - goal),
                   move);
}

static void search_move(Analysis *a, int move, Task task)
{
    int twin = leading_twin(a, move);

    if (a->budgets[twin] >= task.budget)
        return;
    a->budgets[twin] = 0;
    note_worth(a, think_about_move(a, twin, task, NO_GOAL));
    a->budgets[twin] = task.budget;
}

/* This and the next settle a goal by a short search, and change no estimate. */
static void settle_position(Analysis *a, int goal)
{
    note_proof(a, think(&a->game, SHORT, goal));
}

static void settle_move(Analysis *a, int move, int goal)
{
    Result worth = worth_of(a, move);

    if (is_open(worth.proved, goal)) {
        worth.proved = think_about_move(a, move, SHORT, goal).proved;
        note_worth(a, worth);
    }
}

/* --------------------------------- Advice --------------------------------- */

/* Might the best move lose, where another does not? */
static int is_risky(Bounds proved)
{
    return proved.low < 0 && proved.high >= 0;
}

static void skim_moves(Analysis *a)
{
    int move;

    for (move = 0; move < N; move++)
        if (is_valid_move(&a->game, move))
            search_move(a, move, SKIM);
}

/* A move must hold out as long as another is known to, and a risky one must
 * stand the search of analyze. If it loses, the others get a first look. */
static void test_move(Analysis *a, int move)
{
    int longest = loss_in(empty_in(&a->game), SOON + LONGER);

    settle_move(a, move, clamp(a->own.proved.low, -ENDLESS, longest));
    if (is_risky(a->own.proved))
        search_move(a, move, SHARE);
    if (is_risky(a->own.proved) && worth_of(a, move).proved.high < 0)
        skim_moves(a);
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

/* ====================== Appendix E. The latest analyses ======================
 * Keeps them, so that a second hint repeats the first, and so that a win which
 * was proved is not forgotten when the game moves on. */

/* As many as fit 2 MB. Then each new one takes the place of the oldest. */
#define KEPT (2000000L / (long)sizeof(Analysis) + 3)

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
           one->moves[count] == other->moves[count])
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
 * move since then it knows the worth. Any later move may have been a bad one,
 * so after it only the other side keeps what it had. */
static Bounds inherited_bounds(const Game *game, const Analysis *earlier)
{
    int count = earlier->game.move_count;
    Result worth = worth_of(earlier, game->moves[count]);

    while (++count < game->move_count) {
        worth = negated(worth, game->moves[count]);
        worth.proved.low = -ENDLESS;
    }
    return negated(worth, NO_COLUMN).proved;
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

/* =========================== Appendix F. Color ===============================
 * The rows as --color paints them. The board brings its own background, and the
 * marks differ in more than hue. */

#define FRAME "\033[0;44m"        /* blue */
#define HOLE "\033[0;4;34;40m"    /* black, with a blue line below */
#define X_TOKEN "\033[0;1;31;40m" /* red */
#define O_TOKEN "\033[0;1;33;40m" /* yellow */
#define MARK "\033[0;1;37;40m"    /* white, for the ? of a study */
#define WINNING "\033[4;37;42m"   /* underlined, white on green */
#define LAST_MOVE "\033[7m"       /* colors swapped */
#define PLAIN "\033[0m"

/* How long would the line be, in both directions, with c on this square? */
static int line_through(char b[N][N], char c, int row, int column, Step step)
{
    Step back;

    back.down = -step.down;
    back.right = -step.right;
    return line_length(b, c, row + back.down, column + back.right, back) + 1 +
           line_length(b, c, row + step.down, column + step.right, step);
}

/* Is c on this square one of F in a line, or would it be? */
static int is_in_line(char b[N][N], char c, int row, int column)
{
    int i;

    for (i = 0; i < 4; i++)
        if (line_through(b, c, row, column, STEPS[i]) >= F)
            return 1;
    return 0;
}

static int is_token(char c)
{
    return c == 'X' || c == 'O';
}

static const char *color_of(char c)
{
    if (!is_token(c))
        return MARK;
    return c == 'X' ? X_TOKEN : O_TOKEN;
}

/* Is it the top token of the column that was played last? */
static int is_last_move(const Game *game, int row, int column)
{
    return game->move_count > 0 &&
           column == game->moves[game->move_count - 1] &&
           is_token(game->board[row][column]) &&
           (row == 0 || !is_token(game->board[row - 1][column]));
}

static void paint_square(Game *game, int row, int column)
{
    char token = game->board[row][column];

    fputs(FRAME " " HOLE, stdout);
    if (token != EMPTY)
        fputs(color_of(token), stdout);
    if (is_token(token) && is_in_line(game->board, token, row, column))
        fputs(WINNING, stdout);
    if (is_last_move(game, row, column))
        fputs(LAST_MOVE, stdout);
    printf("%*c", count_digits(N - 1), token);
}

static void paint_board(Game *game)
{
    int row, column;

    for (row = 0; row < N; row++) {
        for (column = 0; column < N; column++)
            paint_square(game, row, column);
        puts(FRAME " " PLAIN);
    }
    display_column_numbers();
}

static void display_board_with_options(Game *game)
{
    if (options.color)
        paint_board(game);
    else
        display_board(game);
}

/* Against the computer, one board shows a move and the reply to it. */
static void display_turn(Game *game)
{
    if (has_one_human() && players[side_to_move(game)] != HUMAN)
        return;
    display_board_with_options(game);
    if (players[0] == HUMAN && players[1] == HUMAN)
        printf("%c to move.\n", game->turn);
}

/* ========================= Appendix G. The reader ============================
 * Turns typed input, piped files and --from into words. It looks only as far
 * ahead as it must, so a line of any length fits, and a pipe never stalls. */

#define SEPARATORS " ,;\""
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
}

/* Skips separators and comments. Is there a word on the rest of the line? */
static int find_word(Reader *in)
{
    while (strchr(SEPARATORS, peek(in, 0)) != NULL)
        take_char(in);
    if (peek(in, 0) == '#')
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

/* Takes the next word of this line, after any move numbers. Was there one? */
static int read_entry(Reader *in)
{
    find_word(in);
    do
        take_word(in, in->entry, WORD_MAX);
    while (is_move_number(in->entry) && find_word(in));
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

/* ========================== Appendix H. Commands =============================
 * What a player may type in place of a move, and the prompt that listens. */

#define MORE_HELP                                                              \
    "Start " PROGRAM                                                           \
    " with -o easy, -o medium or -o hard for a better opponent,\n"             \
    "with --study to go over the game at its end, or with --help for more."

static Reader input; /* of what is typed or piped */

static void show_help(Game *game);
static void show_hint(Game *game); /* this and the next three come later */
static void show_best_play(Game *game);
static void analyze(Game *game);
static void review(Game *game);

static const char *const PLAYER_NAMES[] = {"human", "random", "easy", "medium",
                                           "hard"};

static void end_output(Game *game)
{
    if (options.review)
        review(game);
    show_now("");
}

static void print_record(FILE *out, const Game *game)
{
    int i;

    fputs("--from \"", out);
    for (i = 0; i < game->move_count; i++)
        fprintf(out, "%s%d", i > 0 ? " " : "", game->moves[i]);
    fputs("\"\n", out);
}

/* Those that say who plays, and by which rules. */
static void print_game_options(FILE *out)
{
    if (players[0] != HUMAN)
        fprintf(out, "-x %s ", PLAYER_NAMES[players[0]]);
    if (players[1] != RANDOM)
        fprintf(out, "-o %s ", PLAYER_NAMES[players[1]]);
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
        puts("To resume this game, start " PROGRAM " with these options :");
        print_game_options(stdout);
        fputs(options.study ? "--study " : "", stdout);
        print_record(stdout, game);
    }
    end_output(game);
    exit(status);
}

static void quit(Game *game)
{
    stop_early(game, "Goodbye.", FINISHED);
}

static void undo(Game *game)
{
    int count = game->move_count - (has_one_human() ? 2 : 1);

    if (count < 0) {
        puts("There is nothing to undo.");
        return;
    }
    printf("The move in column %d is undone.\n", game->moves[count]);
    rewind_game(game, count);
    display_turn(game);
}

typedef struct {
    const char *name;
    void (*run)(Game *game);
    const char *help; /* NULL for a second name */
} Command;

static const Command COMMANDS[] = {
    {"undo", undo, "take back your last move"},
    {"board", display_turn, "show the board again"},
    {"hint", show_hint,
     "suggest a move, with a reason and the winner if known"},
    {"why", show_best_play, "show the best play for both sides from here"},
    {"analyze", analyze, "show the worth of every column"},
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
    printf("To move, type the number under a column, such as %d.\n", N / 2);
    puts("Your token falls to the lowest empty square of that column.");
    printf("Get %d in a line, across, down or diagonally, to win.\n", F);
}

static void explain_rating(void)
{
    puts("A rating weighs open lines and threats for the player to move: 0 is");
    puts("even, and a threat, one token short of a line, adds about 5 to 8.");
}

static void show_help(Game *game)
{
    (void)game;
    puts("Commands:");
    list_commands(COMMANDS);
    explain_rules();
    explain_rating();
    puts(MORE_HELP);
}

/* Drops the rest of the line too, so that "Game 1" does not play a 1. */
static void refuse_nonsense(Reader *in)
{
    printf("Invalid move: ");
    print_quoted(stdout, in->entry, "is not a number. ");
    puts("Type help to see what you can do.");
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
    if (!find_entry(in, options.echo) && in->last == EOF)
        stop_early(game,
                   ferror(stdin) ? "\nThe input could not be read."
                                 : "\nThe input ended before the game did.",
                   UNFINISHED);
    if (options.echo)
        echo_entry(in);
    return in->entry[0] != '\0';
}

/* Seeds rand from the moves so far and this one, so that computer_move gives
 * the same reply if the move is undone and made again. */
static void seed_reply(const Game *game, int column)
{
    srand((unsigned)scramble(roll_dice(game) + (unsigned long)column));
}

/* Returns 1 for a valid move. Anything else is run as a command, or refused. */
static int read_move(Game *game, int *column)
{
    if (!wait_for_entry(game, &input))
        return 0;
    if (parse_number(input.entry, column))
        return check_move(game, *column, input.entry);
    run_command(game, &input, COMMANDS);
    return 0;
}

static int scan_move(Game *game, int *column)
{
    if (!read_move(game, column))
        return 0;
    seed_reply(game, *column);
    return 1;
}

/* ======================= Appendix I. Hint and analysis =======================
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
static int goes_on(Game *game)
{
    if (!is_over(game))
        return 1;
    puts("The game is over here. Type undo to go back.");
    return 0;
}

static char opponent(char token)
{
    return token == 'X' ? 'O' : 'X';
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

/* A winning score tells how many squares are empty before the last move. */
static int moves_to_win(int empty, Bounds proved)
{
    int empty_then = (proved.low > 0 ? proved.low : -proved.high) - WIN;

    return (empty - empty_then) / 2 + 1;
}

static void print_within(int moves)
{
    printf(" within %d move%s", moves, moves == 1 ? "" : "s");
}

static void print_worth(const Game *game, Result worth)
{
    if (has_winner(worth.proved)) {
        printf("%c wins", winner_of(game->turn, worth.proved));
        print_within(moves_to_win(empty_in(game), worth.proved));
    } else if (is_exact(worth.proved))
        printf("a tie");
    else
        printf("not proved, rated %+d", worth.score);
}

/* The advice comes first, so that it is the same as a hint's in another run. */
static void analyze_move(Analysis *a, int move)
{
    printf("Column %d : ", move);
    show_now("");
    find_advice(a);
    search_move(a, move, SHARE);
    print_worth(&a->game, worth_of(a, move));
    puts(".");
}

static int completes_line(Game *game, char token, int column)
{
    return is_valid_move(game, column) &&
           is_in_line(game->board, token, top_row(game, column) - 1, column);
}

/* The first column from this one on where the token would win at once, or N. */
static int next_threat(Game *game, char token, int column)
{
    while (column < N && !completes_line(game, token, column))
        column++;
    return column;
}

/* The same for the side that makes this move, on the board that it leaves. */
static int next_threat_after(const Game *game, int move, int column)
{
    static Game after;

    after = *game;
    make_move(&after, move);
    return next_threat(&after, game->turn, column);
}

static int makes_two_threats(const Game *game, int move)
{
    int first = next_threat_after(game, move, 0);

    return next_threat_after(game, move, first + 1) < N;
}

/* Are there other moves, and is each of them proved to lose? */
static int others_lose(const Analysis *a, int best)
{
    int move, others = 0, losing = 0;

    for (move = 0; move < N; move++)
        if (move != best && is_valid_move(&a->game, move)) {
            others++;
            losing += worth_of(a, move).proved.high < 0;
        }
    return others > 0 && losing == others;
}

/* Says what the move does, if a player can see that at once. Did it say so? */
static int print_merit(Game *game, Result worth, const char *it)
{
    if (completes_line(game, game->turn, worth.move))
        printf("%s wins at once.\n", it);
    else if (completes_line(game, opponent(game->turn), worth.move))
        printf("%s blocks the threat in column %d.\n", it, worth.move);
    else if (worth.proved.low > 0 && makes_two_threats(game, worth.move))
        printf("%s makes two threats, and only one can be blocked.\n", it);
    else
        return 0;
    return 1;
}

static void explain_hint(Analysis *a, Result best)
{
    if (!print_merit(&a->game, best, "  It") && best.proved.high >= 0 &&
        others_lose(a, best.move))
        puts("  It is the only move that is not proved to lose.");
}

/* The bounds must be decided. */
static void print_outcome(char mover, Bounds proved)
{
    if (has_winner(proved))
        printf("With best play, %c wins.\n", winner_of(mover, proved));
    else
        puts("With best play, it is a tie.");
}

static void print_hint(Analysis *a)
{
    Result best;

    show_now("Hint: column ");
    best = find_advice(a);
    printf(is_decided(best.proved) ? "%d. " : "%d.\n", best.move);
    if (is_decided(best.proved))
        print_outcome(a->game.turn, best.proved);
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
    for (move = 0; move < N; move++)
        if (is_valid_move(game, move))
            analyze_move(analysis_of(game), move);
    print_hint(analysis_of(game));
}

/* =========================== Appendix J. The ideas ===========================
 * Names the idea behind a win, by looking at the boards along its line of best
 * play. A threat is a square that would complete a line. */

enum {
    AT_ONCE,
    BLOCK,
    UNDER,
    TWO_THREATS,
    STACKED,
    FORCING,
    WAITING,
    NO_IDEA /* where no win is proved */
};

static const struct {
    const char *name, *tip;
} IDEAS[NO_IDEA] = {
    {"a win at once",
     "Win at once : first of all, look for a square that completes your line."},
    {"a missed block",
     "Block : before each move, look for a square where the other side would "
     "win."},
    {"a move under a winning square",
     "Look above : do not play under a square where the other side would win."},
    {"two threats at once",
     "Two threats : of two winning squares only one can be blocked. See them "
     "coming."},
    {"one threat above another",
     "Two threats in one column : the block of the lower opens the upper."},
    {"a run of forcing moves",
     "Forcing moves : follow each threat and its block, and see where they "
     "end."},
    {"a threat that waits",
     "Odd and even rows : a threat that waits is best in an odd row for X, "
     "even for O."}};

/* How a line of play is won. */
typedef struct {
    char winner;
    int idea;
    int ending;      /* AT_ONCE, TWO_THREATS, STACKED or WAITING */
    int first;       /* the column of the winner's first move */
    int row, column; /* of its last */
    int threats[2];  /* where it could win before the loser's last move, or N */
} Win;

/* The game is the position before the loser's last move. */
static void describe_ending(Win *win, Game *game)
{
    win->threats[0] = next_threat(game, win->winner, 0);
    win->threats[1] = next_threat(game, win->winner, win->threats[0] + 1);
    if (win->threats[1] < N)
        win->ending = TWO_THREATS;
    else
        win->ending = win->threats[0] < N ? STACKED : WAITING;
}

/* Does each move of the winner's, from this one on, have to be blocked? It
 * takes two such moves to make a run. */
static int is_forcing(const Game *line, int count, char winner)
{
    static Game past;
    int moves = (line->move_count - count) / 2;

    for (; count < line->move_count - 1; count += 2) {
        look_back(&past, line, count + 1);
        if (next_threat(&past, winner, 0) == N)
            return 0;
    }
    return moves >= 2;
}

static void describe_last_move(Win *win, const Game *line)
{
    win->winner = opponent(line->turn);
    win->column = line->moves[line->move_count - 1];
    win->row = top_row(line, win->column);
    win->ending = AT_ONCE;
}

/* The line ends in a win, and only its moves after the first so many count. */
static void describe_win(Win *win, const Game *line, int start)
{
    static Game past;
    int count = start + (line->move_count - 1 - start) % 2;

    describe_last_move(win, line);
    win->first = line->moves[count];
    look_back(&past, line, clamp(line->move_count - 2, 0, SQUARES));
    if (line->move_count - start > 1)
        describe_ending(win, &past);
    win->idea = is_forcing(line, count, win->winner) ? FORCING : win->ending;
}

static void explain_two_threats(const Win *win)
{
    printf("%c will have two threats, in columns %d and %d, ", win->winner,
           win->threats[0], win->threats[1]);
    puts("and only one can be blocked.");
}

static void explain_stacked_threats(const Win *win)
{
    printf("%c gets one threat above another in column %d, ", win->winner,
           win->column);
    puts("and wins on top of the block.");
}

static void explain_waiting_threat(const Win *win)
{
    printf("%c will have a threat in column %d, row %d from the bottom.\n",
           win->winner, win->column, N - win->row);
    printf("%c will run out of other moves, and have to play under it.\n",
           opponent(win->winner));
}

static void explain_ending(const Win *win)
{
    if (win->ending == TWO_THREATS)
        explain_two_threats(win);
    else if (win->ending == STACKED)
        explain_stacked_threats(win);
    else
        explain_waiting_threat(win);
}

static void explain_win(const Win *win)
{
    if (win->idea == FORCING)
        printf("Each move of %c's is a threat, so %c has to keep blocking.\n",
               win->winner, opponent(win->winner));
    if (win->idea == AT_ONCE)
        printf("%c wins at once, in column %d.\n", win->winner, win->column);
    else
        explain_ending(win);
}

/* ========================= Appendix K. The best play =========================
 * Answers "why": plays the coach's moves for both sides, and draws them. */

#define UNPROVED_MOVES 6 /* how many it shows where nothing is proved */
#define NUMBERED_MOVES 9 /* nobody can follow more on one board */
#define CELL_WIDTH 5     /* for a text such as [X1], and a space */

/* For each move of a line. Its budget can be small, since each search is held
 * to what the one before it has proved. */
#define STEP (BUDGET / 12 + 1)
static const Task FOLLOW = {SQUARES, 1, STEP, STEP, OVERRUN, HOW_SOON, 0};

/* The same for a short win, whose length is known. */
static const Task FINISH = {SQUARES, 1, 0, 0, OVERRUN, NOTHING, 0};

/* Makes the move, and then the best moves of both sides: to the end of the game
 * if its worth is decided, and otherwise a few. */
static void play_line(Game *line, Result worth, Task task)
{
    int left = is_decided(worth.proved) ? SQUARES : UNPROVED_MOVES;

    make_move(line, worth.move);
    while (--left > 0 && !is_over(line)) {
        Bounds known = negated(worth, NO_COLUMN).proved;

        worth = tighten(think(line, task, known.low), known.low, known.high);
        make_move(line, worth.move);
    }
}

/* A line that was shown keeps its proof, for the hints along it. The worth is
 * that of its first move after so many. */
static void keep_line(const Game *line, int count, Result worth)
{
    static Game past;

    for (; count < line->move_count; count++) {
        worth.move = line->moves[count];
        look_back(&past, line, count);
        keep_worth(&past, worth);
        worth = negated(worth, NO_COLUMN);
    }
}

/* Which move filled the square, counted from 1? It must hold a token. */
static int number_at(const Game *game, int row, int column)
{
    int number = 0, tokens = N - row;

    while (tokens > 0)
        if (game->moves[number++] == column)
            tokens--;
    return number;
}

/* The numbers start after so many moves, and a winning line is in brackets. */
static void draw_numbered_square(Game *game, int row, int column, int start)
{
    char token = game->board[row][column], text[WORD_MAX];
    int wins = is_token(token) && is_in_line(game->board, token, row, column);
    int number = is_token(token) ? number_at(game, row, column) - start : 0;

    sprintf(text, "%c%c", wins ? '[' : ' ', token != EMPTY ? token : '.');
    if (number > 0)
        sprintf(text + 2, "%d", number);
    strcat(text, wins ? "]" : "");
    printf("%-*s", column < N - 1 ? CELL_WIDTH : 0, text);
}

/* The > keeps this apart from a real board, for people and for the referee. */
static void draw_numbered_rows(Game *game, int start)
{
    int row, column;

    for (row = 0; row < N; row++) {
        printf(" > ");
        for (column = 0; column < N; column++)
            draw_numbered_square(game, row, column, start);
        putchar('\n');
    }
}

static void draw_numbered_board(Game *game, int start)
{
    int column;

    draw_numbered_rows(game, start);
    printf(" >  ");
    for (column = 0; column < N - 1; column++)
        printf("%-*d", CELL_WIDTH, column);
    printf("%d\n", N - 1);
}

/* Shows a line up to its last numbered move. */
static void cut_line(Game *shown, const Game *line, int start)
{
    look_back(shown, line, clamp(line->move_count, 0, start + NUMBERED_MOVES));
    printf("The numbers give the order of the %smoves",
           shown->move_count < line->move_count ? "first " : "");
}

/* The square of a win that is further off than the numbers gets a !. */
static void draw_won_line(const Game *line, int start, const Win *win)
{
    static Game shown;

    cut_line(&shown, line, start);
    if (shown.move_count < line->move_count) {
        shown.board[win->row][win->column] = '!';
        printf(", and ! is where %c wins :\n", win->winner);
    } else
        puts(", and [ ] is the winning line :");
    draw_numbered_board(&shown, start);
}

static void draw_open_line(const Game *line, int start)
{
    static Game shown;

    cut_line(&shown, line, start);
    puts(" :");
    draw_numbered_board(&shown, start);
}

static void show_won_line(const Game *line, int start)
{
    Win win;

    describe_win(&win, line, start);
    draw_won_line(line, start, &win);
    explain_win(&win);
}

static void print_moves(const Game *line, int start)
{
    for (; start < line->move_count; start++)
        printf(" %d", line->moves[start]);
    putchar('\n');
}

/* The line starts with the game's moves. */
static void show_line(const Game *line, const Game *game, Bounds proved)
{
    print_moves(line, game->move_count);
    if (is_decided(proved))
        print_outcome(game->turn, proved);
    else
        puts("The result is not proved.");
    if (has_winner(proved))
        show_won_line(line, game->move_count);
    else
        draw_open_line(line, game->move_count);
}

/* Of a win, the line proves only that the winner keeps it. */
static Result part_that_holds(Result best)
{
    if (best.proved.low > 0)
        best.proved.high = ENDLESS;
    if (best.proved.high < 0)
        best.proved.low = -ENDLESS;
    return best;
}

static void tell_best_play(const Game *game, Result best)
{
    static Game line;

    line = *game;
    show_now(is_decided(best.proved) ? "Best play :" : "Probably best :");
    play_line(&line, best, FOLLOW);
    if (is_decided(best.proved))
        keep_line(&line, game->move_count, part_that_holds(best));
    show_line(&line, game, best.proved);
}

static void show_best_play(Game *game)
{
    if (goes_on(game) && prepare_coach())
        tell_best_play(game, find_advice(analysis_of(game)));
}

/* ======================== Appendix L. Judging a move =========================
 * Says whether a move is a mistake, from the worth of the best move and its
 * own. It serves the review, the lessons and the moves tried in a study. */

#define QUICK_WIN 3   /* a beginner can see a win within so many moves */
#define SLIP 12       /* a smaller drop in an estimate is no mistake */
#define RATING_MAX 20 /* in which a proved win counts as no more than this */

/* The kinds of move, from the mildest. A move is of the last kind that fits. */
enum {
    FINE,
    DOUBTFUL,     /* it seems much worse than the best */
    BLUNDER,      /* it loses within two moves, and another does not */
    TURNING,      /* it is proved to change the result */
    PLAIN_MISTAKE /* a beginner could have seen it: see moves_to_punish */
};

typedef struct {
    int count; /* of the moves before it */
    char mover;
    Result best, played; /* the best move and this one, with their worth */
    int kind;
    int cost; /* which of two mistakes of one kind is worse, or plainer */
    int lost_in, missed_in; /* the moves of a short loss or missed win, or 0 */
    Win win;                /* what comes of a mistake, once it is explained */
} Judgment;

/* Within how many moves does the move lose? 0 if that is not soon. */
static int find_short_loss(const Judgment *j)
{
    int empty = SQUARES - j->count;

    if (j->played.proved.high > loss_in(empty, SOON))
        return 0;
    return moves_to_win(empty, j->played.proved);
}

/* Within how many moves could the mover have won? 0 unless that is quick, and
 * this move takes much longer. A win at once allows no delay at all. */
static int find_missed_win(const Judgment *j)
{
    int empty = SQUARES - j->count, moves, allowed;

    if (j->best.proved.low < win_in(empty, QUICK_WIN))
        return 0;
    moves = moves_to_win(empty, j->best.proved);
    allowed = moves == 1 ? 1 : moves + LONGER - 1;
    return j->played.proved.high < win_in(empty, allowed) ? moves : 0;
}

/* How soon does a plain mistake show? It misses a quick win, or it loses soon
 * where another move holds out much longer. For any other move this is 0. */
static int moves_to_punish(const Judgment *j)
{
    int holds_out = loss_in(SQUARES - j->count, j->lost_in + LONGER - 1) + 1;

    if (j->lost_in == 0 || j->best.proved.low < holds_out)
        return j->missed_in;
    return j->missed_in > 0 && j->missed_in < j->lost_in ? j->missed_in
                                                         : j->lost_in;
}

/* Is it proved whether the move changed the result? It cannot have, if the game
 * was lost before it or is still won after it. */
static int is_proved(const Judgment *j)
{
    return j->best.proved.high < 0 || j->played.proved.low > 0 ||
           (is_decided(j->best.proved) && is_decided(j->played.proved));
}

static int is_proved_worse(const Judgment *j)
{
    return j->played.proved.high < j->best.proved.low;
}

static int is_blunder(const Judgment *j)
{
    return j->lost_in > 0 && j->lost_in <= 2 && is_proved_worse(j);
}

static int changes_result(const Judgment *j)
{
    return clamp(j->played.proved.high, -1, 1) <
           clamp(j->best.proved.low, -1, 1);
}

/* A proved loss is at least SLIP worse than any estimate. */
static int drop_in_rating(const Judgment *j)
{
    return clamp(j->best.score, -RATING_MAX, RATING_MAX) -
           clamp(j->played.score, -RATING_MAX - SLIP, RATING_MAX);
}

static int kind_of(const Judgment *j)
{
    if (moves_to_punish(j) > 0)
        return PLAIN_MISTAKE;
    if (changes_result(j))
        return TURNING;
    if (is_blunder(j))
        return BLUNDER;
    return !is_proved(j) && drop_in_rating(j) >= SLIP ? DOUBTFUL : FINE;
}

static void classify(Judgment *j)
{
    j->lost_in = find_short_loss(j);
    j->missed_in = find_missed_win(j);
    j->kind = kind_of(j);
    j->cost =
        j->kind == PLAIN_MISTAKE ? -moves_to_punish(j) : drop_in_rating(j);
    j->win.idea = NO_IDEA;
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
    if (a->kind != b->kind)
        return a->kind > b->kind;
    return a->cost != b->cost ? a->cost > b->cost : a->count < b->count;
}

/* --------------------- Searching for a plain mistake ---------------------- */

/* Settles how soon the mover can win, and whether this move is much later. */
static void settle_quick_win(Analysis *a, int move)
{
    int empty = empty_in(&a->game);

    settle_position(a, win_in(empty, QUICK_WIN));
    if (a->own.proved.low >= win_in(empty, QUICK_WIN)) {
        int moves = moves_to_win(empty, a->own.proved);

        settle_move(a, move, win_in(empty, moves + LONGER - 1));
    }
}

/* Settles how soon the move loses, if it is soon. Returns that, or else 0. */
static int settle_short_loss(Analysis *a, int move)
{
    int empty = empty_in(&a->game), moves;

    settle_move(a, move, loss_in(empty, SOON) + 1);
    moves = judge_move(a, move).lost_in;
    while (moves > 1) {
        settle_move(a, move, loss_in(empty, moves - 1) + 1);
        moves--;
    }
    return judge_move(a, move).lost_in;
}

/* Makes the short searches that show any plain mistake or blunder. */
static Judgment judge_quickly(Analysis *a, int move)
{
    int moves;

    settle_quick_win(a, move);
    moves = settle_short_loss(a, move);
    if (moves > 0)
        settle_position(a, loss_in(empty_in(&a->game), moves + LONGER - 1) + 1);
    return judge_move(a, move);
}

/* -------------------------- Explaining a mistake -------------------------- */

/* Is the missed win the plainer thing to say of the move, or its loss? */
static int is_about_missed_win(const Judgment *j)
{
    if (j->missed_in > 0)
        return j->missed_in == 1 || j->lost_in == 0 ||
               j->missed_in < j->lost_in;
    return j->best.proved.low > 0 && j->played.proved.high >= 0;
}

/* Plays out what comes of the mistake: the win that it misses, or else the
 * other side's best play. The line is the position before it. */
static void play_consequence(const Judgment *j, Game *line)
{
    if (is_about_missed_win(j))
        play_line(line, j->best, j->missed_in > 0 ? FINISH : FOLLOW);
    else
        play_line(line, j->played, j->lost_in > 0 ? FINISH : FOLLOW);
}

/* Fills in j->win. If the other side wins at once, the mistake itself is the
 * loser's last move: it left a threat open, or played under one. */
static void explain(Judgment *j, const Game *game)
{
    static Game line;

    line = *game;
    play_consequence(j, &line);
    j->win.first = line.moves[clamp(j->count + 1, 0, line.move_count - 1)];
    if (is_about_missed_win(j) || j->played.proved.high < 0)
        describe_win(&j->win, &line, j->count);
    if (j->lost_in == 1 && j->win.winner != j->mover)
        j->win.idea = j->win.ending == WAITING ? UNDER : BLOCK;
}

/* The moves are 0 for a win that is far off. */
static void print_manner(int moves, int idea)
{
    if (moves > 1)
        print_within(moves);
    if (moves == 1)
        puts(" at once.");
    else
        printf(", with %s.\n", IDEAS[idea].name);
}

/* Says what comes of a mistake, "now" or "then". It names no column, so a
 * player who is looking for the better move can go on looking. */
static void print_consequence(const Judgment *j, const char *when)
{
    if (is_about_missed_win(j)) {
        printf("%c passes up a win", j->mover);
        print_manner(j->missed_in, j->win.idea);
    } else if (j->win.idea == UNDER)
        printf("%c can %s play on top of it, and win.\n", j->win.winner, when);
    else {
        printf("%c can %s %s", j->win.winner, when,
               j->lost_in > 0 ? "win" : "force a win");
        print_manner(j->lost_in, j->win.idea);
    }
}

/* ========================== Appendix M. The review ===========================
 * Judges the moves of a game from the last one back, since what a move is worth
 * is known from the position after it. Then it prints the mistakes. */

typedef struct {
    Game game;
    Judgment judgments[SQUARES]; /* of each move, from the first judged on */
    int first_judged;            /* counted from 0 */
    int looks;                   /* how many closer looks it has taken */
    Result next;                 /* of the position before that move */
} Review;

static Review last_review;

/* ---------------------------- Judging the game ---------------------------- */

#define LOOKS_MAX 4 /* a closer look takes as long as a hint */

/* For each position. It keeps the table, so a proof helps with earlier ones. */
static const Task QUICK = {SQUARES, 1,        BUDGET / 8, BUDGET,
                           OVERRUN, WHO_WINS, 0};

/* Adds what the later moves and the short searches show of the played move. */
static Judgment judge_played_move(Analysis *a, const Review *r)
{
    int move = r->game.moves[a->game.move_count];

    note_worth(a, negated(r->next, move));
    judge_quickly(a, move);
    if (a->own.proved.low <= 0)
        search_position(a, QUICK);
    if (judge_move(a, move).kind > DOUBTFUL)
        test_advice(a);
    return judge_move(a, move);
}

/* Starts again as a hint in a new run would, so that the review never doubts a
 * move that such a hint would choose. */
static Judgment look_closer(Analysis *a, Review *r)
{
    static Game game;

    r->looks++;
    game = a->game;
    start_analysis(a, &game);
    find_advice(a);
    judge_played_move(a, r);
    test_advice(a);
    return judge_move(a, r->game.moves[game.move_count]);
}

/* A doubt counts only if a closer look confirms it. */
static Judgment review_move(Analysis *a, Review *r)
{
    Judgment j = judge_played_move(a, r);

    if (j.kind == DOUBTFUL && r->looks < LOOKS_MAX)
        j = look_closer(a, r);
    else if (j.kind == DOUBTFUL)
        j.kind = FINE;
    if (j.kind != FINE)
        explain(&j, &a->game);
    return j;
}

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

static void review_earlier_move(Review *r)
{
    static Game past;
    static Analysis a;
    Judgment *j = &r->judgments[--r->first_judged];

    look_back(&past, &r->game, r->first_judged);
    start_analysis(&a, &past);
    *j = review_move(&a, r);
    r->next = j->best;
    keep_proofs(&a, j);
}

static void start_review(Review *r, const Game *game)
{
    r->game = *game;
    r->first_judged = game->move_count;
    r->looks = 0;
    clear_table();
    r->next = think(&r->game, QUICK, NO_GOAL);
}

/* Has it judged this game back to the move after so many? */
static int is_reviewed(const Review *r, const Game *game, int count)
{
    return is_same_game(&r->game, game) && r->first_judged <= count;
}

/* A game that has been reviewed is not searched again. */
static void review_game(Review *r, const Game *game)
{
    if (is_reviewed(r, game, 0))
        return;
    show_now("Reviewing the game, with a dot for each move :\n");
    for (start_review(r, game); r->first_judged > 0; show_now("."))
        review_earlier_move(r);
    putchar('\n');
}

/* ---------------------- Choosing among the mistakes ----------------------- */

/* "X" or "O", or "" if nobody has lost. */
static const char *loser_of(Game *game)
{
    if (found_winner(game->board, 'X'))
        return "O";
    return found_winner(game->board, 'O') ? "X" : "";
}

/* Whose mistakes are taught: the person's if one played the computer, and
 * otherwise the loser's, or else anyone's. */
static const char *students_of(Game *game)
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

/* Counted from 1, or 0 for the game as a whole. Only --before can open the
 * study of an unfinished game, so that needs a move which the game has. */
static int move_to_study(Review *r)
{
    const Judgment *j = costliest(r, students_of(&r->game));

    if (j != NULL)
        return j->count + 1;
    if (*loser_of(&r->game) != '\0')
        return turning_point(r, *loser_of(&r->game));
    return is_over(&r->game) ? 0 : r->game.move_count;
}

/* ----------------------------- Printing them ------------------------------ */

static void print_short_loss(const Judgment *j)
{
    printf("  It lets %c win", j->win.winner);
    print_within(j->lost_in);
    if (j->win.idea == BLOCK)
        printf(", in column %d. That needed blocking.\n", j->win.threats[0]);
    else if (j->win.idea == UNDER)
        printf(", in column %d. That is on top of it.\n", j->win.first);
    else
        printf(", from column %d : %s.\n", j->win.first,
               IDEAS[j->win.idea].name);
}

static void print_reason(const Judgment *j)
{
    if (j->win.idea == NO_IDEA)
        printf("  The best reply is probably column %d.\n", j->win.first);
    else if (j->lost_in > 0 && !is_about_missed_win(j))
        print_short_loss(j);
    else {
        printf("  ");
        print_consequence(j, "then");
    }
}

static void print_mistake(const Judgment *j)
{
    printf("Move %d : %c played %d", j->count + 1, j->mover, j->played.move);
    if (is_proved(j) && changes_result(j))
        printf(" and turned a %s into a %s", j->best.score > 0 ? "win" : "tie",
               j->played.score < 0 ? "loss" : "tie");
    else
        printf(j->kind > DOUBTFUL ? ", a blunder" : ", probably a mistake");
    printf("; %d was better.\n", j->best.move);
    print_reason(j);
}

static void print_result(Review *r)
{
    const char *loser = loser_of(&r->game);

    if (*loser == '\0')
        return;
    printf("From move %d on, %c could force a win.\n", turning_point(r, *loser),
           opponent(*loser));
    if (costliest(r, loser) == NULL)
        printf("The review knows no better move for %s.\n", loser);
}

static void print_unproved_moves(const Review *r)
{
    int count = r->game.move_count;

    while (count > 0 && is_proved(&r->judgments[count - 1]))
        count--;
    if (count > 0)
        printf("Up to move %d, it was too early to prove each result.\n",
               count);
}

#define WORST_MAX 7 /* with the move to study, so many fit on the screen */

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
        puts("The review found no mistake.");
    if (print_mistakes(r, to_study, 0) > 0)
        puts("And the worst mistakes :");
    print_mistakes(r, to_study, 1);
}

/* A game of no moves has nothing to study. */
static void print_next_step(const Game *game, int move)
{
    if (game->move_count == 0)
        return;
    if (move > 0)
        printf("To study move %d, run :\n", move);
    else
        puts("To study this game, run :");
    print_study_command(stdout, game, move);
}

static void print_review(Review *r)
{
    int move = move_to_study(r);

    print_result(r);
    print_unproved_moves(r);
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

/* ========================== Appendix N. The lessons ==========================
 * Chooses the few mistakes that a study teaches. Plain mistakes need only short
 * searches, so as a rule there is no wait for a review. */

#define LESSONS_MAX 5

typedef struct {
    Judgment mistakes[LESSONS_MAX + 1]; /* the plainest first; one to spare */
    int count;
} Lessons;

/* What short searches show of the game's move after so many. */
static Judgment judge_game_move(const Game *game, int count)
{
    static Game past;
    static Analysis a;
    Judgment j;

    look_back(&past, game, count);
    start_analysis(&a, &past);
    j = judge_quickly(&a, game->moves[count]);
    if (j.kind != FINE)
        explain(&j, &past);
    return j;
}

/* Slides it ahead of those that are less plain. One too many drops out. */
static void add_lesson(Lessons *lessons, Judgment j)
{
    int i = lessons->count;

    for (; i > 0 && costs_more(&j, &lessons->mistakes[i - 1]); i--)
        lessons->mistakes[i] = lessons->mistakes[i - 1];
    lessons->mistakes[i] = j;
    if (lessons->count < LESSONS_MAX)
        lessons->count++;
}

static void add_plain_mistakes(Lessons *lessons, Game *game)
{
    const char *students = students_of(game);
    int count;

    for (count = 0; count < game->move_count; count++)
        if (strchr(students, TOKENS[count % 2]) != NULL) {
            Judgment j = judge_game_move(game, count);

            if (j.kind == PLAIN_MISTAKE)
                add_lesson(lessons, j);
        }
}

/* Reviews the game back to the loser's last move that was not made in a lost
 * position. Returns that, or NULL if there is none. */
static const Judgment *find_losing_move(Review *r, const Game *game)
{
    show_now("Looking for the move that lost the game ");
    for (start_review(r, game); r->first_judged > 0; show_now(".")) {
        const Judgment *j = &r->judgments[r->first_judged - 1];

        review_earlier_move(r);
        if (j->mover == game->turn && j->best.proved.high >= 0)
            return j;
    }
    return NULL;
}

static void find_lessons(Lessons *lessons, Game *game)
{
    const Judgment *j;

    add_plain_mistakes(lessons, game);
    if (lessons->count > 0 || strcmp(students_of(game), loser_of(game)) != 0)
        return;
    j = find_losing_move(&last_review, game);
    putchar('\n');
    if (j != NULL)
        add_lesson(lessons, *j);
}

static int is_first_with_idea(const Lessons *lessons, int i)
{
    int first = 0;

    while (lessons->mistakes[first].win.idea != lessons->mistakes[i].win.idea)
        first++;
    return first == i;
}

static void sum_up(const Lessons *lessons)
{
    int i;

    puts("That was the last lesson. For your next game :");
    for (i = 0; i < lessons->count; i++)
        if (is_first_with_idea(lessons, i))
            puts(IDEAS[lessons->mistakes[i].win.idea].tip);
    puts("Here is the first lesson again.");
}

/* =========================== Appendix O. The study ===========================
 * Stays after the game, so that the player can step through it and try other
 * moves. The game that is passed around here is the position on the screen. */

static struct {
    Game played; /* the game as it was played */
    Lessons lessons;
    int has_lessons;                /* have they been looked for? */
    int posed;                      /* the move last asked about, from 1 */
    char destination[WORD_MAX + 1]; /* the word that came after "go" */
} study;

static int has_own_moves(const Game *game)
{
    return !starts_with(&study.played, game);
}

/* What is known of the move that the game made here: the review's judgment, if
 * there is one. Where the game made no move, nothing speaks against it. */
static Judgment judgment_here(const Game *game)
{
    Judgment j = {0};

    if (has_own_moves(game) || game->move_count == study.played.move_count)
        return j;
    if (is_reviewed(&last_review, &study.played, game->move_count))
        return last_review.judgments[game->move_count];
    j = judge_game_move(&study.played, game->move_count);
    j.best.move = NO_COLUMN; /* it has not been tested, so it is no advice */
    return j;
}

/* --------------------------- Showing a position --------------------------- */

static void print_turn(Game *game)
{
    if (!is_over(game))
        printf("%c to move. ", game->turn);
    else if (*loser_of(game) != '\0')
        printf("The game is over, and %s has lost. ", loser_of(game));
    else
        printf("The game is over, and a tie. ");
}

static const char *what_to_type(Game *game)
{
    if (is_over(game))
        return "Type undo, go 1, mistake or quit.";
    if (has_own_moves(game))
        return "Type undo to try again, mistake for the next lesson, or a "
               "move.";
    return "Type a move, why, undo, next, mistake or help.";
}

static void show_position(Game *game)
{
    display_board_with_options(game);
    print_turn(game);
    puts(what_to_type(game));
}

/* Goes to the position before the game's move, and marks that move. */
static void show_played_move(Game *game, int count)
{
    static Game marked;
    int move = study.played.moves[count];

    look_back(game, &study.played, count);
    marked = *game;
    marked.board[top_row(game, move) - 1][move] = '?';
    display_board_with_options(&marked);
    study.posed = count + 1;
}

/* It follows the marked board. */
static void pose_question(const Judgment *j)
{
    printf("At move %d, %c played %d, marked ?.\n", j->count + 1, j->mover,
           j->played.move);
    if (j->kind != FINE && j->win.idea != NO_IDEA) {
        print_consequence(j, "then");
        printf("Can you find a better move? ");
    }
    printf("Type a column, or hint. Type %d to see what follows.\n",
           j->played.move);
}

static void pose_lesson(Game *game, int i)
{
    const Judgment *j = &study.lessons.mistakes[i];

    show_played_move(game, j->count);
    printf("Lesson %d of %d. ", i + 1, study.lessons.count);
    pose_question(j);
}

/* ----------------------------- Trying a move ------------------------------ */

/* A plain mistake needs no long search. */
static Judgment judge_tried_move(const Game *game, int move)
{
    Analysis *a = analysis_of(game);

    if (judge_quickly(a, move).kind != PLAIN_MISTAKE) {
        find_advice(a);
        search_move(a, move, SHARE);
    }
    return judge_move(a, move);
}

/* Is the verdict on a tried move the opposite of what was said of the game? */
static int differs_from(const Judgment *j, const Judgment *said)
{
    if (said->kind == FINE)
        return 0;
    if (j->kind == FINE)
        return j->played.move == said->played.move;
    return j->played.move == said->best.move;
}

/* The trap is a plain mistake, or a move that loses the game. Whoever avoids
 * the first has done well, even if the game is lost much later. */
static int avoids_trap(const Judgment *j, const Judgment *said)
{
    if (j->kind == PLAIN_MISTAKE || is_blunder(j) || said->kind == FINE)
        return 0;
    return said->kind == PLAIN_MISTAKE ||
           (said->played.proved.high < 0 && j->played.proved.high >= 0);
}

/* Only a proof may overrule what the review has said. */
static void reconcile(Judgment *j, const Judgment *said)
{
    if (avoids_trap(j, said) || (differs_from(j, said) && j->kind == DOUBTFUL))
        j->kind = FINE;
    else if (differs_from(j, said) && j->kind == FINE && !is_proved(j))
        *j = *said;
}

/* Is the position lost, with no move that is much worse than the others? */
static int are_all_as_bad(const Game *game)
{
    Analysis *a = analysis_of(game);
    int move;

    for (move = 0; move < N && a->own.proved.high < 0; move++)
        if (is_valid_move(game, move) && judge_quickly(a, move).kind != FINE)
            return 0;
    return a->own.proved.high < 0;
}

/* A move that has to be blocked may only put the trap off. */
static void print_escape(const Game *game, int move, int idea)
{
    int threat = next_threat_after(game, move, 0);

    printf("Good : it avoids %s.\n", IDEAS[idea].name);
    if (threat < N)
        printf(
            "  %c must block in column %d. Then check for that danger again.\n",
            opponent(game->turn), threat);
}

/* What a good move achieves, where that cannot be seen at once. */
static void print_achievement(const Judgment *j, const Judgment *said,
                              const Game *game)
{
    if (j->played.proved.low > 0)
        printf("Good : %c can now force a win.\n", j->mover);
    else if (said->kind == PLAIN_MISTAKE && !is_about_missed_win(said))
        print_escape(game, j->played.move, said->win.idea);
    else if (j->played.proved.low == 0)
        printf("Good : %c cannot force a win now.\n", opponent(j->mover));
    else if (j->played.proved.high < 0)
        puts("Good : it holds out longer than some other moves.");
    else
        puts("Good, probably.");
}

/* A loss that is far off is no news for a beginner, and analyze has it. */
static void print_praise(const Judgment *j, const Judgment *said, Game *game)
{
    if (!print_merit(game, j->played, "Good : it"))
        print_achievement(j, said, game);
    if (j->lost_in > 0) {
        printf("  %c can still win", opponent(j->mover));
        print_within(j->lost_in);
        puts(".");
    }
    if (is_proved_worse(j))
        puts("  Another move is proved better still.");
}

static void print_approval(const Judgment *j, const Judgment *said, Game *game)
{
    if (said->kind == FINE && are_all_as_bad(game))
        printf("No better move : whatever %c plays, %c can force a win.\n",
               j->mover, opponent(j->mover));
    else
        print_praise(j, said, game);
}

/* The mistake must have been explained. */
static void print_blame(const Judgment *j)
{
    printf(j->kind == DOUBTFUL ? "A mistake, probably : " : "A mistake : ");
    if (j->win.idea != NO_IDEA)
        print_consequence(j, "now");
    else
        printf("it gives %c the better game.\n", opponent(j->mover));
}

/* Judges a move of the player's or of the game's, with what was said here. */
static Judgment find_verdict(const Game *game, int move, const Judgment *said)
{
    Judgment j = judge_tried_move(game, move);

    reconcile(&j, said);
    if (j.kind != FINE)
        explain(&j, game);
    return j;
}

/* The idea is that of the mistake, or of the one that the move has avoided. */
static void print_remarks(const Judgment *j, const Judgment *said)
{
    const Judgment *mistake = j->kind != FINE ? j : said;

    if (differs_from(j, said))
        puts("  A new proof corrects the review.");
    if (mistake->kind != FINE && mistake->win.idea != NO_IDEA)
        puts(IDEAS[mistake->win.idea].tip);
}

/* Makes the move, and draws how the other side wins. */
static void show_punishment(const Judgment *j, Game *game)
{
    static Game line;

    line = *game;
    play_line(&line, j->played, FINISH);
    make_move(game, j->played.move);
    show_won_line(&line, game->move_count);
    print_turn(game);
    puts("Type undo to try again, or mistake for the next lesson.");
}

static void show_move(const Judgment *j, Game *game)
{
    if (j->kind != FINE && j->lost_in > 0)
        show_punishment(j, game);
    else {
        make_move(game, j->played.move);
        show_position(game);
    }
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
        printf("After go, type the number of a move, from 1 to %d.\n", end);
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
    if (!study.has_lessons)
        find_lessons(&study.lessons, &study.played);
    study.has_lessons = 1;
    if (study.lessons.count == 0) {
        puts("There is no lesson : the study found no plain mistake to teach.");
        return;
    }
    if (next_lesson() == study.lessons.count)
        sum_up(&study.lessons);
    pose_lesson(game, next_lesson() % study.lessons.count);
}

/* Names the game's move after so many, judges it, and goes on after it. */
static void make_played_move(Game *game, int count)
{
    Judgment said, j;

    look_back(game, &study.played, count);
    printf("%c played %d.\n", game->turn, study.played.moves[count]);
    said = judgment_here(game);
    j = find_verdict(game, study.played.moves[count], &said);
    if (j.kind != FINE)
        print_blame(&j);
    go_to(game, count + 1);
}

/* It goes on from where the player left the game. */
static void step_forward(Game *game)
{
    int shared = count_shared_moves(game, &study.played);

    if (has_own_moves(game))
        printf("Back to the game, at move %d.\n", shared + 1);
    if (shared < study.played.move_count)
        make_played_move(game, shared);
    else if (has_own_moves(game))
        go_to(game, shared);
    else
        puts("The game has no more moves.");
}

static void step_back(Game *game)
{
    if (game->move_count == 0) {
        puts("There is nothing to undo.");
        return;
    }
    printf("Back to move %d.\n", game->move_count);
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

    puts("To study this game again, run :");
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
    {"analyze", analyze, "show the worth of every column"},
    {"board", show_position, "show the board again"},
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
    puts("Commands:");
    list_commands(STUDY_COMMANDS);
    explain_rules();
    explain_rating();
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
    printf("Study, move %d : ", game->move_count + 1);
    show_now("");
    if (!find_entry(in, options.echo) && in->last == EOF) {
        putchar('\n');
        leave_study(game);
    }
    finish_entry(in);
    return in->entry[0] != '\0';
}

static void answer_entry(Game *game, Reader *in)
{
    int move;

    if (!parse_number(in->entry, &move))
        run_command(game, in, STUDY_COMMANDS);
    else if (goes_on(game) && check_move(game, move, in->entry))
        make_own_move(game, move);
}

/* For --before, whose number the command line has checked. */
static void open_at_move(Game *game, int move)
{
    Judgment j;

    show_played_move(game, move - 1);
    j = judgment_here(game);
    pose_question(&j);
}

/* The referee knows a study by its first three words. */
static void open_study(Game *game)
{
    study.played = *game;
    show_now("In this study, each move is judged. Type help for more.\n");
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

/* ====================== Appendix P. The command line =========================
 * Reads the options, and plays the moves of --from. */

static const char USAGE[] =
    "Usage: proj5 [OPTION]...\n"
    "Play Connect-4. Example: proj5 -o hard --color --study\n\n"
    "  -x PLAYER      who plays X and starts (default: human)\n"
    "  -o PLAYER      who plays O (default: random)\n"
    "                 PLAYER is human, random, easy, medium or hard\n"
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

static void reject_move(Game *game, const char *word, int column)
{
    fprintf(stderr, PROGRAM ": --from, move %d: ", game->move_count + 1);
    if (is_over(game))
        print_quoted(stderr, word, "comes after the game is over\n");
    else if (!is_number(word))
        print_quoted(stderr, word, "is not a number\n");
    else if (is_on_board(0, column))
        fprintf(stderr, "column %d is full\n", column);
    else
        fprintf(stderr, "%s is not between 0 and %d\n", word, N - 1);
    exit(BAD_USAGE);
}

static void replay(Game *game, const char *moves)
{
    static Reader in;
    int move;

    in.source = moves;
    while (find_entry(&in, 1))
        if (parse_number(in.entry, &move) && is_valid_move(game, move) &&
            !is_over(game))
            make_move(game, move);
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
    set_up(game);
    replay(game, options.from != NULL ? options.from : "");
    if (options.before != NULL)
        go_back(game, options.before);
}

/* =================== Appendix Q. The game with options =======================
 * The turn loop for any options, and a main that picks one of the loops. */

/* Of easy, medium and hard, only hard keeps what it has found. */
static int move_by_search(Game *game, int player)
{
    if (player == HARD)
        return find_advice(analysis_of(game)).move;
    return think(game, TASKS[player - EASY], NO_GOAL).move;
}

/* Returns 0 if there is no memory. */
static int prepare_player(int player)
{
    if (player == HARD)
        return reserve_analyses();
    return player == RANDOM || reserve_search(TASKS[player - EASY]);
}

/* It is shown before the search, so that a wait does not look like a hang. */
static void begin_announcement(const Game *game)
{
    if (has_one_human())
        printf("The computer");
    else
        putchar(game->turn);
    show_now(" drops a token in column ");
}

static int move_of_computer(Game *game, int player)
{
    int column;

    if (!prepare_player(player))
        stop_early(game, NO_MEMORY, UNFINISHED);
    begin_announcement(game);
    column =
        player == RANDOM ? random_move(game) : move_by_search(game, player);
    printf("%d.\n", column);
    return column;
}

static void play_turn(Game *game)
{
    int player = players[side_to_move(game)];
    int column =
        player == HUMAN ? get_move(game) : move_of_computer(game, player);

    if (player == HUMAN && !has_one_human())
        printf("%c drops a token in column %d.\n", game->turn, column);
    make_move(game, column);
}

/* With two people or none there is no "you", so the winner is X or O. */
static void announce_result_with_options(Game *game)
{
    int last = !side_to_move(game);

    if (!found_winner(game->board, TOKENS[last]))
        puts("The game ends in a tie.");
    else if (has_one_human())
        puts(players[last] == HUMAN ? "You win!" : "The computer wins!");
    else
        printf("%c wins!\n", TOKENS[last]);
    puts("The final board :");
    display_board_with_options(game);
}

static void play_game_with_options(Game *game)
{
    while (!is_over(game)) {
        display_turn(game);
        play_turn(game);
    }
    announce_result_with_options(game);
}

/* The moves would be lost with the screen. They go to standard error, so that a
 * saved game looks the same with or without this. */
static void offer_study(const Game *game)
{
    int human = players[0] == HUMAN ? 0 : 1;

    show_now("");
    if (players[human] == HUMAN && players[!human] >= EASY) {
        fputs("To study this game, run :\n", stderr);
        print_study_command(stderr, game, 0);
    }
}

/* With --before, a study begins at once, even if the game is not over. */
static void play_or_show(Game *game)
{
    if (options.study && options.before != NULL && !is_over(game))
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

#endif
