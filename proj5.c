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
    int moves[SQUARES]; /* the columns that they went into, in order */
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
    game->moves[game->move_count] = column;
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
 *   A. Options and output           G. The reader
 *   B. Dice                         H. Commands
 *   C. The search                   I. Hint and analysis
 *   D. What is known so far         J. The review
 *   E. The worth of every move      K. The command line
 *   F. Color                        L. The game with options */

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
    int echo, color, help, review;
    unsigned long seed;
} options;

/* All moves of --from, if --before has gone back among them. */
static Game whole_game;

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

/* The positions for one search, under a second: fewer if each is more work. */
#define BUDGET (550000000L / (SQUARES + 120))
#define OVERRUN 2000000000L /* for what must be proved, whatever the budget */

/* With more empty squares than this, a search to the end seldom finishes. */
#define PROOF_RANGE 42

/* The search's own board is made of lines of F squares. It numbers the squares
 * from the bottom left, so the one above is square + N. */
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
 * bit for each filled square, and for each line that a side has a token in. */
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
                             {SQUARES, 4, BUDGET / 4 * 3, BUDGET, HOW_SOON, 1}};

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

/* With an even number of empty squares, the side that is not to move can answer
 * every move: on top of it, or where that column had an odd number left, in
 * another such column. So it can claim each + here, where O is to move: the
 * squares in its own rows, apart from those that can be played right now.
 *
 *     + + + + +    row 5, one of X's
 *     . . . . .
 *     + + . + +    row 3, one of X's
 *     . . O . .
 *     . O X X .    row 1, one of X's
 *
 * If O has no line left without a +, it cannot win. If a + completes a line for
 * X, the game ends there at the latest, so the squares above it do not count
 * for O either. With no line left, O then loses. */

/* The lowest + of the column that completes a line, or else SQUARES. */
static int claimed_threat(const Search *s, int column)
{
    int square, follower = !s->side;

    for (square = s->tops[column] + N; square < SQUARES; square += N)
        if (s->squares[square].threats[follower] > 0 &&
            is_in_own_row(square, follower))
            return square;
    return SQUARES;
}

/* Is the square a +, or above one that ends the game? */
static int is_denied(const Search *s, int square)
{
    int column = square % N;

    if (square <= s->tops[column])
        return 0;
    return is_in_own_row(square, !s->side) ||
           square > claimed_threat(s, column);
}

static int is_line_left(const Search *s, const Line *line)
{
    int i;

    if (line->tokens[!s->side] > 0)
        return 0;
    for (i = 0; i < SPAN; i++)
        if (is_denied(s, line->first + i * line->offset))
            return 0;
    return 1;
}

/* It starts at the top, where the lines are least often spoiled. */
static int has_line_left(const Search *s)
{
    int i;

    for (i = s->line_count - 1; i >= 0; i--)
        if (is_line_left(s, &s->lines[i]))
            return 1;
    return 0;
}

/* The most that the side to move can score, or ENDLESS if the rule is silent.
 * The follower's win may come as late as the last square. */
static int follow_up_limit(const Search *s)
{
    int column;

    if (s->empty % 2 != 0 || has_line_left(s))
        return ENDLESS;
    for (column = 0; column < N; column++)
        if (claimed_threat(s, column) < SQUARES)
            return -(WIN + 1);
    return 0;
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
#define SPARE_NODES (9 * SQUARES)       /* enough to finish one command */

typedef struct Node {
    struct Node *parent;
    struct Node *child, *sibling; /* its first child, and its parent's next */
    int played;                   /* the move from the parent to here */
    long budget; /* of the search that gave the result; 0 if none */
    Result result;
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

/* Replaces the node's result. The chosen move gets a node of its own, so that
 * its proof outlasts a later search that chooses another. */
static void enter_result(Node *node, Result result, Task task)
{
    node->result = tighten(result, -ENDLESS, node->result.proved.high);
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

/* ================== Appendix E. The worth of every move ======================
 * Finds what each move of a position is worth. On a symmetric board, a move and
 * its mirror image are twins: they are worth the same, so one is searched. */

/* For each column of an analysis, and for a first look at each. */
#define PART (BUDGET * 3 / (N + 3) + 1)
static const Task SHARE = {SQUARES, 1, PART, PART, HOW_SOON, 0};
static const Task SKIM = {SQUARES,       1,        PART / 16 + 1,
                          PART / 16 + 1, WHO_WINS, 0};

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
 * has had the very search that analyze would give it. Where that proves a loss,
 * the best of the other moves gets the same test. */
static Node *find_advice(Game *game)
{
    Node *node = study_position(game, TASKS[HARD - EASY]);
    int move = node->result.move, tested = NO_COLUMN;

    while (move != tested && is_risky(verdict(node))) {
        if (find_worth(game, move, SHARE).proved.high < 0)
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

static int is_last_move(const Game *game, int row, int column)
{
    return game->move_count > 0 &&
           column == game->moves[game->move_count - 1] &&
           row == top_row(game, column);
}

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
    "with --review to see your mistakes at the end, or with --help for more."

static void show_help(Game *game);
static void show_hint(Game *game); /* this and the next two come later */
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

static void print_resume_options(const Game *game)
{
    if (players[0] != HUMAN)
        printf("-x %s ", PLAYER_NAMES[players[0]]);
    if (players[1] != RANDOM)
        printf("-o %s ", PLAYER_NAMES[players[1]]);
    print_record(stdout, game);
}

static void stop_early(Game *game, const char *cause, int status)
{
    puts(cause);
    if (game->move_count > 0) {
        puts("To resume this game, start " PROGRAM " with these options :");
        print_resume_options(game);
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
    {"analyze", analyze, "show the worth of every column"},
    {"review", review, "list the mistakes so far"},
    {"quit", quit, "stop, and show how to resume the game (also q or exit)"},
    {"help", show_help, "show this list (also h or ?)"},
    {"q", quit, NULL},
    {"exit", quit, NULL},
    {"h", show_help, NULL},
    {"?", show_help, NULL},
    {NULL, NULL, NULL}};

static void list_commands(void)
{
    const Command *command;

    for (command = COMMANDS; command->help != NULL; command++)
        printf("  %-8s %s\n", command->name, command->help);
}

static void explain_rules(void)
{
    printf("To move, type the number under a column, such as %d.\n", N / 2);
    puts("Your token falls to the lowest empty square of that column.");
    printf("Get %d in a line, across, down or diagonally, to win.\n", F);
}

static void show_help(Game *game)
{
    (void)game;
    puts("Commands:");
    list_commands();
    explain_rules();
    puts("A rating weighs open lines and threats for the player to move: 0 is");
    puts("even, and a threat, one token short of a line, adds about 5 to 8.");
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

static void run_command(Game *game, Reader *in)
{
    const Command *command = COMMANDS;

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
    static Reader in;

    if (!wait_for_entry(game, &in))
        return 0;
    if (parse_number(in.entry, column))
        return check_move(game, *column, in.entry);
    run_command(game, &in);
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

static Result analyze_move(Game *game, int column)
{
    Result worth;

    printf("Column %d : ", column);
    show_now("");
    find_advice(game); /* first, so that a hint in another run finds the same */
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
    if (!prepare_coach())
        return;
    show_now("Hint: column ");
    print_advice(game, find_advice(game));
}

static void study_later_moves(const Game *game); /* part of the review */

static void analyze(Game *game)
{
    if (!prepare_coach())
        return;
    study_later_moves(game);
    analyze_moves(game, analyze_move);
    printf("Hint: column ");
    print_advice(game, enter_position(game));
}

/* ========================= Appendix J. The review ============================
 * Finds the mistakes of a game, and says why each was one. */

#define SLIP 12       /* a review lists no smaller drop in an estimate */
#define RATING_MAX 20 /* in which a proved win counts as no more than this */
#define DOUBTS_MAX 4  /* nor more such drops, since each takes a hint's time */

/* For each position of a review. */
static const Task QUICK = {SQUARES, 1, BUDGET / 5, BUDGET, WHO_WINS, 0};

/* A position of the game under review. Lesson i comes before move i + 1. */
typedef struct {
    const Node *node;
    int is_chosen; /* was the search's choice played, or its twin? */
} Lesson;

static Lesson lessons[SQUARES + 1];

static void study_lesson(const Game *game, int i, Task task)
{
    static Game past;
    int choice;

    look_back(&past, game, i);
    lessons[i].node = study_position(&past, task);
    choice = lessons[i].node->result.move;
    lessons[i].is_chosen =
        i < game->move_count &&
        leading_twin(&past, game->moves[i], choice) == choice;
}

/* Studies the lessons from the last down to the first that is wanted, since the
 * late proofs are quick and help with earlier ones. */
static void study_backward(const Game *game, int first)
{
    int i = game->move_count;

    study_lesson(game, i, QUICK);
    while (i-- > first) {
        study_lesson(game, i, QUICK);
        show_now(i > first ? "." : ".\n");
    }
}

static void study_game(const Game *game)
{
    show_now("Reviewing the game, with a dot for each move :\n");
    study_backward(game, 0);
}

/* The review proves much by going backward through a game, which analyze alone
 * would miss. So after --before, analyze first repeats that work. */
static void study_later_moves(const Game *game)
{
    int count = game->move_count;

    if (count >= whole_game.move_count ||
        memcmp(game->moves, whole_game.moves,
               (size_t)count * sizeof *game->moves) != 0)
        return;
    show_now("Studying the rest of the game, with a dot for each move :\n");
    study_backward(&whole_game, count);
    rewind_game(&whole_game, count); /* so that this is done only once */
}

/* The best move of lesson i, and its worth. */
static Result best_of(int i)
{
    return verdict(lessons[i].node);
}

static Result worth_of_played(int i)
{
    return worth_of(lessons[i + 1].node);
}

/* Is it proved whether move i changed the result? It cannot have, if the game
 * was lost before it or is still won after it. */
static int is_proved(int i)
{
    Bounds best = best_of(i).proved;
    Bounds played = worth_of_played(i).proved;

    return best.high < 0 || played.low > 0 ||
           (is_decided(best) && is_decided(played));
}

static int changes_result(int i)
{
    return clamp(worth_of_played(i).proved.high, -1, 1) <
           clamp(best_of(i).proved.low, -1, 1);
}

/* Does it pass up a win at once, or needlessly lose within two moves? */
static int is_blunder(int i)
{
    int could = best_of(i).proved.low, at_once = WIN + SQUARES - i;
    int did = worth_of_played(i).proved.high;

    return did < could && (could == at_once || did <= 3 - at_once);
}

/* By how much does move i seem worse than the best, if a proved loss counts as
 * this rating? */
static int seeming_loss(int i, int lost)
{
    if (is_proved(i) || lessons[i].is_chosen)
        return 0;
    return clamp(best_of(i).score, -RATING_MAX, RATING_MAX) -
           clamp(worth_of_played(i).score, lost, RATING_MAX);
}

/* A move into a proved loss is at least SLIP worse than any estimate. */
static int doubt(int i)
{
    return seeming_loss(i, -RATING_MAX - SLIP);
}

static void explain_loss(const Game *game, int i, Result reply)
{
    static Game after;
    int moves = moves_to_win(i + 1, reply.proved);

    look_back(&after, game, i + 1);
    print_win("  It lets %c win", i + 1, reply.proved);
    printf(", %sin column %d.", moves > 1 ? "starting " : "", reply.move);
    if (moves == 1 && reply.move != game->moves[i])
        printf(" That column needed blocking.");
    if (moves == 2 && count_threats(&after, reply.move) > 1)
        printf(" That makes two threats.");
}

/* A win at once is the plainest reason, and next comes a loss. */
static void explain(const Game *game, int i, Result best)
{
    Result reply = best_of(i + 1);

    if (reply.proved.low > 0 && best.proved.low < WIN + SQUARES - i)
        explain_loss(game, i, reply);
    else if (best.proved.low > 0) {
        print_win("  %c could win", i, best.proved);
        printf(", with column %d.", best.move);
    } else
        printf("  The best reply is probably column %d.", reply.move);
}

/* It takes only one Result, since pcc mixes up two that come from calls. */
static void print_mistake(int i, Result best)
{
    Result played = worth_of_played(i);

    printf("Move %d : %c played %d", i + 1, TOKENS[i % 2], played.move);
    if (is_proved(i) && changes_result(i))
        printf(" and turned a %s into a %s", best.score > 0 ? "win" : "tie",
               played.score < 0 ? "loss" : "tie");
    else
        printf(is_blunder(i) ? ", a blunder" : ", probably a mistake");
    printf("; %d was better.\n", best.move);
}

/* An unproved mistake is listed only if a full search confirms it. */
static int is_mistake(const Game *game, int i, int least)
{
    static Game past;

    if (is_blunder(i) ? is_risky(best_of(i))
                      : !changes_result(i) && doubt(i) >= least) {
        look_back(&past, game, i);
        find_advice(&past);
        study_lesson(game, i, QUICK);
    }
    return is_blunder(i) || changes_result(i) || doubt(i) >= least;
}

/* A proved change of the result costs more than any doubt, and a win that turns
 * into a loss most. A move costs little in a game that seemed lost anyway. */
static int cost_of(int i)
{
    int fall = clamp(best_of(i).proved.low, -1, 1) -
               clamp(worth_of_played(i).proved.high, -1, 1);

    return fall > 0 ? fall * 3 * RATING_MAX : seeming_loss(i, -RATING_MAX);
}

static void list_mistake(const Game *game, int i)
{
    print_mistake(i, best_of(i));
    explain(game, i, best_of(i));
    show_now("\n");
}

/* Lists these sides' mistakes, and notes the number of the one that cost each
 * side most. Of equal ones that is the last. */
static void list_mistakes(const Game *game, const char *sides, int least,
                          int worst[2])
{
    int i;

    for (i = 0; i < game->move_count; i++)
        if (strchr(sides, TOKENS[i % 2]) && is_mistake(game, i, least)) {
            list_mistake(game, i);
            if (worst[i % 2] == 0 || cost_of(i) >= cost_of(worst[i % 2] - 1))
                worst[i % 2] = i + 1;
        }
}

/* The least doubt that leaves no more than DOUBTS_MAX moves to check. */
static int least_doubt(int count, int least)
{
    int i, doubts = 0;

    for (i = 0; i < count; i++)
        doubts += !is_blunder(i) && doubt(i) >= least;
    return doubts > DOUBTS_MAX ? least_doubt(count, least + 1) : least;
}

static int is_lost_for(int side, int i)
{
    Bounds proved = best_of(i).proved;

    return i % 2 == side ? proved.high < 0 : proved.low > 0;
}

/* Names the turning point of a game that the last move won. If no move of the
 * loser's is listed yet, it first lists the most doubtful one. */
static void explain_result(const Game *game, int least, int worst[2])
{
    int count = game->move_count, loser = count % 2;

    while (worst[loser] == 0 && --least > 0)
        list_mistakes(game, loser == 0 ? "X" : "O", least, worst);
    if (worst[loser] == 0)
        printf("The review knows no better move for %c.\n", TOKENS[loser]);
    while (count > 1 && is_lost_for(loser, count - 1))
        count--;
    printf("From move %d on, %c could force a win.\n", count, TOKENS[!loser]);
}

/* Against the computer, a move of the person's. Otherwise one of the side that
 * would be to move, which in a won game is the loser. 0 if none is listed. */
static int move_to_study(int count, const int worst[2])
{
    int human = players[0] == HUMAN ? 0 : 1;

    if (has_one_human() && worst[human] > 0)
        return worst[human];
    return worst[count % 2] > 0 ? worst[count % 2] : worst[1 - count % 2];
}

/* Returns the number of a move to study, or 0. */
static int judge_game(Game *game)
{
    int count = game->move_count, least = least_doubt(count, SLIP);
    int worst[2] = {0, 0};

    list_mistakes(game, TOKENS, least, worst);
    if (is_over(game) && is_lost_for(count % 2, count))
        explain_result(game, least, worst);
    if (worst[0] + worst[1] == 0)
        puts("The review found no mistake.");
    return move_to_study(count, worst);
}

static void print_unproved_moves(int count)
{
    while (count > 0 && is_proved(count - 1))
        count--;
    if (count > 0)
        printf("Up to move %d, it was too early to prove each result.\n",
               count);
}

/* What the drawing of lesson i has on a square. */
static char mark_at(const Game *before, int i, int row, int column)
{
    char token = before->board[row][column];

    if (row == top_row(before, column) - 1 && column == best_of(i).move)
        return '!';
    if (row == top_row(before, column) - 1 && column == worth_of_played(i).move)
        return '?';
    return token == EMPTY ? '.' : token;
}

/* The > keeps this apart from a real board, for people and for the referee. */
static void draw_marked_row(const Game *before, int i, int row)
{
    int column;

    printf(" >");
    for (column = 0; column < N; column++)
        printf(" %*c", count_digits(N - 1), mark_at(before, i, row, column));
    putchar('\n');
}

static void draw_lesson(const Game *game, int i)
{
    static Game before;
    int row;

    look_back(&before, game, i);
    printf("Before move %d, where %c played ? and ! was better :\n", i + 1,
           before.turn);
    for (row = 0; row < N; row++)
        draw_marked_row(&before, i, row);
    printf(" >");
    display_column_numbers();
}

static void print_next_step(const Game *game, int example)
{
    if (example == 0)
        printf("To study a move, start with the moves before it");
    else {
        draw_lesson(game, example - 1);
        printf("To study move %d, add -o human --before %d", example, example);
    }
    puts(" and type analyze :");
}

static void review(Game *game)
{
    int example = 0;

    if (prepare_coach()) {
        study_game(game);
        example = judge_game(game);
        print_unproved_moves(game->move_count);
    }
    print_next_step(game, example);
    print_record(stdout, game);
}

/* ====================== Appendix K. The command line =========================
 * Reads the options, and plays the moves of --from. */

static const char USAGE[] =
    "Usage: proj5 [OPTION]...\n"
    "Play Connect-4. Example: proj5 -o hard --color --review\n\n"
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
    {"--echo", &options.echo, "print the input after each prompt"},
    {"--color", &options.color, "color the board"},
    {"--help", &options.help, "show this text (also -h)"},
    {"-h", &options.help, NULL},
    {NULL, NULL, NULL}};

static void show_usage(void)
{
    const Flag *flag;

    puts(USAGE);
    for (flag = FLAGS; flag->help != NULL; flag++)
        printf("  %-14s %s\n", flag->name, flag->help);
    puts("\nCommands:");
    list_commands();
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

/* For --before. */
static void go_back(Game *game, const char *number)
{
    long move = is_number(number) ? strtol(number, NULL, 10) : 0;

    if (move < 1 || move > game->move_count)
        reject("--before needs the number of a move of --from, not", number);
    whole_game = *game;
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

/* =================== Appendix L. The game with options =======================
 * The turn loop for any options, and a main that picks one of the loops. */

/* Of easy, medium and hard, only hard keeps what it has found. */
static int search_move(Game *game, int player)
{
    if (player == HARD)
        return verdict(find_advice(game)).move;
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
static void offer_review(const Game *game)
{
    int human = players[0] == HUMAN ? 0 : 1;

    if (options.review || players[human] != HUMAN || players[!human] < EASY)
        return;
    fputs("To review this game, start " PROGRAM " with these options :\n",
          stderr);
    if (human != 0)
        fprintf(stderr, "-x %s -o human ", PLAYER_NAMES[players[0]]);
    fputs("--review ", stderr);
    print_record(stderr, game);
}

int main(int argc, char **argv)
{
    static Game game;

    apply_options(&game, argc, argv);
    if (argc > 1)
        play_game_with_options(&game);
    else
        play_game(&game);
    end_output(&game);
    offer_review(&game);
    return 0;
}

#endif
