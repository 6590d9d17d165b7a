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
 *   A. Options and output           I. Hint and analysis
 *   B. Dice                         J. The best play
 *   C. The search                   K. Judging a move
 *   D. What is known so far         L. The review
 *   E. The worth of every move      M. The study
 *   F. Color                        N. The command line
 *   G. The reader                   O. The game with options
 *   H. Commands */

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
    int ambition;      /* what to prove; any proof needs the large table */
    int clears_table; /* so that the move does not depend on earlier searches */
} Task;

enum { NOTHING, WHO_WINS, HOW_SOON }; /* the ambitions */

/* Of easy, medium and hard. A proof visits more positions in the same time. */
static const Task TASKS[] = {{1, 32, BUDGET, 0, NOTHING, 0},
                             {6, 4, BUDGET, 0, NOTHING, 0},
                             {SQUARES, 4, BUDGET / 3 * 2, BUDGET, HOW_SOON, 1}};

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
        return WIN + s->empty;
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

    bounds.low = -(WIN + s->empty - 3);
    bounds.high = clamp(follow_up_limit(s), -ENDLESS, WIN + s->empty - 2);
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

/* Finds a move that keeps the promise, and settles whether either side wins
 * within two moves, as the review needs for its blunders. The latter is quick,
 * since search_quiet_moves reads it from the threats. */
static void prove_whatever_the_budget(Search *s, int promise)
{
    int win_in_two = WIN + s->empty - 2;
    int loss_in_two = -(WIN + s->empty - 3);

    s->budget = OVERRUN;
    prove_goal(s, promise);
    prove_goal(s, win_in_two);
    prove_goal(s, loss_in_two + 1);
    prove_goal(s, loss_in_two);
}

static Result result_of(const Search *s)
{
    int loss_in_one = -(WIN + s->empty - 1); /* the worst that can happen */
    Result result = tighten(s->result, loss_in_one, ENDLESS);

    result.move = s->choices.columns[0];
    return result;
}

static Result run_search(Search *s, int promise)
{
    if (s->task.ambition != NOTHING && s->empty <= PROOF_RANGE)
        prove_who_wins(s);
    else
        deepen(s, s->task.budget);
    if (s->task.ambition == HOW_SOON && is_decided(s->result.proved))
        s->result.proved = mtd_f(s, s->result.proved, s->empty);
    if (s->task.ambition != NOTHING)
        prove_whatever_the_budget(s, promise);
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

/* The promise is a score that the side to move is known to reach, or -ENDLESS.
 * The search finds a move that reaches it, whatever the budget. */
static Result think(Game *game, Task task, int promise)
{
    int lost = -(WIN + SQUARES - game->move_count + 1);

    if (found_winner(game->board, TOKENS[!side_to_move(game)]))
        return tighten(NO_RESULT, lost, lost);
    if (game->move_count == SQUARES)
        return tighten(NO_RESULT, 0, 0);
    set_up_search(workspace, game, task);
    return run_search(workspace, promise);
}

/* ==================== Appendix D. What is known so far =======================
 * Keeps what hard, hint, analyze and the review have found, so that a proof is
 * made only once and they never contradict each other.
 *
 * It is a tree, with a node for each position of the game and for those one
 * move away.
 *
 *     X to move --- 3---> O to move --+-- 3---> X to move
 *                                    +-- 4---> X to move
 *
 * A node holds the result of its longest search, for the side to move there.
 * The rest follows from the two rules of minimax:
 *
 *   worth_of   a move is worth the negative of the position that it leads to
 *   verdict    a position is worth as much as its best move
 *
 * Those two only read the tree. study_position is what fills it. */

#define NODES_MAX (20000 + 4 * SQUARES) /* then the tree starts anew */
#define LOOKS_MAX 24 /* how many positions a review gives a hint's search */

/* Enough to finish one command. Such a search may add two for each column. */
#define SPARE_NODES (9 * SQUARES + LOOKS_MAX * 2 * N)

typedef struct Node {
    struct Node *parent;
    struct Node *child, *sibling; /* its first child, and its parent's next */
    int played;                   /* the move from the parent to here */
    long budget; /* of the search that gave the result; 0 if none */
    Result result;
    Result set_aside; /* what was known before a review began */
} Node;

/* NULL until it is needed. nodes[0] is only a parent for the first position. */
static Node *nodes;
static int node_count;

/* ---------------------------- Reading the tree ---------------------------- */

/* NULL if the move has no node. */
static Node *find_child(const Node *parent, int move)
{
    Node *child = parent->child;

    while (child != NULL && child->played != move)
        child = child->sibling;
    return child;
}

/* What the move that led here is worth to the side that made it. If the
 * parent's search chose it, it has that search's score and bounds. Any other
 * move is worth no more than the chosen one. Proofs made here tighten both. */
static Result worth_of(const Node *node)
{
    Result own = node->result, worth = node->parent->result;

    if (node->played != worth.move) {
        worth.move = node->played;
        worth.score = clamp(-own.score, -ENDLESS, worth.score);
        worth.proved.low = -ENDLESS;
    }
    return tighten(worth, -own.proved.high, -own.proved.low);
}

/* The best move here and its worth. That is the search's choice, unless a proof
 * one move later shows another move to be better. */
static Result verdict(const Node *node)
{
    const Node *child = find_child(node, node->result.move);
    Result best = child != NULL ? worth_of(child) : node->result;

    for (child = node->child; child != NULL; child = child->sibling)
        if (worth_of(child).score > best.score)
            best = worth_of(child);
    best.proved.high = node->result.proved.high;
    return best;
}

/* ---------------------------- Growing the tree ---------------------------- */

static Node *new_node(Node *parent, int move)
{
    Node *node = &nodes[node_count++];

    node->parent = parent;
    node->child = NULL;
    node->played = move;
    node->budget = 0;
    node->result = NO_RESULT;
    node->set_aside = NO_RESULT;
    return node;
}

/* Call it before each move or command, since it may clear a tree that is nearly
 * full. Returns 0 if there is no memory. */
static int prepare_to_study(void)
{
    if (nodes == NULL)
        nodes = malloc((NODES_MAX + SPARE_NODES) * sizeof *nodes);
    if (node_count > NODES_MAX)
        node_count = 0;
    if (nodes != NULL && node_count == 0)
        new_node(NULL, 0);
    return nodes != NULL && reserve_search(TASKS[HARD - EASY]);
}

/* Notes a proof that no move here is worth more than this. */
static void cap_worth(Node *node, int high)
{
    node->result = tighten(node->result, -ENDLESS, high);
}

/* Returns the node after this move, which is added if it is new. If the move is
 * proved to reach a score, the other side cannot pass the negative of that. */
static Node *enter_move(Node *parent, int move)
{
    Node *child = find_child(parent, move);

    if (child == NULL) {
        child = new_node(parent, move);
        child->sibling = parent->child;
        parent->child = child;
    }
    cap_worth(child, -worth_of(child).proved.low);
    return child;
}

/* Returns the game's node, and adds any that are missing on the way there. */
static Node *enter_position(const Game *game)
{
    Node *node = enter_move(&nodes[0], 0);
    int i;

    for (i = 0; i < game->move_count; i++)
        node = enter_move(node, game->moves[i]);
    return node;
}

/* Of two results for one position: the newer, unless only the older tells who
 * wins. */
static Result merge(Result newer, Result older)
{
    if (older.move != NO_COLUMN && is_decided(older.proved) &&
        !is_decided(newer.proved))
        return older;
    return tighten(newer, -ENDLESS, older.proved.high);
}

/* Replaces the node's result. The chosen move gets a node of its own, so that
 * its proof outlasts a later search that chooses another. */
static void enter_result(Node *node, Result result, Task task)
{
    node->result = merge(result, node->result);
    node->budget = task.budget;
    enter_move(node, result.move);
}

/* The promise is the win or tie that the side to move can reach, because the
 * search one move earlier proved that the other side cannot prevent it. */
static int promise_of(const Node *node)
{
    int score = -worth_of(node).proved.high;

    return score < 0 ? -ENDLESS : score;
}

/* Returns the game's node. It is searched first, unless an earlier search had
 * as large a budget, and a move is known that keeps the promise. */
static Node *study_position(Game *game, Task task)
{
    Node *node = enter_position(game);
    int promise = promise_of(node);

    if (node->budget >= task.budget && verdict(node).proved.low >= promise)
        return node;
    if (task.clears_table)
        memset(table, 0, TABLE_SIZE * sizeof *table);
    enter_result(node, think(game, task, promise), task);
    return node;
}

/* A review starts from nothing, so that it finds the same mistakes in any run
 * with this seed. Afterward it takes back what had been proved before. */
static void set_results_aside(void)
{
    int i;

    for (i = 0; i < node_count; i++) {
        nodes[i].set_aside = nodes[i].result;
        nodes[i].result = NO_RESULT;
        nodes[i].budget = 0;
    }
    memset(table, 0, TABLE_SIZE * sizeof *table);
}

static void take_back_proofs(void)
{
    int i;

    for (i = 0; i < node_count; i++)
        nodes[i].result = merge(nodes[i].result, nodes[i].set_aside);
}

/* ================== Appendix E. The worth of every move ======================
 * Finds what each move of a position is worth. On a symmetric board, a move and
 * its mirror image are twins: they are worth the same, so one is searched. */

/* For each column of an analysis, and for a first look at each. */
#define PART (BUDGET * 3 / (N + 3) + 1)
#define SMALL_PART (PART / 16 + 1)
static const Task SHARE = {SQUARES, 1, PART, PART, HOW_SOON, 0};
static const Task SKIM = {SQUARES, 1, SMALL_PART, SMALL_PART, WHO_WINS, 0};

/* The move's mirror image if the board is symmetric, and otherwise the move
 * itself. Either is worth as much as the move. */
static int twin_of(const Game *game, int move)
{
    int row, column;

    for (row = 0; row < N; row++)
        for (column = 0; column < N; column++)
            if (game->board[row][column] != game->board[row][N - 1 - column])
                return move;
    return N - 1 - move;
}

/* Which twin stands for both? The favorite if it is one, or the first. */
static int leading_twin(const Game *game, int column, int favorite)
{
    int twin = twin_of(game, column);

    if (column == favorite || twin == favorite)
        return favorite;
    return twin < column ? twin : column;
}

/* Notes bounds for the move that led here, which were proved of its twin. If
 * they promise the other side more than was known, this node lacks a move that
 * keeps that promise, and must be searched anew. */
static void copy_bounds(Node *node, Bounds worth)
{
    if (worth.high < worth_of(node).proved.high) {
        node->result.move = NO_RESULT.move;
        node->result.proved.low = -worth.high;
        node->budget = 0;
    }
    cap_worth(node, -worth.low);
}

/* Gives the move that led here the worth of its twin. */
static void copy_worth(Node *node, Result worth)
{
    node->result.score = -worth.score;
    copy_bounds(node, worth.proved);
}

/* Searches the position after the move, with what is proved of its twin. */
static Result study_move(const Game *game, Node *node, int column, Task task)
{
    static Game after; /* static, since a large board would not fit the stack */
    Result twin = worth_of(enter_move(node, twin_of(game, column)));

    copy_bounds(enter_move(node, column), twin.proved);
    after = *game;
    make_move(&after, column);
    return worth_of(study_position(&after, task));
}

/* Of twins only one is searched, and the other gets its worth. */
static Result find_worth(Game *game, int column, Task task)
{
    Node *node = study_position(game, TASKS[HARD - EASY]);
    int leader = leading_twin(game, column, node->result.move);
    Result worth = study_move(game, node, leader, task);

    if (leader != column)
        copy_worth(enter_move(node, column), worth);
    return worth_of(enter_move(node, column));
}

/* Searches each move. The highest of their high bounds is the position's. */
static void analyze_moves(Game *game, Result (*appraise)(Game *, int))
{
    int move, high = -ENDLESS;

    for (move = 0; move < N; move++)
        if (is_valid_move(game, move)) {
            Result worth = appraise(game, move);

            high = clamp(worth.proved.high, high, ENDLESS);
        }
    cap_worth(enter_position(game), high);
}

static Result skim_move(Game *game, int column)
{
    return find_worth(game, column, SKIM);
}

/* Might the best move lose, where another does not? */
static int is_risky(Result best)
{
    return best.proved.low < 0 && best.proved.high >= 0;
}

/* Returns the game's node, whose verdict is then advice that stands: its move
 * has had the test, which is at least the search that analyze would give it.
 * Where that proves a loss, the best of the other moves gets the same test. */
static Node *find_advice(Game *game, Task test)
{
    Node *node = study_position(game, TASKS[HARD - EASY]);
    int move = node->result.move, tested = NO_COLUMN;

    while (move != tested && is_risky(verdict(node))) {
        if (find_worth(game, move, test).proved.high < 0)
            analyze_moves(game, skim_move);
        tested = move;
        move = verdict(node).move;
    }
    return node;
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

/* In single quotes the shell takes all but a single quote as it stands. */
static void print_for_shell(FILE *out, const char *word)
{
    fputc('\'', out);
    for (; *word != '\0'; word++)
        if (*word == '\'')
            fputs("'\\''", out);
        else
            fputc(iscntrl((unsigned char)*word) ? '?' : *word, out);
    fputc('\'', out);
}

static int needs_quotes(const char *word)
{
    while (isalnum((unsigned char)*word) ||
           (*word != '\0' && strchr("/._-", *word) != NULL))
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

/* ===================== Appendix I. Hint and analysis =========================
 * Puts the worth of a move into words. With the review, this is the coach. */

/* Returns 0 if there is no memory, and says so. */
static int prepare_coach(void)
{
    if (prepare_to_study())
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

/* It means something only if the bounds are decided, and no tie. */
static char winner_of(int move_count, Bounds proved)
{
    return TOKENS[(proved.low > 0 ? move_count : move_count + 1) % 2];
}

/* A winning score tells how many squares are empty before the last move. */
static int moves_to_win(int move_count, Bounds proved)
{
    int empty_then = (proved.low > 0 ? proved.low : -proved.high) - WIN;

    return (SQUARES - move_count - empty_then) / 2 + 1;
}

static void print_win(const char *format, int move_count, Bounds proved)
{
    int moves = moves_to_win(move_count, proved);

    printf(format, winner_of(move_count, proved));
    printf(" within %d move%s", moves, moves == 1 ? "" : "s");
}

static void print_worth(int move_count, Result worth)
{
    if (!is_decided(worth.proved))
        printf("not proved, rated %+d", worth.score);
    else if (worth.score == 0)
        printf("a tie");
    else
        print_win("%c wins", move_count, worth.proved);
}

/* The advice comes first, so that it is the same as a hint's in another run. */
static Result analyze_move(Game *game, int column)
{
    Result worth;

    printf("Column %d : ", column);
    show_now("");
    find_advice(game, SHARE);
    worth = find_worth(game, column, SHARE);
    print_worth(game->move_count, worth);
    puts(".");
    return worth;
}

static int completes_line(Game *game, char token, int column)
{
    return is_valid_move(game, column) &&
           is_in_line(game->board, token, top_row(game, column) - 1, column);
}

/* In how many columns could the side to move win next, after this move? */
static int count_threats(const Game *game, int move)
{
    static Game after;
    int column, count = 0;

    after = *game;
    make_move(&after, move);
    for (column = 0; column < N; column++)
        if (completes_line(&after, game->turn, column))
            count++;
    return count;
}

/* Are there other moves, and is each of them proved to lose? */
static int others_lose(const Game *game, const Node *node, int move)
{
    const Node *child;
    int column, valid = 0, losing = 0;

    for (column = 0; column < N; column++)
        valid += is_valid_move(game, column);
    for (child = node->child; child != NULL; child = child->sibling)
        losing += child->played != move && worth_of(child).proved.high < 0;
    return losing > 0 && losing == valid - 1;
}

/* Gives a reason that the player can see, if there is one. */
static void explain_hint(Game *game, const Node *node, Result best)
{
    char other = TOKENS[!side_to_move(game)];

    if (completes_line(game, game->turn, best.move))
        puts("  It wins at once.");
    else if (completes_line(game, other, best.move))
        printf("  It blocks %c, who would win in that column.\n", other);
    else if (best.proved.low > 0 && count_threats(game, best.move) > 1)
        printf("  It makes two threats, and %c can block only one.\n", other);
    else if (best.proved.high >= 0 && others_lose(game, node, best.move))
        puts("  It is the only move that is not proved to lose.");
}

/* All that follows "Hint: column ". */
static void print_advice(Game *game, const Node *node)
{
    Result best = verdict(node);
    char winner = winner_of(game->move_count, best.proved);

    printf("%d.", best.move);
    if (is_decided(best.proved) && best.score == 0)
        printf(" With best play, it is a tie.");
    else if (is_decided(best.proved))
        printf(" With best play, %c wins.", winner);
    putchar('\n');
    explain_hint(game, node, best);
}

static void show_hint(Game *game)
{
    if (!goes_on(game) || !prepare_coach())
        return;
    show_now("Hint: column ");
    print_advice(game, find_advice(game, SHARE));
}

static void analyze(Game *game)
{
    if (!goes_on(game) || !prepare_coach())
        return;
    analyze_moves(game, analyze_move);
    printf("Hint: column ");
    print_advice(game, enter_position(game));
}

/* ======================== Appendix J. The best play ==========================
 * Answers "why": plays the coach's moves for both sides, and draws them. */

#define UNPROVED_MOVES 6 /* how many it shows where nothing is proved */

/* For each move after the first. Its budget can be small: once a result is
 * proved, each later search is held to it (see promise_of). */
#define STEP_BUDGET (BUDGET / 12 + 1)
static const Task FOLLOW = {SQUARES, 1, STEP_BUDGET, STEP_BUDGET, HOW_SOON, 0};

/* Makes and prints so many best moves, or fewer if the game ends. */
static void play_best_moves(Game *game, int count)
{
    for (; count > 0 && !is_over(game); count--) {
        int column = verdict(study_position(game, FOLLOW)).move;

        printf(" %d", column);
        show_now("");
        make_move(game, column);
    }
    putchar('\n');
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

#define CELL_WIDTH (count_digits(SQUARES) + 3) /* for a text such as [X12] */

/* The numbers start after so many moves, and a winning line is in brackets. */
static void draw_numbered_square(Game *game, int row, int column, int start)
{
    char token = game->board[row][column], text[WORD_MAX];
    int wins = token != EMPTY && is_in_line(game->board, token, row, column);
    int number = token != EMPTY ? number_at(game, row, column) - start : 0;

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

static void print_outcome(int move_count, Result best)
{
    if (!is_decided(best.proved))
        printf("The result is not proved.");
    else if (best.score == 0)
        printf("With best play, it is a tie.");
    else
        printf("With best play, %c wins.", winner_of(move_count, best.proved));
    puts(" The numbers give the order of the moves :");
}

static void tell_best_play(const Game *game, Result best)
{
    static Game line;

    line = *game;
    printf(is_decided(best.proved) ? "Best play :" : "Probably best :");
    play_best_moves(&line, is_decided(best.proved) ? SQUARES : UNPROVED_MOVES);
    print_outcome(game->move_count, best);
    draw_numbered_board(&line, game->move_count);
}

/* A proof that has been told already is followed, and not replaced. */
static void show_best_play(Game *game)
{
    if (!goes_on(game) || !prepare_coach())
        return;
    if (is_decided(verdict(enter_position(game)).proved))
        tell_best_play(game, verdict(study_position(game, SHARE)));
    else
        tell_best_play(game, verdict(find_advice(game, SHARE)));
}

/* ======================= Appendix K. Judging a move ==========================
 * Says from what is known whether a move is a mistake, and why. It serves the
 * moves of a review and those that are tried in a study, and never searches. */

#define SLIP 12       /* a smaller drop in an estimate is no mistake */
#define RATING_MAX 20 /* in which a proved win counts as no more than this */

/* It is a copy, so later searches do not change it. */
typedef struct {
    int count; /* of the moves before it */
    char mover;
    Result best, played; /* the best move and this one, with their worth */
    Result reply;        /* the best move after it, for the other side */
    int is_advised;      /* is it the best move, or its twin? */
    int had_closer_look; /* has the position had the search of a hint? */
} Judgment;

static void read_worths(Judgment *j, Node *node, int column)
{
    const Node *after = enter_move(node, column);

    j->best = verdict(node);
    j->played = worth_of(after);
    j->reply = verdict(after);
    j->had_closer_look = node->budget >= TASKS[HARD - EASY].budget;
}

/* The positions before and after the move must have been searched. */
static Judgment judge_move(const Game *game, int column)
{
    Judgment j;

    j.count = game->move_count;
    j.mover = game->turn;
    read_worths(&j, enter_position(game), column);
    j.is_advised = leading_twin(game, column, j.best.move) == j.best.move;
    return j;
}

/* Is it proved whether the move changed the result? It cannot have, if the game
 * was lost before it or is still won after it. */
static int is_proved(const Judgment *j)
{
    return j->best.proved.high < 0 || j->played.proved.low > 0 ||
           (is_decided(j->best.proved) && is_decided(j->played.proved));
}

/* By how many steps, of win, tie and loss, is the result proved to fall? */
static int fall_of(const Judgment *j)
{
    return clamp(j->best.proved.low, -1, 1) -
           clamp(j->played.proved.high, -1, 1);
}

static int changes_result(const Judgment *j)
{
    return fall_of(j) > 0;
}

/* Does it pass up a win at once, or needlessly lose within two moves? */
static int is_blunder(const Judgment *j)
{
    int could = j->best.proved.low, at_once = WIN + SQUARES - j->count;
    int did = j->played.proved.high;

    return did < could && (could == at_once || did <= 3 - at_once);
}

/* By how much does the move seem worse than the best, if a proved loss counts
 * as this rating? */
static int seeming_loss(const Judgment *j, int lost)
{
    if (is_proved(j) || j->is_advised)
        return 0;
    return clamp(j->best.score, -RATING_MAX, RATING_MAX) -
           clamp(j->played.score, lost, RATING_MAX);
}

/* A move into a proved loss is at least SLIP worse than any estimate. */
static int loss_of(const Judgment *j)
{
    return seeming_loss(j, -RATING_MAX - SLIP);
}

static int is_sure_mistake(const Judgment *j)
{
    return is_blunder(j) || changes_result(j);
}

/* An unproved mistake counts only if the search of a hint confirms it. */
static int is_mistake(const Judgment *j)
{
    return is_sure_mistake(j) || (j->had_closer_look && loss_of(j) >= SLIP);
}

/* What the move may lose, or 0 once that is settled. */
static int doubt_of(const Judgment *j)
{
    return is_sure_mistake(j) || j->had_closer_look ? 0 : loss_of(j);
}

/* Does the best move block a win at once? Then every other move loses. */
static int is_forced(const Judgment *j)
{
    return j->reply.move == j->best.move && j->played.move != j->best.move &&
           j->reply.proved.low == WIN + SQUARES - j->count - 1;
}

/* Is it a blunder whose better move may yet lose, where another does not? */
static int has_untested_advice(const Judgment *j)
{
    return is_blunder(j) && is_risky(j->best) && !is_forced(j) &&
           !j->had_closer_look;
}

static int rests_on_proof(const Judgment *j)
{
    return is_proved(j) || is_sure_mistake(j) ||
           (is_mistake(j) && is_decided(j->played.proved));
}

/* A proved change of the result costs more than any doubt, and a win that turns
 * into a loss most. A move costs little in a game that seemed lost anyway. */
static int cost_of(const Judgment *j)
{
    if (changes_result(j))
        return fall_of(j) * 3 * RATING_MAX;
    return seeming_loss(j, -RATING_MAX);
}

/* -------------------------------- Saying so ------------------------------- */

/* Here and below, the game starts with the moves before the judged one. */
static int reply_makes_two_threats(const Judgment *j, const Game *game)
{
    static Game after;

    look_back(&after, game, j->count);
    make_move(&after, j->played.move);
    return count_threats(&after, j->reply.move) > 1;
}

static void explain_loss(const Judgment *j, const Game *game)
{
    int moves = moves_to_win(j->count + 1, j->reply.proved);

    print_win("  It lets %c win", j->count + 1, j->reply.proved);
    printf(", %sin column %d.", moves > 1 ? "starting " : "", j->reply.move);
    if (moves == 1 && j->reply.move != j->played.move)
        printf(" That column needed blocking.");
    if (moves == 2 && reply_makes_two_threats(j, game))
        printf(" That makes two threats.");
    putchar('\n');
}

static void explain_missed_win(const Judgment *j, int is_secret)
{
    print_win("  %c could win", j->count, j->best.proved);
    if (is_secret)
        puts(", with another column.");
    else
        printf(", with column %d.\n", j->best.move);
}

/* A win at once is the plainest reason, and next comes a loss. The better move
 * is a secret while the player is looking for it. */
static void explain_mistake(const Judgment *j, const Game *game, int is_secret)
{
    int at_once = WIN + SQUARES - j->count;

    if (j->reply.proved.low > 0 && j->best.proved.low < at_once)
        explain_loss(j, game);
    else if (j->best.proved.low > 0)
        explain_missed_win(j, is_secret);
    else
        printf("  The best reply is probably column %d.\n", j->reply.move);
}

/* As the review lists it. */
static void print_mistake(const Judgment *j, const Game *game)
{
    printf("Move %d : %c played %d", j->count + 1, j->mover, j->played.move);
    if (is_proved(j) && changes_result(j))
        printf(" and turned a %s into a %s", j->best.score > 0 ? "win" : "tie",
               j->played.score < 0 ? "loss" : "tie");
    else
        printf(is_blunder(j) ? ", a blunder" : ", probably a mistake");
    printf("; %d was better.\n", j->best.move);
    explain_mistake(j, game, 0);
}

static void print_approval(const Judgment *j, const char *remark)
{
    if (!is_proved(j))
        printf("Good, probably : ");
    else if (j->best.proved.high < 0)
        printf("Good, as all moves lose : ");
    else
        printf("Good : ");
    print_worth(j->count, j->played);
    printf("%s.\n", remark);
}

/* As a study answers a move. The remark ends the first line. */
static void print_verdict(const Judgment *j, const Game *game,
                          const char *remark)
{
    if (!is_mistake(j)) {
        print_approval(j, remark);
        return;
    }
    printf(is_sure_mistake(j) ? "A mistake : " : "A mistake, probably : ");
    print_worth(j->count, j->played);
    printf("%s.\n", remark);
    explain_mistake(j, game, 1);
}

/* ========================= Appendix L. The review ============================
 * Finds the mistakes of a game, in three passes. search_game does all the
 * searching, choose_findings makes the list, and print_review prints it. */

typedef struct {
    Game game;
    Judgment judgments[SQUARES];       /* of each move */
    const Judgment *findings[SQUARES]; /* the mistakes among them, in order */
    int finding_count;
    const char *loser; /* "X" or "O", or "" if nobody has lost */
    int turning_point; /* counted from 1 */
    int move_to_study; /* the same; past the last move, it is the game's end */
} Review;

static Review last_review;

/* --------------------------- Searching the game --------------------------- */

#define DOUBTS_MAX 4 /* how many of the closer looks go to seeming mistakes */

/* For each position of a review. */
static const Task QUICK = {SQUARES, 1, BUDGET / 8, BUDGET, WHO_WINS, 0};

/* For a move that it calls better. That must stand an analysis in another run
 * too, where another seed or table may make a proof shorter. */
static const Task THOROUGH = {SQUARES, 1, PART, BUDGET, WHO_WINS, 0};

/* It starts at the end, where proofs are quick and help with earlier ones. */
static void search_each_position(const Game *game)
{
    static Game past;
    int count;

    for (count = game->move_count; count >= 0; count--) {
        look_back(&past, game, count);
        study_position(&past, QUICK);
        show_now(count > 0 ? "." : "\n");
    }
}

/* They are counted from 0, and the range may reach past the game's moves. */
static void judge_moves(Review *r, int first, int last)
{
    static Game past;
    int i;

    for (i = first < 0 ? 0 : first; i <= last && i < r->game.move_count; i++) {
        look_back(&past, &r->game, i);
        r->judgments[i] = judge_move(&past, r->game.moves[i]);
    }
}

/* The move that most needs a closer look, if its need is at least so much. */
static const Judgment *most_doubtful(const Review *r, int least)
{
    const Judgment *j, *found = NULL;

    for (j = r->judgments; j < r->judgments + r->game.move_count; j++)
        if (doubt_of(j) >= least) {
            found = j;
            least = doubt_of(j) + 1;
        }
    return found;
}

/* The move that gets the next closer look, after so many. NULL if none does.
 * Seeming mistakes come first, and then blunders with untested advice. */
static const Judgment *next_to_look_at(const Review *r, int looks)
{
    const Judgment *j = looks < DOUBTS_MAX ? most_doubtful(r, SLIP) : NULL;
    int i;

    for (i = 0; i < r->game.move_count && j == NULL; i++)
        if (has_untested_advice(&r->judgments[i]))
            j = &r->judgments[i];
    return looks < LOOKS_MAX ? j : NULL;
}

/* Gives a position the search of a hint, which bears on the moves around it. */
static void look_closer(Review *r, int count)
{
    static Game past;

    look_back(&past, &r->game, count);
    find_advice(&past, THOROUGH);
    judge_moves(r, count - 1, count + 1);
}

static void look_at_doubts(Review *r)
{
    int looks = 0;
    const Judgment *j = next_to_look_at(r, looks);

    if (j != NULL)
        show_now("Looking closer at the moves that seem worst :\n");
    while (j != NULL) {
        look_closer(r, j->count);
        j = next_to_look_at(r, ++looks);
        show_now(j != NULL ? "." : ".\n");
    }
}

/* Leaves a judgment of each move. */
static void search_game(Review *r)
{
    show_now("Reviewing the game, with a dot for each move :\n");
    set_results_aside();
    search_each_position(&r->game);
    judge_moves(r, 0, SQUARES);
    look_at_doubts(r);
    take_back_proofs();
    judge_moves(r, 0, SQUARES);
}

/* -------------------------- Choosing the findings ------------------------- */

static const char *loser_of(Game *game)
{
    if (found_winner(game->board, 'X'))
        return "O";
    return found_winner(game->board, 'O') ? "X" : "";
}

static int is_lost_after(const Judgment *j, char side)
{
    Bounds proved = j->reply.proved;

    return j->mover == side ? proved.low > 0 : proved.high < 0;
}

/* The first move after which the side is proved to be lost for good. If it is
 * not lost now, that is the move to come. */
static int turning_point(const Review *r, char side)
{
    int move = r->game.move_count + 1;

    while (move > 1 && is_lost_after(&r->judgments[move - 2], side))
        move--;
    return move;
}

/* The finding before which so many moves were made, or NULL. */
static const Judgment *finding_at(const Review *r, int count)
{
    int i;

    for (i = 0; i < r->finding_count; i++)
        if (r->findings[i]->count == count)
            return r->findings[i];
    return NULL;
}

/* Of equal mistakes, the later one counts as worse. */
static int costs_more(const Judgment *a, const Judgment *b)
{
    if (cost_of(a) == cost_of(b))
        return a->count > b->count;
    return cost_of(a) > cost_of(b);
}

/* Of the findings against these sides. NULL if there is none. */
static const Judgment *costliest(const Review *r, const char *sides)
{
    const Judgment *worst = NULL;
    int i;

    for (i = 0; i < r->finding_count; i++)
        if (strchr(sides, r->findings[i]->mover) != NULL &&
            (worst == NULL || costs_more(r->findings[i], worst)))
            worst = r->findings[i];
    return worst;
}

/* Against the computer, a mistake of the person's. Otherwise one of the
 * loser's, or else anyone's. */
static const Judgment *finding_to_study(const Review *r)
{
    const Judgment *j = NULL;

    if (has_one_human())
        j = costliest(r, players[0] == HUMAN ? "X" : "O");
    if (j == NULL)
        j = costliest(r, r->loser);
    return j != NULL ? j : costliest(r, "XO");
}

/* Only --before can open the study of an unfinished game, so that needs a move
 * which the game has. */
static int choose_move_to_study(Review *r)
{
    if (r->finding_count > 0)
        return finding_to_study(r)->count + 1;
    if (*r->loser != '\0')
        return r->turning_point;
    return is_over(&r->game) ? r->game.move_count + 1 : r->game.move_count;
}

static void choose_findings(Review *r)
{
    int i;

    r->finding_count = 0;
    for (i = 0; i < r->game.move_count; i++)
        if (is_mistake(&r->judgments[i]))
            r->findings[r->finding_count++] = &r->judgments[i];
    r->loser = loser_of(&r->game);
    r->turning_point = *r->loser != '\0' ? turning_point(r, *r->loser) : 0;
    r->move_to_study = choose_move_to_study(r);
}

/* ------------------------------ Printing them ----------------------------- */

static void print_result(const Review *r)
{
    if (*r->loser == '\0')
        return;
    printf("From move %d on, %c could force a win.\n", r->turning_point,
           *r->loser == 'X' ? 'O' : 'X');
    if (costliest(r, r->loser) == NULL)
        printf("The review knows no better move for %s.\n", r->loser);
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

    for (i = 0; i < r->finding_count; i++)
        if (costs_more(r->findings[i], j))
            worse++;
    return worse < WORST_MAX || j->count + 1 == r->move_to_study;
}

/* Prints the worst findings, or the others. Returns how many there were. */
static int print_findings(const Review *r, int are_worst)
{
    int i, count = 0;

    for (i = 0; i < r->finding_count; i++)
        if (is_among_worst(r, r->findings[i]) == are_worst) {
            print_mistake(r->findings[i], &r->game);
            count++;
        }
    return count;
}

/* The top of a long list scrolls away, so the worst mistakes come last. */
static void print_list(const Review *r)
{
    if (r->finding_count == 0)
        puts("The review found no mistake.");
    if (print_findings(r, 0) > 0)
        puts("And the worst mistakes :");
    print_findings(r, 1);
}

static void print_next_step(const Game *game, int move)
{
    if (move >= 1 && move <= game->move_count) {
        printf("To study move %d, run :\n", move);
        print_study_command(stdout, game, move);
    } else {
        puts("To study this game, run :");
        print_study_command(stdout, game, 0);
    }
}

static void print_review(const Review *r)
{
    print_result(r);
    print_unproved_moves(r);
    print_list(r);
    print_next_step(&r->game, r->move_to_study);
}

/* Returns 0 if there is no memory. The game is not lost even then. */
static int make_review(Review *r, const Game *game)
{
    if (!prepare_coach()) {
        print_next_step(game, 0);
        return 0;
    }
    r->game = *game;
    search_game(r);
    choose_findings(r);
    print_review(r);
    return 1;
}

static void review(Game *game)
{
    make_review(&last_review, game);
}

/* ========================== Appendix M. The study ============================
 * Stays after the game, so that the player can step through it and try other
 * moves. last_review has the game as it was played, and the game that is passed
 * around here is the position on the screen. */

/* How many of its first moves are those that were played? */
static int count_shared_moves(const Game *game)
{
    const Game *played = &last_review.game;
    int count = 0;

    while (count < game->move_count && count < played->move_count &&
           game->moves[count] == played->moves[count])
        count++;
    return count;
}

static int has_own_moves(const Game *game)
{
    return count_shared_moves(game) < game->move_count;
}

/* The listed mistake that was made in this position, or NULL. */
static const Judgment *finding_here(const Game *game)
{
    if (has_own_moves(game))
        return NULL;
    return finding_at(&last_review, game->move_count);
}

/* --------------------------- Showing a position --------------------------- */

static void show_marked_board(const Game *game, int column)
{
    static Game marked;

    marked = *game;
    marked.board[top_row(game, column) - 1][column] = '?';
    display_board_with_options(&marked);
}

static void show_mistaken_move(const Game *game, int column)
{
    show_marked_board(game, column);
    printf("Here %c played %d, marked ?. Can you find a better move?\n",
           game->turn, column);
    printf("Type a column, or hint. ");
    printf("To see what was wrong, type %d and then why.\n", column);
}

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
        return "Type undo, mistake or quit.";
    if (has_own_moves(game))
        return "Type a move, why, undo to try again, or mistake for the next.";
    return "Type a move, why, undo, next, mistake or help.";
}

static void show_position(Game *game)
{
    if (finding_here(game) != NULL) {
        show_mistaken_move(game, last_review.game.moves[game->move_count]);
        return;
    }
    display_board_with_options(game);
    print_turn(game);
    puts(what_to_type(game));
}

/* ------------------------------ Trying a move ----------------------------- */

/* Is the verdict on this move the opposite of the review's? */
static int contradicts(const Judgment *j, const Judgment *finding)
{
    if (finding == NULL)
        return 0;
    if (is_mistake(j))
        return j->played.move == finding->best.move;
    return j->played.move == finding->played.move;
}

/* Only a proof may overrule the review. A newer estimate may not. */
static void tell_verdict(const Judgment *j, const Game *game)
{
    const Judgment *finding = finding_here(game);

    if (!contradicts(j, finding))
        print_verdict(j, game, "");
    else if (rests_on_proof(j))
        print_verdict(j, game, " (a new proof corrects the review)");
    else if (is_mistake(j))
        print_approval(j, "");
    else
        print_verdict(finding, game, "");
}

static void make_own_move(Game *game, int column)
{
    Judgment j;

    prepare_to_study(); /* it cannot fail, since the review got its memory */
    study_move(game, find_advice(game, SHARE), column, SHARE);
    j = judge_move(game, column);
    tell_verdict(&j, game);
    make_move(game, column);
    show_position(game);
}

/* -------------------------------- Commands -------------------------------- */

static char destination[WORD_MAX + 1]; /* the word that came after "go" */

/* Shows the game as it was after so many moves. */
static void go_to(Game *game, int count)
{
    look_back(game, &last_review.game, count);
    show_position(game);
}

static void go(Game *game)
{
    long move = is_number(destination) ? strtol(destination, NULL, 10) : 0;
    int end = last_review.game.move_count + 1;

    if (move >= 1 && move <= end)
        go_to(game, (int)move - 1);
    else
        printf("After go, type the number of a move, from 1 to %d.\n", end);
}

static void go_to_next_mistake(Game *game)
{
    const Review *r = &last_review;
    int i = 0, shared = count_shared_moves(game);

    while (i < r->finding_count && r->findings[i]->count <= shared)
        i++;
    if (r->finding_count > 0)
        go_to(game, r->findings[i % r->finding_count]->count);
    else
        puts("The review found no mistake.");
}

static void print_unlisted_move(const Judgment *j)
{
    printf("%c played %d, which the review does not list.\n", j->mover,
           j->played.move);
}

/* Tells what the review says of a move of the game, and goes on after it. */
static void make_played_move(Game *game, const Judgment *j)
{
    if (is_mistake(j))
        print_mistake(j, &last_review.game);
    else
        print_unlisted_move(j);
    go_to(game, j->count + 1);
}

/* It goes on from where the player left the game. */
static void step_forward(Game *game)
{
    int shared = count_shared_moves(game);

    if (has_own_moves(game))
        printf("Back to the game, at move %d.\n", shared + 1);
    if (shared < last_review.game.move_count)
        make_played_move(game, &last_review.judgments[shared]);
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

static void repeat_review(Game *game)
{
    (void)game;
    print_review(&last_review);
}

static void leave_study(Game *game)
{
    int move = count_shared_moves(game) + 1;
    int last = last_review.game.move_count;

    puts("To study this game again, run :");
    print_study_command(stdout, &last_review.game, move < last ? move : last);
    show_now("");
    exit(FINISHED);
}

static void show_study_help(Game *game);

static const Command STUDY_COMMANDS[] = {
    {"undo", step_back, "take one move back"},
    {"next", step_forward, "make the next move of the game as it was played"},
    {"go", go, "show the board before a move of the game, as in: go 9"},
    {"mistake", go_to_next_mistake, "go to the next mistake of the review"},
    {"review", repeat_review, "list the mistakes again"},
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

static void introduce_study(void)
{
    puts("In this study, each move that you type is judged at once. Commands:");
    list_commands(STUDY_COMMANDS);
}

static void show_study_help(Game *game)
{
    (void)game;
    introduce_study();
    explain_rules();
    explain_rating();
}

/* ------------------------------- The prompt ------------------------------- */

/* Takes the word after "go", and echoes the entry with it. */
static void finish_entry(Reader *in)
{
    destination[0] = '\0';
    if (strcmp(in->entry, "go") == 0 && find_word(in))
        take_word(in, destination, WORD_MAX);
    if (options.echo) {
        print_safely(stdout, in->entry);
        fputs(destination[0] != '\0' ? " " : "", stdout);
        print_safely(stdout, destination);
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

/* The command line has checked the number of --before. */
static int opening_move(void)
{
    if (options.before != NULL)
        return atoi(options.before);
    return last_review.move_to_study;
}

/* It ends the program, unless there is no memory to begin. */
static void study(Game *game)
{
    if (!make_review(&last_review, game))
        return;
    introduce_study();
    go_to(game, opening_move() - 1);
    for (;;)
        if (wait_in_study(game, &input))
            answer_entry(game, &input);
}

/* ====================== Appendix N. The command line =========================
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

    if (argc > 0)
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

/* =================== Appendix O. The game with options =======================
 * The turn loop for any options, and a main that picks one of the loops. */

/* Of easy, medium and hard, only hard keeps what it has found. */
static int search_move(Game *game, int player)
{
    if (player == HARD)
        return verdict(find_advice(game, SHARE)).move;
    return think(game, TASKS[player - EASY], -ENDLESS).move;
}

/* Returns 0 if there is no memory. */
static int prepare_player(int player)
{
    if (player == HARD)
        return prepare_to_study();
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
    column = player == RANDOM ? random_move(game) : search_move(game, player);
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
    if (options.study)
        study(game);
    else {
        offer_study(game);
        end_output(game);
    }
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
