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
 *   A. Options and output           K. Hint and analysis
 *   B. Tournament rules             L. The best play
 *   C. Dice                         M. Reasons
 *   D. The search                   N. Judging a move
 *   E. What is known so far         O. The chart
 *   F. The worth of every move      P. The review
 *   G. Other boards                 Q. The study
 *   H. The reader                   R. The command line
 *   I. Notation                     S. The game with options
 *   J. Commands                     T. The weights of the shapes */

/* ===================== Appendix A. Options and output ========================
 * What the command line asked for, and the output that every appendix needs. */

#include <assert.h>
#include <ctype.h>
#include <errno.h>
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

/* Makes "past" the game as it was after so many moves. */
static void look_back(Game *past, const Game *game, int count)
{
    *past = *game;
    rewind_game(past, count);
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
#define WIDTH (BOARD_SIZE + 2)

/* Numbers the squares as if the board had a border of one cell all around. */
static int cell_of(Square square)
{
    return (square.row + 1) * WIDTH + square.column + 1;
}

static Square square_of(int cell)
{
    Square square;

    square.column = cell % WIDTH - 1;
    square.row = cell / WIDTH - 1;
    return square;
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

/* ========================= Appendix D. The search ============================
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
 *   late move reduction  Gives the later moves a shorter look first. This alone
 *   (try_later_move)     can change a score, so a proof does without it.
 *   iterative deepening  Looks 1, 2, 3, ... moves ahead until the budget ends,
 *   (deepen)             so that an answer is always ready. */

#define NO_MEMORY "there is not enough memory to look ahead"
#define PIECE 2                   /* the score for a lead of one piece */
#define PERFECT (PIECE * SQUARES) /* for the whole board; never an estimate */
#define STUCK (-PERFECT - 1)      /* in place of a score: there is no move */
#define NO_CELL 0                 /* in place of a move: a cell of the border */
#define HEAD 0 /* the border cell where the ring of free cells starts */
#define CELLS (WIDTH * WIDTH)
#define CELLS_PER_BYTE 4 /* of a key, since a cell has two bits */
#define KEY_SIZE (CELLS / CELLS_PER_BYTE)
#define DEPTH_MAX 64
#define TABLE_SIZE (24000000L / (KEY_SIZE + 15) + 1) /* about 24 MB */
#define SCRATCH_SIZE (TABLE_SIZE / 256 + 1)          /* for easy and medium */
#define BUDGET 54000000L    /* cells to look at for one move: about a second */
#define OVERRUN 2000000000L /* for what must be proved, whatever the budget */

/* The usual board has an estimate of its own: see "Rating by shapes". */
#define USES_SHAPES (BOARD_SIZE == 8 && options.standard)

/* Copying a board, and surveying its edges, take as long as so many cells. With
 * shapes, a move and its estimate are paid for together. */
enum { COPY_COST = 1 + CELLS / 50, EDGE_COST = 30, SHAPE_MOVE_COST = 16 };

/* With more empty squares than this, a search to the end seldom finishes. */
#define PROOF_RANGE (options.standard ? 22 : 16)

enum { X_SIDE, O_SIDE, FREE, BORDER }; /* in a cell; the other side is !side */
typedef unsigned char Cell;

/* The search's own board is one array, numbered by cell_of. So a direction is a
 * number to add, and the border stops every walk. A board in the bits of one
 * number would be faster, but would fit only one size. */
typedef struct {
    Cell board[CELLS];
    int side, lead; /* who is to move, and how many more pieces that side has */
} Position;

static const int OFFSETS[8] = {-WIDTH - 1, -WIDTH,    -WIDTH + 1, -1,
                               1,          WIDTH - 1, WIDTH,      WIDTH + 1};

typedef struct {
    int low, high;
} Bounds;

static const Bounds UNBOUNDED = {-PERFECT, PERFECT};

/* Many orders of moves lead to one position, so a transposition table remembers
 * it. The key is the whole position, so none is mistaken for another. */
typedef struct {
    unsigned char key[KEY_SIZE], depth;
    int move; /* the best so far */
    Bounds bounds;
} Slot;

typedef struct {
    int depth;         /* how far to look, at most */
    int noise;         /* how many hundredths of a piece chance may add */
    long budget;       /* for looking ahead */
    long proof_budget; /* for a look to the end; 0 needs no large table */
    int clears_table; /* so that the move does not depend on earlier searches */
} Task;

/* Of easy, medium and hard. A proof looks at more cells in a second than an
 * estimate does, so it gets a larger budget for the same time. */
static const Task TASKS[] = {{2, 2000, BUDGET, 0, 0},
                             {4, 100, BUDGET, 0, 0},
                             {DEPTH_MAX, 25, BUDGET, BUDGET / 2 * 3, 1}};

/* What a search found: the best move, and its score, which may be an estimate.
 * The move is proved to reach the low bound, and none to pass the high one. */
typedef struct {
    int move, score;
    Bounds proved;
} Result;

static const Result NO_RESULT = {NO_CELL, PERFECT, {-PERFECT, PERFECT}};

/* Kept from one search of hard or the coach to the next. NULL until needed. */
static Slot *table;

typedef struct {
    int cells[SQUARES], ranks[SQUARES], count;
} Moves;

typedef struct {
    Moves choices; /* of the real position, the best first */
    int empty, next[CELLS], previous[CELLS]; /* the free cells, in a ring */
    unsigned long dice;
    Task task;
    long budget; /* what is left of it */
    Result result;
    Slot scratch[SCRATCH_SIZE];
    Position path[DEPTH_MAX + 1]; /* the real position, and those ahead */
    Moves lists[DEPTH_MAX + 1];   /* one for each depth, which only falls */
} Search;

static Search *workspace; /* NULL until it is needed */

/* ------------------------------ Making moves ------------------------------ */

/* The cell keeps its own links, so that relink_cell can put it back. */
static void unlink_cell(Search *s, int cell)
{
    s->next[s->previous[cell]] = s->next[cell];
    s->previous[s->next[cell]] = s->previous[cell];
    s->empty--;
}

static void relink_cell(Search *s, int cell)
{
    s->next[s->previous[cell]] = cell;
    s->previous[s->next[cell]] = cell;
    s->empty++;
}

static int would_flip(const Cell *here, int offset, int side)
{
    const Cell *end = here + offset;

    if (*end != !side)
        return 0;
    while (*end == !side)
        end += offset;
    return *end == side;
}

static int is_playable(const Cell *here, int side)
{
    int i;

    for (i = 0; i < 8; i++)
        if (options.standard ? would_flip(here, OFFSETS[i], side)
                             : here[OFFSETS[i]] < FREE)
            return 1;
    return 0;
}

/* Returns the number of flips. */
static int place(Cell *here, int side)
{
    int i, n, flips = 0;

    for (i = 0; i < 8; i++)
        if (would_flip(here, OFFSETS[i], side))
            for (n = OFFSETS[i]; here[n] != side; n += OFFSETS[i]) {
                here[n] = (Cell)side;
                flips++;
            }
    *here = (Cell)side;
    return flips;
}

static void change_sides(Position *p)
{
    p->side = !p->side;
    p->lead = -p->lead;
}

/* What a move takes from the budget. Counting the terms visits every free cell,
 * so it costs more on an emptier board. Looking up shapes takes the same time
 * on any board, so there the cost stops growing at SHAPE_MOVE_COST. */
static int move_cost(const Search *s)
{
    int cost = COPY_COST + s->empty;

    return USES_SHAPES && cost > SHAPE_MOVE_COST ? SHAPE_MOVE_COST : cost;
}

/* Makes p[1] the position after the move, until relink_cell takes it back. */
static void play(Search *s, Position *p, int cell)
{
    assert(p < s->path + DEPTH_MAX && p->board[cell] == FREE);
    p[1] = *p;
    p[1].lead += 1 + 2 * place(p[1].board + cell, p->side);
    change_sides(p + 1);
    unlink_cell(s, cell);
    s->budget -= move_cost(s);
}

static int is_corner(const Cell *here)
{
    return (here[-1] == BORDER || here[1] == BORDER) &&
           (here[-WIDTH] == BORDER || here[WIDTH] == BORDER);
}

/* The moves of the side to move. A corner counts twice, for move ordering. */
static int count_moves(const Search *s, const Position *p)
{
    int cell, count = 0;

    for (cell = s->next[HEAD]; cell != HEAD; cell = s->next[cell])
        if (is_playable(p->board + cell, p->side))
            count += is_corner(p->board + cell) ? 2 : 1;
    return count;
}

static int final_margin(const Search *s, const Position *p)
{
    if (p->lead == 0)
        return 0;
    return PIECE * (p->lead > 0 ? p->lead + s->empty : p->lead - s->empty);
}

/* -------------------------- Rating by counting ---------------------------- */

/* What is counted for each side. Its runs are those along an edge. */
enum {
    EVEN_TURN,  /* it is to move, and the other side will make the last move */
    ODD_TURN,   /* it is to move, and will make the last move itself */
    LEAD,       /* in pieces, if it is to move */
    MOBILITY,   /* its moves that flip, each in shares of WHOLE */
    FLIPS,      /* the pieces that those would flip */
    EDGE_MOVES, /* those on an edge */
    FRONTIER,   /* its pieces around each free cell */
    OFFERS,     /* corners that it can take right now */
    CORNERS,    /* and those that it has */
    GIFTS,      /* its pieces diagonally next to an empty corner */
    EDGES,      /* its pieces on an edge, twice */
    STABLE,     /* those in a run from a corner, which can never be flipped */
    WINGS,      /* runs next to an empty corner, each in shares of WHOLE */
    PINS,       /* runs that the other side can flip */
    PINNED_WINGS, /* runs that are both */
    TERMS
};

/* What one of each is worth, in hundredths of a piece, on an empty, a half full
 * and a full board: under the assignment's rules, and in tournaments. "make
 * fit" prints this table, and tests/README.md says how. */
/* clang-format off */
static const int WEIGHTS[TERMS][2][3] = {
    {{ -735,  -982,  -411}, {   67,  -305,   -85}}, /* EVEN_TURN */
    {{  837,  1004,   532}, { -275,  -296,     2}}, /* ODD_TURN */
    {{   12,    14,    89}, {  -25,   -56,    97}}, /* LEAD */
    {{   -1,    -1,    -2}, {   11,    18,    36}}, /* MOBILITY */
    {{    8,    -2,    51}, {  -16,    -9,    35}}, /* FLIPS */
    {{   22,    -9,    -5}, {   41,   -13,  -190}}, /* EDGE_MOVES */
    {{    6,    -8,   -55}, {  -29,   -48,   -35}}, /* FRONTIER */
    {{ 2690,   895,   -40}, { -267,   256,   128}}, /* OFFERS */
    {{ 2561,   723,  -101}, {  397,  1267,  -209}}, /* CORNERS */
    {{  388,  -308,   240}, {-2058,  -829,   301}}, /* GIFTS */
    {{   34,     3,   -25}, {  119,    36,   -55}}, /* EDGES */
    {{   83,   150,    61}, {  560,    87,    71}}, /* STABLE */
    {{    7,   -28,    68}, { -118,   -42,    19}}, /* WINGS */
    {{ -254,  -287,   -23}, { -649,  -248,  -100}}, /* PINS */
    {{ -214,  -530,  -343}, { -470,  -538,  -174}}, /* PINNED_WINGS */
};
/* clang-format on */

#define WHOLE 24 /* a count that is shared out, and has many divisors */

/* The terms of each side. What is counted for FREE or BORDER is never used. */
typedef int Tally[BORDER + 1][TERMS];

/* How many pieces of one side follow each other, from here on? */
static int run_length(const Cell *here, int offset)
{
    int length = 0;

    while (*here < FREE && here[length * offset] == *here)
        length++;
    return length;
}

/* A move counts for more, the fewer free cells it opens to the other side. */
static void survey_move(Tally tally, int side, int flips, const int around[])
{
    tally[side][FRONTIER] += around[side];
    tally[side][FLIPS] += flips;
    tally[side][MOBILITY] += (flips > 0 ? WHOLE : 0) / (1 + around[FREE]);
    tally[side][EDGE_MOVES] += flips > 0 && around[BORDER] > 0;
}

/* Counts what a move on this free cell would flip, for both sides at once: a
 * run of pieces next to it is flipped by the side whose piece ends the run. */
static void survey_cell(const Cell *here, Tally tally)
{
    int i, around[BORDER + 1] = {0}, flips[BORDER + 1] = {0};

    for (i = 0; i < 8; i++) {
        int length = run_length(here + OFFSETS[i], OFFSETS[i]);

        around[here[OFFSETS[i]]]++;
        flips[here[(1 + length) * OFFSETS[i]]] += length;
    }
    survey_move(tally, X_SIDE, flips[X_SIDE], around);
    survey_move(tally, O_SIDE, flips[O_SIDE], around);
}

/* The run starts so many steps from a corner. */
static void survey_run(const Cell *run, int offset, int steps, int terms[])
{
    int length = run_length(run, offset), follows_gap = run[-offset] == FREE;
    int is_pinned = follows_gap && run[length * offset] == !*run;

    terms[EDGES] += length;
    terms[STABLE] += steps == 0 ? length : 0;
    terms[WINGS] += steps == 1 && follows_gap ? WHOLE / 2 / length : 0;
    terms[PINS] += is_pinned;
    terms[PINNED_WINGS] += steps == 1 && is_pinned;
}

static void survey_edge(const Cell *here, int offset, Tally tally)
{
    int steps;

    for (steps = 0; steps < BOARD_SIZE; steps++) {
        if (*here < FREE && *here != here[-offset])
            survey_run(here, offset, steps, tally[*here]);
        here += offset;
    }
}

/* The two offsets lead from the corner along its edges. */
static void survey_corner(const Position *p, int across, int down, Tally tally)
{
    int row = down > 0 ? 1 : BOARD_SIZE, column = across > 0 ? 1 : BOARD_SIZE;
    const Cell *corner = p->board + row * WIDTH + column;

    survey_edge(corner, across, tally);
    survey_edge(corner, down, tally);
    tally[*corner][CORNERS]++;
    if (*corner == FREE) {
        tally[corner[across + down]][GIFTS]++;
        tally[p->side][OFFERS] += is_playable(corner, p->side);
    }
}

static int clamp(long value, int low, int high)
{
    if (value < low)
        return low;
    return value > high ? high : (int)value;
}

/* In ten-thousandths of a piece. The weights shift as the board fills up. */
static long weigh(Tally tally, int side, int percent_full)
{
    long sum = 0, late = percent_full % 50 * 2;
    int i;

    for (i = 0; i < TERMS; i++) {
        const int *w = WEIGHTS[i][options.standard] + percent_full / 50;

        sum += (tally[side][i] - tally[!side][i]) *
               (w[0] * (100 - late) + w[1] * late);
    }
    return sum;
}

static void survey_corners(const Position *p, Tally tally)
{
    survey_corner(p, 1, WIDTH, tally);
    survey_corner(p, -1, WIDTH, tally);
    survey_corner(p, 1, -WIDTH, tally);
    survey_corner(p, -1, -WIDTH, tally);
}

/* The terms that only the side to move has. */
static void survey_turn(const Search *s, const Position *p, int terms[])
{
    terms[LEAD] = p->lead;
    if (s->empty % 2 == 0)
        terms[EVEN_TURN] = 1;
    else
        terms[ODD_TURN] = 1;
}

/* From 0 to 99, so that weigh always has a later weight to shift toward. */
static int percent_filled(const Search *s)
{
    return (int)(99L * (SQUARES - s->empty) / SQUARES);
}

static void survey(const Search *s, const Position *p, Tally tally)
{
    int cell;

    for (cell = s->next[HEAD]; cell != HEAD; cell = s->next[cell])
        survey_cell(p->board + cell, tally);
    survey_corners(p, tally);
    survey_turn(s, p, tally[p->side]);
}

/* The weighted sum of all terms, for the side to move. */
static long rate_by_terms(const Search *s, const Position *p)
{
    Tally tally = {{0}};

    survey(s, p, tally);
    return weigh(tally, p->side, percent_filled(s));
}

/* ---------------------------- Rating by shapes ---------------------------- */

/* Counting suits any board. On the usual one it is quicker, and closer to the
 * truth, to look up what a few groups of squares are worth as they stand.
 * Appendix T draws these shapes, and has their weights. */
#define SHAPE_SIZE 6
#define INDEX_MAX 364 /* 243 + 81 + 27 + 9 + 3 + 1 */
#define QUARTER 25L   /* of a piece, in hundredths */

enum { EDGE_SHAPE, CORNER_SHAPE, SIDE_SHAPE, INNER_SHAPE, SHAPES };
enum { EARLY, LATE }; /* a weight is for the empty board or for the full one */

static const Square SHAPE_SQUARES[SHAPES][SHAPE_SIZE] = {
    {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {6, 0}, {7, 0}},
    {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}},
    {{2, 0}, {3, 0}, {4, 0}, {2, 1}, {3, 1}, {4, 1}},
    {{1, 1}, {2, 1}, {3, 1}, {2, 2}, {3, 2}, {3, 3}}};

/* These two are only declared here. Their numbers are in Appendix T, so that
 * the pages of them do not interrupt the code. */
static const signed char TURN_WEIGHTS[2][2];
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

/* Each shape lies on the board in each of those ways. */
static int shape_cells[SHAPES][REFLECTIONS][SHAPE_SIZE];

static void place_shapes(void)
{
    int shape, way, i;

    for (shape = 0; shape < SHAPES; shape++)
        for (way = 0; way < REFLECTIONS; way++)
            for (i = 0; i < SHAPE_SIZE; i++)
                shape_cells[shape][way][i] =
                    cell_of(reflect(SHAPE_SQUARES[shape][i], way));
}

/* Reads the cells as a number in base 3. A piece of the side to move is the
 * digit 1, one of the other side is -1, and a free cell is 0. */
static int shape_index(const Position *p, const int cells[SHAPE_SIZE])
{
    static const int DIGITS[2][BORDER + 1] = {{1, -1, 0, 0}, {-1, 1, 0, 0}};
    const int *digit = DIGITS[p->side];

    return 243 * digit[p->board[cells[0]]] + 81 * digit[p->board[cells[1]]] +
           27 * digit[p->board[cells[2]]] + 9 * digit[p->board[cells[3]]] +
           3 * digit[p->board[cells[4]]] + digit[p->board[cells[5]]];
}

/* Swapping the colors negates both the index and what the shape is worth. */
static void add_shape(const Position *p, int shape, int sums[2])
{
    int way;

    for (way = 0; way < REFLECTIONS; way++) {
        int index = shape_index(p, shape_cells[shape][way]);
        int factor = index < 0 ? -1 : 1;

        sums[EARLY] += factor * SHAPE_WEIGHTS[shape][EARLY][abs(index)];
        sums[LATE] += factor * SHAPE_WEIGHTS[shape][LATE][abs(index)];
    }
}

/* In ten-thousandths of a piece, for the side to move. The weights are in
 * quarters of a piece, and shift from early to late as the board fills up. */
static long rate_by_shapes(const Search *s, const Position *p)
{
    int shape, sums[2], late = percent_filled(s);

    sums[EARLY] = TURN_WEIGHTS[s->empty % 2][EARLY];
    sums[LATE] = TURN_WEIGHTS[s->empty % 2][LATE];
    for (shape = 0; shape < SHAPES; shape++)
        add_shape(p, shape, sums);
    return QUARTER * (sums[EARLY] * (100 - late) + sums[LATE] * late);
}

/* ------------------------------- Estimating ------------------------------- */

/* A side with few pieces may lose them all, so that is taken off its rating. */
static long wipeout_risk(int pieces)
{
    return 1000000L / (1 + pieces) / (1 + pieces);
}

/* What the two sides' risks add to the rating of the side to move. */
static long rate_risks(const Search *s, const Position *p)
{
    int own = (SQUARES - s->empty + p->lead) / 2;

    return wipeout_risk(own - p->lead) - wipeout_risk(own);
}

/* A little chance makes games differ. Unlike /, ldiv rounds a negative number
 * the same way with every compiler. */
static int estimate(Search *s, const Position *p)
{
    long sum = USES_SHAPES ? rate_by_shapes(s, p) : rate_by_terms(s, p);

    sum += rate_risks(s, p);
    s->budget -= USES_SHAPES ? 0 : EDGE_COST;
    sum += (long)(scramble(s->dice + (unsigned long)sum) % 100) * s->task.noise;
    return clamp(ldiv(sum, 10000 / PIECE).quot, 1 - PERFECT, PERFECT - 1);
}

/* ----------------------------- Move ordering ------------------------------ */

#define REPLY (3 * PIECE) /* what each reply takes from the rank of a move */
#define NEAR_END 10       /* in empty squares */

/* The sooner a good move is tried, the more is left unsearched. A proof is
 * shortest where the other side has few replies, so those are counted. Near the
 * end of a proof an estimate would cost more time than it saves. */
static int rank(Search *s, Position *p, int cell, int depth)
{
    int sum = 0, is_proof = depth == s->empty;

    play(s, p, cell);
    if (is_proof)
        sum -= REPLY * count_moves(s, p + 1);
    if (!is_proof || depth > NEAR_END)
        sum -= estimate(s, p + 1);
    relink_cell(s, cell);
    return sum;
}

/* Puts the move at place i, or further ahead if those there rank lower. */
static void insert_move(Moves *moves, int i, int cell, int merit)
{
    for (; i > 0 && moves->ranks[i - 1] < merit; i--) {
        moves->cells[i] = moves->cells[i - 1];
        moves->ranks[i] = moves->ranks[i - 1];
    }
    moves->cells[i] = cell;
    moves->ranks[i] = merit;
}

/* Lists the moves, the best rank first, but the favorite ahead of them all. */
static void list_moves(Search *s, Position *p, Moves *moves, int depth,
                       int favorite)
{
    int cell;

    moves->count = 0;
    for (cell = s->next[HEAD]; cell != HEAD; cell = s->next[cell])
        if (cell == favorite)
            insert_move(moves, moves->count++, cell, PERFECT);
        else if (is_playable(p->board + cell, p->side))
            insert_move(moves, moves->count++, cell, rank(s, p, cell, depth));
}

/* ------------------------------ Looking ahead ----------------------------- */

static int search(Search *s, Position *p, int depth, int goal);

/* We reach the goal if the other side cannot reach 1 - goal. */
static int try_move(Search *s, Position *p, int cell, int depth, int goal)
{
    int score;

    play(s, p, cell);
    score = -search(s, p + 1, depth - 1, 1 - goal);
    relink_cell(s, cell);
    return s->budget > 0 ? score : -PERFECT;
}

#define MARGIN (3 * PIECE) /* by which a preview may miss the goal */
#define REDUCIBLE 4        /* a shorter look is not worth halving */

/* About half, and odd or even like the depth, so it ends on the same side. */
static int half_depth(int depth)
{
    return depth / 4 * 2 + depth % 2;
}

/* A quick guess at the score of move i: a shorter look, or just its rank. */
static int preview_move(Search *s, Position *p, const Moves *moves, int i,
                        int depth, int goal)
{
    if (depth < REDUCIBLE)
        return moves->ranks[i];
    return try_move(s, p, moves->cells[i], half_depth(depth), goal);
}

/* Moves after the first seldom succeed, so they get the full look only if their
 * preview comes close (late move reduction). A proof takes no such shortcut. */
static int try_later_move(Search *s, Position *p, const Moves *moves, int i,
                          int depth, int goal)
{
    if (depth < s->empty) {
        int close = clamp(goal - MARGIN, 1 - PERFECT, goal);
        int preview = preview_move(s, p, moves, i, depth, close);

        if (preview < close)
            return preview;
    }
    return try_move(s, p, moves->cells[i], depth, goal);
}

/* A move that reaches the goal goes to the front. */
static int try_moves(Search *s, Position *p, Moves *moves, int depth, int goal)
{
    int i, best = try_move(s, p, moves->cells[0], depth, goal);

    for (i = 1; i < moves->count && best < goal; i++) {
        int score = try_later_move(s, p, moves, i, depth, goal);

        if (score >= goal)
            insert_move(moves, i, moves->cells[i], moves->ranks[0] + 1);
        best = score > best ? score : best;
    }
    return best;
}

/* So close to the depth limit or the end, ordering and remembering cost more
 * than they save. */
#define PLAIN_DEPTH 1
#define PLAIN_EMPTY 6

static int search_plainly(Search *s, Position *p, int depth, int goal)
{
    int cell = HEAD, best = STUCK;

    while (best < goal && (cell = s->next[cell]) != HEAD)
        if (is_playable(p->board + cell, p->side)) {
            int score = try_move(s, p, cell, depth, goal);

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

static unsigned char pack_cells(const Cell *c)
{
    return (unsigned char)(c[0] | c[1] << 2 | c[2] << 4 | c[3] << 6);
}

/* Returns a hash of the key. The first cells are border, so the first byte has
 * room for the side to move. */
static unsigned long make_key(const Position *p, unsigned char *key)
{
    unsigned long hash = (unsigned long)p->side;
    int i;

    key[0] = (Cell)p->side;
    for (i = 1; i < KEY_SIZE; i++) {
        key[i] = pack_cells(p->board + i * CELLS_PER_BYTE);
        hash = hash * 259 + key[i];
    }
    return scramble(hash);
}

/* Fills in what the table knows at this depth, and returns the slot for it. */
static Slot *probe_table(Search *s, const Position *p, Slot *known, int depth)
{
    unsigned long hash = make_key(p, known->key);
    Slot *slot = s->task.proof_budget > 0 ? &table[hash % TABLE_SIZE]
                                          : &s->scratch[hash % SCRATCH_SIZE];

    if (memcmp(slot->key, known->key, KEY_SIZE) == 0)
        *known = *slot;
    if (known->depth < depth)
        known->bounds = UNBOUNDED;
    return slot;
}

/* Tries the moves, and adds what that shows to what is known. */
static void update_slot(Search *s, Position *p, Slot *known, int depth,
                        int goal)
{
    Moves *moves = &s->lists[depth];

    list_moves(s, p, moves, depth, known->move);
    if (moves->count > 0) {
        narrow(&known->bounds, try_moves(s, p, moves, depth, goal), goal);
        known->move = moves->cells[0];
    } else
        known->bounds.high = STUCK;
    known->depth = (unsigned char)depth;
}

/* A search that ran out of budget is not stored. Nor is one that looked less
 * deep than what the slot already holds for this position. */
static int search_with_table(Search *s, Position *p, int depth, int goal)
{
    Slot known = {0}, *slot = probe_table(s, p, &known, depth);
    int is_deepest = depth >= known.depth;

    if (is_open(known.bounds, goal)) {
        update_slot(s, p, &known, depth, goal);
        if (s->budget > 0 && is_deepest)
            *slot = known;
    }
    return known.bounds.low >= goal ? known.bounds.low : known.bounds.high;
}

/* For a side that has no move. If the other has none either, the game ends. */
static int pass(Search *s, Position *p, int depth, int goal)
{
    int score;

    change_sides(p);
    score = count_moves(s, p) > 0 ? search(s, p, depth, 1 - goal)
                                  : final_margin(s, p);
    change_sides(p);
    return -score;
}

static int search(Search *s, Position *p, int depth, int goal)
{
    int score;

    if (s->empty == 0 || s->budget <= 0)
        return final_margin(s, p);
    if (depth == 0)
        return estimate(s, p);
    score = depth <= PLAIN_DEPTH || s->empty <= PLAIN_EMPTY
                ? search_plainly(s, p, depth, goal)
                : search_with_table(s, p, depth, goal);
    return score == STUCK ? pass(s, p, depth, goal) : score;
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
    result.proved.low = clamp(low, result.proved.low, PERFECT);
    result.proved.high = clamp(high, -PERFECT, result.proved.high);
    result.score = clamp(result.score, result.proved.low, result.proved.high);
    return result;
}

/* Can the real position reach this goal? */
static void try_goal(Search *s, Bounds *bounds, int depth, int goal)
{
    int score;

    assert(s->choices.count > 0 && depth <= s->empty);
    score = try_moves(s, s->path, &s->choices, depth, goal);
    if (s->budget > 0)
        narrow(bounds, score, goal);
}

/* MTD(f): tries goal after goal, until the bounds meet or the budget ends. A
 * proof asks first who wins, and then by how much. */
static Bounds mtd_f(Search *s, Bounds bounds, int depth)
{
    while (!is_exact(bounds) && s->budget > 0) {
        int goal = s->result.score;

        if (depth == s->empty && !is_decided(bounds))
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
    if (depth == s->empty || abs(s->result.score) == PERFECT)
        s->result.proved = found;
}

/* Looks ever deeper, since each look orders the moves for the next (iterative
 * deepening). */
static void deepen(Search *s, long budget)
{
    int depth = 1;

    s->budget = budget;
    while (depth <= s->task.depth && depth <= s->empty && s->budget > 0 &&
           !is_exact(s->result.proved))
        search_to_depth(s, depth++);
}

/* Orders the moves by a short look, and then searches to the end. If the budget
 * ends before a move is proved to keep the promise, the search runs over it. */
static void prove(Search *s, int promise)
{
    deepen(s, s->task.proof_budget / 12);
    s->budget = s->task.proof_budget;
    if (!is_exact(s->result.proved))
        search_to_depth(s, s->empty);
    s->budget = OVERRUN;
    if (is_open(s->result.proved, promise))
        try_goal(s, &s->result.proved, s->empty, promise);
}

static int side_of(char piece)
{
    return piece == 'X' ? X_SIDE : O_SIDE;
}

static void copy_square(Search *s, int cell, char piece)
{
    if (piece == EMPTY) {
        s->path->board[cell] = FREE;
        s->next[cell] = HEAD;
        s->previous[cell] = s->previous[HEAD];
        relink_cell(s, cell);
    } else {
        s->path->board[cell] = (Cell)side_of(piece);
        s->path->lead += piece == 'X' ? 1 : -1;
    }
}

/* The dice choose where the ring starts, which decides among equal moves. */
static void copy_position(Search *s, const Game *game)
{
    int n, first = (int)(s->dice % SQUARES);

    memset(s->path->board, BORDER, CELLS);
    for (n = 0; n < SQUARES; n++) {
        Square square = nth_square((n + first) % SQUARES);

        copy_square(s, cell_of(square), piece_at(game, square));
    }
    if (game->turn == 'O')
        change_sides(s->path);
}

/* The lists are large, and need no clearing. */
static void set_up_search(Search *s, const Game *game, Task task)
{
    assert(s != NULL); /* reserve_search has succeeded */
    memset(s, 0, sizeof *s - sizeof s->lists);
    s->task = task;
    s->dice = roll_dice(game);
    s->result.proved = UNBOUNDED;
    copy_position(s, game);
    list_moves(s, s->path, &s->choices, 1, NO_CELL);
}

/* With too many empty squares for a proof, the only thing that can have been
 * promised is to win every piece. Then it looks ahead until it sees how. */
static Result run_search(Search *s, int promise)
{
    if (s->task.proof_budget > 0 && s->empty <= PROOF_RANGE)
        prove(s, promise);
    else
        deepen(s, promise == PERFECT ? OVERRUN : s->task.budget);
    s->result.move = s->choices.cells[0];
    return tighten(s->result, -PERFECT, PERFECT);
}

/* Prepares what think needs for this task. Returns 0 if there is no memory. */
static int reserve_search(Task task)
{
    place_shapes();
    if (workspace == NULL)
        workspace = malloc(sizeof *workspace);
    if (task.proof_budget > 0 && table == NULL)
        table = calloc(TABLE_SIZE, sizeof *table);
    return workspace != NULL && (table != NULL || task.proof_budget == 0);
}

/* The promise is a score that the side to move is known to reach, or -PERFECT.
 * The search finds a move that reaches it, whatever the budget. */
static Result think(const Game *game, Task task, int promise)
{
    Search *s = workspace;

    set_up_search(s, game, task);
    if (s->choices.count > 0)
        return run_search(s, promise);
    return tighten(NO_RESULT, final_margin(s, s->path),
                   final_margin(s, s->path));
}

/* ==================== Appendix E. What is known so far =======================
 * Keeps what hard, hint, analyze and the review have found, so that a proof is
 * made only once and they never contradict each other.
 *
 * It is a tree, with a node for each position of the game and for those one
 * move away. A pass counts as a move, so the sides always take turns.
 *
 *     X to move ---f5---> O to move --+--d6---> X to move
 *                                    +--f6---> X to move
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
    int played;  /* the move from the parent to here; NO_CELL is a pass */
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
        worth.score = clamp(-own.score, -PERFECT, worth.score);
        worth.proved.low = -PERFECT;
    }
    return tighten(worth, -own.proved.high, -own.proved.low);
}

/* A proved win counts for more than any estimate. */
static int merit_of(Result worth)
{
    return worth.proved.low > 0 ? PERFECT + worth.proved.low : worth.score;
}

/* The best move here and its worth. That is the search's choice, unless a proof
 * one move later shows another move to be better. */
static Result verdict(const Node *node)
{
    const Node *child = find_child(node, node->result.move);
    Result best = child != NULL ? worth_of(child) : node->result;

    for (child = node->child; child != NULL; child = child->sibling)
        if (merit_of(worth_of(child)) > merit_of(best))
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
    node->result = tighten(node->result, -PERFECT, high);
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

/* Plays the move, and returns the node after it and after any pass. */
static Node *enter_turn(Node *node, Game *game, Square move)
{
    play_move(game, move);
    node = enter_move(node, cell_of(move));
    return has_passed(game) ? enter_move(node, NO_CELL) : node;
}

/* Returns the game's node, and adds any that are missing on the way there. */
static Node *enter_position(const Game *game)
{
    static Game past;
    Node *node = enter_move(&nodes[0], CELLS); /* neither a move nor a pass */

    rewind_game(&past, 0);
    while (past.move_count < game->move_count)
        node = enter_turn(node, &past, game->moves[past.move_count]);
    return node;
}

/* Of two results for one position: the newer, unless the older tells who wins
 * and has a move that is proved to reach more. */
static Result merge(Result newer, Result older)
{
    if (older.move != NO_CELL && is_decided(older.proved) &&
        older.proved.low > newer.proved.low)
        return tighten(older, -PERFECT, newer.proved.high);
    return tighten(newer, -PERFECT, older.proved.high);
}

/* Replaces the node's result. The chosen move gets a node of its own, so that
 * its proof outlasts a later search that chooses another. */
static void enter_result(Node *node, Result result, Task task)
{
    node->result = merge(result, node->result);
    node->budget = task.budget;
    enter_move(node, result.move);
    if (node->played == NO_CELL) { /* a pass is worth what it leads to */
        node->parent->result.score = -node->result.score;
        node->parent->result = worth_of(node);
    }
}

/* The promise is the score that the side to move can reach, because the search
 * one move earlier proved that the other side cannot prevent it. */
static int promise_of(const Node *node)
{
    return -worth_of(node).proved.high;
}

/* Returns the game's node. It is searched first, unless an earlier search had
 * as large a budget, and a move is known that keeps the promise. */
static Node *study_position(const Game *game, Task task)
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

/* ================== Appendix F. The worth of every move ======================
 * Finds what each move of a position is worth. On a symmetric board, a move and
 * its mirror image are twins: they are worth the same, so one is searched. */

/* The move's mirror image if the board looks the same this way, and otherwise
 * the move itself. Either is worth as much as the move. */
static int twin_of(const Game *game, int cell, int way)
{
    int n;

    for (n = 0; n < SQUARES; n++) {
        Square square = nth_square(n), image = reflect(square, way);

        if (piece_at(game, square) != piece_at(game, image))
            return cell;
    }
    return cell_of(reflect(square_of(cell), way));
}

/* Which twin stands for them all? The favorite if it is one, or the first. */
static int leading_twin(const Game *game, int cell, int favorite)
{
    int way, first = cell;

    for (way = 0; way < REFLECTIONS && first != favorite; way++) {
        int twin = twin_of(game, cell, way);

        if (twin < first || twin == favorite)
            first = twin;
    }
    return first;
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

/* Where no proof is in range, the moves share three budgets. */
static Task share_of_analysis(const Game *game)
{
    Task task = TASKS[HARD - EASY];
    int n, moves = 0;

    for (n = 0; n < SQUARES; n++)
        moves += is_legal_move(game, nth_square(n));
    task.budget = BUDGET / (moves + 3) * 3;
    task.clears_table = 0;
    if (count_pieces(game, EMPTY) > PROOF_RANGE)
        task.proof_budget = task.budget;
    return task;
}

static void copy_from_twins(const Game *game, Node *node, int cell)
{
    Node *child = enter_move(node, cell);
    int way;

    for (way = 1; way < REFLECTIONS; way++) {
        const Node *twin = enter_move(node, twin_of(game, cell, way));

        copy_bounds(child, worth_of(twin).proved);
    }
}

/* Searches the position after the move, with what is proved of its twins. */
static Result study_move(const Game *game, Node *node, int cell)
{
    static Game after;

    copy_from_twins(game, node, cell);
    after = *game;
    play_move(&after, square_of(cell));
    study_position(&after, share_of_analysis(game));
    return worth_of(find_child(node, cell));
}

/* Of twins only one is searched, and the others get its worth. */
static Result find_worth(const Game *game, int cell)
{
    Node *node = study_position(game, TASKS[HARD - EASY]);
    int leader = leading_twin(game, cell, node->result.move);
    Result worth = study_move(game, node, leader);

    if (leader != cell)
        copy_worth(enter_move(node, cell), worth);
    return worth_of(find_child(node, cell));
}

/* Searches each move. The highest of their high bounds is the position's. */
static void analyze_moves(const Game *game,
                          Result (*appraise)(const Game *, int))
{
    int cell, high = -PERFECT;

    for (cell = 0; cell < CELLS; cell++)
        if (is_legal_move(game, square_of(cell))) {
            Result worth = appraise(game, cell);

            high = clamp(worth.proved.high, high, PERFECT);
        }
    cap_worth(enter_position(game), high);
}

/* Returns the game's node, whose verdict is then the advice. If a later proof
 * has refuted the search's choice, all moves are searched, to find a better. */
static Node *find_advice(const Game *game)
{
    Node *node = study_position(game, TASKS[HARD - EASY]);

    if (verdict(node).score < node->result.score)
        analyze_moves(game, find_worth);
    return node;
}

/* ======================== Appendix G. Other boards ===========================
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

static void paint_board(const Game *game, int first_label)
{
    int column, width = count_digits(first_label + BOARD_SIZE - 1);

    printf("\n %*s", width, "");
    for (column = 0; column < BOARD_SIZE; column++)
        if (options.standard)
            printf(" %*c", width, 'a' + column);
        else
            printf(" %*d", width, column);
    putchar('\n');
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

/* ========================= Appendix H. The reader ============================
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

/* ========================== Appendix I. Notation =============================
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

/* ========================== Appendix J. Commands =============================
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
        puts("to resume this game, start " PROGRAM " with these options:");
        print_game_options(stdout);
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
    static Game past; /* static, since a large board would not fit the stack */
    int count;

    for (count = game->move_count - 1; count >= 0; count--) {
        look_back(&past, game, count);
        if (player_of(past.turn) == HUMAN)
            break;
    }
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
     "suggest a move, with a reason and the winner if known"},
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

/* ===================== Appendix K. Hint and analysis =========================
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
static int goes_on(const Game *game)
{
    if (can_move(game))
        return 1;
    puts("the game is over here; type undo to go back");
    return 0;
}

static void print_worth(char mover, Result worth, const char *tie)
{
    int low = worth.proved.low / PIECE, high = worth.proved.high / PIECE;

    if (low > 0 || high < 0)
        printf("%c wins by %s%d", low > 0 ? mover : opponent(mover),
               low < high ? "at least " : "", low > 0 ? low : -high);
    else if (low == high)
        fputs(tie, stdout);
    else
        printf("about %+d", div(worth.score, PIECE).quot);
}

static void print_advice(char mover, Result best)
{
    print_square(stdout, "%s", square_of(best.move));
    if (is_decided(best.proved)) {
        printf(" (with best play, ");
        print_worth(mover, best, "it is a tie");
        putchar(')');
    }
    putchar('\n');
}

static Result analyze_move(const Game *game, int cell)
{
    Result worth;

    print_square(stdout, "%s: ", square_of(cell));
    show_now("");
    worth = find_worth(game, cell);
    print_worth(game->turn, worth, "a tie");
    putchar('\n');
    return worth;
}

#define WORTH_WIDTH 6 /* of a square on the board of an analysis */

static void print_short_worth(Result worth)
{
    int low = worth.proved.low / PIECE, high = worth.proved.high / PIECE;
    char text[20];

    if (low < high && (low > 0 || high < 0))
        sprintf(text, low > 0 ? ">=%+d" : "<=%+d", low > 0 ? low : high);
    else
        sprintf(text, low < high ? "~%+d" : "%+d",
                div(worth.score, PIECE).quot);
    printf(" %*s", WORTH_WIDTH, text);
}

/* The > keeps this apart from a real board, for people and for the referee. */
static void print_label(Square at, int width)
{
    if (at.column == BOARD_SIZE)
        putchar('\n');
    else if (at.column < 0)
        printf(at.row < 0 ? "    " : "%3d>", at.row + options.standard);
    else if (options.standard)
        printf(" %*c", width, 'a' + at.column);
    else
        printf(" %*d", width, at.column);
}

static void print_worth_board(const Game *game, const Node *node)
{
    int cell;

    printf("\n%c's final lead after each move (~ means about):\n", game->turn);
    for (cell = 0; cell < CELLS - WIDTH; cell++)
        if (is_legal_move(game, square_of(cell)))
            print_short_worth(worth_of(find_child(node, cell)));
        else if (piece_at(game, square_of(cell)) == OFF_BOARD)
            print_label(square_of(cell), WORTH_WIDTH);
        else
            printf(" %*c", WORTH_WIDTH, piece_at(game, square_of(cell)));
}

static int is_in_corner(Square square)
{
    return square.column % (BOARD_SIZE - 1) == 0 &&
           square.row % (BOARD_SIZE - 1) == 0;
}

static int wins_at_once(const Game *game, Square move)
{
    static Game after;

    after = *game;
    play_move(&after, move);
    return !can_move(&after) && count_pieces(&after, game->turn) >
                                    count_pieces(&after, opponent(game->turn));
}

/* Are there other moves, and is each of them proved to lose? */
static int others_lose(const Game *game, const Node *node, int move)
{
    const Node *child;
    int n, legal = 0, losing = 0;

    for (n = 0; n < SQUARES; n++)
        legal += is_legal_move(game, nth_square(n));
    for (child = node->child; child != NULL; child = child->sibling)
        losing += child->played != move && worth_of(child).proved.high < 0;
    return losing > 0 && losing == legal - 1;
}

/* All that follows "hint: ", with a reason if there is one to be seen. */
static void print_hint(const Game *game, const Node *node)
{
    Result best = verdict(node);

    print_advice(game->turn, best);
    if (wins_at_once(game, square_of(best.move)))
        puts("  it wins at once");
    else if (is_in_corner(square_of(best.move)))
        puts("  it takes a corner, where a piece can never be flipped");
    else if (best.proved.high >= 0 && others_lose(game, node, best.move))
        puts("  it is the only move that is not proved to lose");
}

static void show_hint(Game *game)
{
    if (!goes_on(game) || !prepare_coach())
        return;
    show_now("hint: ");
    print_hint(game, find_advice(game));
}

static void analyze(Game *game)
{
    if (!goes_on(game) || !prepare_coach())
        return;
    analyze_moves(game, analyze_move);
    print_worth_board(game, enter_position(game));
    printf("hint: ");
    print_hint(game, enter_position(game));
}

/* ======================== Appendix L. The best play ==========================
 * Answers "why": plays the coach's moves for both sides. */

#define UNPROVED_MOVES 6 /* how many it shows where nothing is proved */

/* For each move after the first. Its budget can be small: once a result is
 * proved, each later search is held to it (see promise_of). */
static const Task FOLLOW = {DEPTH_MAX, 1, BUDGET / 12, BUDGET / 12, 0};

/* Makes and prints so many best moves, or fewer if the game ends. */
static void play_best_moves(Game *game, int count)
{
    int i;

    for (i = 0; i < count && can_move(game); i++) {
        Square move = square_of(verdict(study_position(game, FOLLOW)).move);

        print_square(stdout, i > 0 && !options.standard ? ", %s" : " %s", move);
        show_now("");
        play_move(game, move);
    }
}

static void print_outcome(char mover, Result best)
{
    if (is_decided(best.proved))
        printf("\n  with best play, ");
    else
        printf("\n  %c's final lead is then ", mover);
    print_worth(mover, best, "it is a tie");
    putchar('\n');
}

static void tell_best_play(const Game *game, Result best)
{
    static Game line;

    line = *game;
    printf(is_decided(best.proved) ? "best play:" : "probably best:");
    play_best_moves(&line, is_decided(best.proved) ? SQUARES : UNPROVED_MOVES);
    print_outcome(game->turn, best);
}

static void show_best_play(Game *game)
{
    if (goes_on(game) && prepare_coach())
        tell_best_play(game, verdict(find_advice(game)));
}

/* ========================== Appendix M. Reasons ==============================
 * Says how a move is worse than a better one, by what can be seen on the two
 * boards that they leave. On both boards the other side is to move. */

typedef struct {
    Square played, better;
    Square reply; /* the best one to the played move */
    Game after_played, after_better;
    int is_secret; /* is the player still looking for the better move? */
} Comparison;

/* The kinds of reason. Those up to WORSE_EDGE compete by their weight in the
 * estimate. Those before it are counts, and each has a row in MEASURES. */
enum {
    MORE_MOVES,
    MORE_EXPOSED,
    FEWER_EDGES,
    WORSE_EDGE,
    CORNER_GIVEN,
    CORNER_MISSED,
    CORNER_NEAR,
    EDGE_GIVEN,
    NO_REASON
};

#define COUNTS WORSE_EDGE /* how many kinds are counts */

static const char *const WHY_IT_MATTERS[NO_REASON] = {
    "a side that is left few moves will soon have to make a bad one",
    "your pieces beside empty squares are what gives the other side its moves",
    "a piece on an edge is hard to flip, so it tends to stay yours",
    "the shape of an edge decides who gets its safe moves and its corners",
    "a corner that the other side takes can never be won back",
    "a corner is worth taking, since a piece there can never be flipped",
    "a piece next to an empty corner often gives that corner away",
    "an edge square that the other side takes is hard to win back"};

static int is_on_edge(Square square)
{
    return square.column % (BOARD_SIZE - 1) == 0 ||
           square.row % (BOARD_SIZE - 1) == 0;
}

/* The cell of an empty corner next to the square, or NO_CELL. */
static int empty_corner_near(const Game *game, Square square)
{
    int direction;

    for (direction = 0; direction < 8; direction++) {
        Square near = walk(square, direction, 1);

        if (piece_at(game, near) == EMPTY && is_in_corner(near))
            return cell_of(near);
    }
    return NO_CELL;
}

static int is_corner_move(const Game *game, Square square)
{
    return is_in_corner(square) && is_legal_move(game, square);
}

/* This and the next ask about the pieces of the side that has just moved. */
static int is_edge_piece(const Game *game, Square square)
{
    return is_on_edge(square) && piece_at(game, square) == opponent(game->turn);
}

static int is_exposed_piece(const Game *game, Square square)
{
    int direction;

    if (piece_at(game, square) != opponent(game->turn))
        return 0;
    for (direction = 0; direction < 8; direction++)
        if (piece_at(game, walk(square, direction, 1)) == EMPTY)
            return 1;
    return 0;
}

typedef int Test(const Game *game, Square square);

static int count_squares(const Game *game, Test *test)
{
    int n, count = 0;

    for (n = 0; n < SQUARES; n++)
        count += test(game, nth_square(n));
    return count;
}

/* How many more squares pass the test after the played move? */
static int surplus(const Comparison *c, Test *test)
{
    return count_squares(&c->after_played, test) -
           count_squares(&c->after_better, test);
}

/* A count on which two moves can differ. */
typedef struct {
    Test *test;
    int harm;   /* 1 if more are worse for the mover, and -1 if fewer are */
    int is_own; /* are they the mover's, or the other side's? */
    int terms;  /* the terms of the estimate that weigh it, a bit for each */
    const char *noun, *place;
} Measure;

static const Measure MEASURES[COUNTS] = {
    {is_legal_move, 1, 0, 1 << MOBILITY, "move", ""},
    {is_exposed_piece, 1, 1, 1 << FRONTIER, "piece", " beside empty squares"},
    {is_edge_piece, -1, 1, 1 << EDGES | 1 << STABLE, "piece", " on the edges"}};

#define NEAR_CORNER_TERMS (1 << GIFTS | 1 << WINGS | 1 << PINNED_WINGS)

/* What one side's share of these terms adds to the estimate of the side to
 * move. */
static long rate_terms(const Game *game, int side, int terms)
{
    Tally tally = {{0}}, chosen = {{0}};
    int i;

    set_up_search(workspace, game, TASKS[0]);
    survey(workspace, workspace->path, tally);
    for (i = 0; i < TERMS; i++)
        if ((terms & 1 << i) != 0)
            chosen[side][i] = tally[side][i];
    return weigh(chosen, side_of(game->turn), percent_filled(workspace));
}

/* How much worse do these terms make the played move? They are the mover's own,
 * or the other side's. */
static long weight_of(const Comparison *c, int is_own, int terms)
{
    char other = c->after_played.turn;
    int side = side_of(is_own ? opponent(other) : other);

    return rate_terms(&c->after_played, side, terms) -
           rate_terms(&c->after_better, side, terms);
}

/* A difference of one is never a reason, so it weighs nothing. */
static long weight_of_count(const Comparison *c, const Measure *measure)
{
    if (surplus(c, measure->test) * measure->harm < 2)
        return 0;
    return weight_of(c, measure->is_own, measure->terms);
}

enum { RIGHTWARD = 4, DOWNWARD = 6 }; /* two of the STEPS */

typedef struct {
    const char *name;
    Square corner;
    int direction; /* from that corner */
} Edge;

static const Edge FOUR_EDGES[4] = {{"top", {0, 0}, RIGHTWARD},
                                   {"left", {0, 0}, DOWNWARD},
                                   {"right", {BOARD_SIZE - 1, 0}, DOWNWARD},
                                   {"bottom", {0, BOARD_SIZE - 1}, RIGHTWARD}};

static void copy_edge(Position *p, const Game *game, const Edge *edge)
{
    int n;

    for (n = 0; n < BOARD_SIZE; n++) {
        Square square = walk(edge->corner, edge->direction, n);
        char piece = piece_at(game, square);

        p->board[cell_of(square)] =
            (Cell)(piece == EMPTY ? FREE : side_of(piece));
    }
}

/* How much this edge is to blame. It rates the board that the played move
 * leaves, gives it the edge that the better move leaves, and rates it again.
 * Both ratings are the other side's, so a fall means a better edge for us. */
static long weight_of_edge(const Comparison *c, const Edge *edge)
{
    long rating;

    if (!USES_SHAPES)
        return 0;
    set_up_search(workspace, &c->after_played, TASKS[0]);
    rating = rate_by_shapes(workspace, workspace->path);
    copy_edge(workspace->path, &c->after_better, edge);
    return rating - rate_by_shapes(workspace, workspace->path);
}

static const Edge *worst_edge(const Comparison *c)
{
    const Edge *edge, *worst = FOUR_EDGES;

    for (edge = FOUR_EDGES + 1; edge < FOUR_EDGES + 4; edge++)
        if (weight_of_edge(c, edge) > weight_of_edge(c, worst))
            worst = edge;
    return worst;
}

static long weight_of_reason(const Comparison *c, int kind)
{
    return kind == WORSE_EDGE ? weight_of_edge(c, worst_edge(c))
                              : weight_of_count(c, &MEASURES[kind]);
}

#define FAIR_PART 5 /* a reason must weigh a fifth of the loss, or more */

/* The reason that weighs most against the played move, if that is a fair part
 * of the loss. Weights are in ten-thousandths of a piece. */
static int heaviest_reason(const Comparison *c, int loss)
{
    long least = loss * (10000L / PIECE) / FAIR_PART;
    int kind, heaviest = NO_REASON;

    for (kind = 0; kind <= WORSE_EDGE; kind++)
        if (weight_of_reason(c, kind) >= least) {
            least = weight_of_reason(c, kind) + 1;
            heaviest = kind;
        }
    return heaviest;
}

/* A piece next to an empty corner does harm for longer than any count lasts. So
 * the heaviest reason is the better one only where the terms see no harm. */
static int is_too_near_corner(const Comparison *c, int heaviest)
{
    if (empty_corner_near(&c->after_played, c->played) == NO_CELL ||
        empty_corner_near(&c->after_better, c->better) != NO_CELL)
        return 0;
    return heaviest == NO_REASON || weight_of(c, 1, NEAR_CORNER_TERMS) > 0;
}

/* Is the best reply on an edge, where the better move would not allow it? */
static int gives_edge(const Comparison *c)
{
    return is_on_edge(c->reply) && !is_in_corner(c->reply) &&
           is_legal_move(&c->after_played, c->reply) &&
           !is_legal_move(&c->after_better, c->reply);
}

/* Corners come first, since a piece there is never flipped. */
static int find_reason(const Comparison *c, int loss)
{
    int heaviest = heaviest_reason(c, loss);

    if (surplus(c, is_corner_move) > 0)
        return CORNER_GIVEN;
    if (is_in_corner(c->better) && !is_in_corner(c->played))
        return CORNER_MISSED;
    if (is_too_near_corner(c, heaviest))
        return CORNER_NEAR;
    return heaviest == NO_REASON && gives_edge(c) ? EDGE_GIVEN : heaviest;
}

static void print_better_move(const Comparison *c)
{
    if (c->is_secret)
        printf("another move");
    else
        print_square(stdout, "%s", c->better);
}

static void print_count(const Comparison *c, const Measure *measure)
{
    char other = c->after_played.turn;
    int count = count_squares(&c->after_played, measure->test);

    printf("  it leaves %c %d %s%s%s, where ",
           measure->is_own ? opponent(other) : other, count, measure->noun,
           count == 1 ? "" : "s", measure->place);
    print_better_move(c);
    printf(" leaves %d\n", count_squares(&c->after_better, measure->test));
}

static void print_edge(const Game *game, const Edge *edge)
{
    int n;

    putchar('[');
    for (n = 0; n < BOARD_SIZE; n++)
        putchar(piece_at(game, walk(edge->corner, edge->direction, n)));
    putchar(']');
}

/* Which shape is worse cannot be counted, so this says "probably". */
static void print_worse_edge(const Comparison *c, const Edge *edge)
{
    printf("  it leaves the %s edge as ", edge->name);
    print_edge(&c->after_played, edge);
    printf(", probably worse than ");
    if (!c->is_secret)
        print_square(stdout, "%s's ", c->better);
    print_edge(&c->after_better, edge);
    putchar('\n');
}

/* The first corner that only the played move offers. There must be one. */
static Square corner_given(const Comparison *c)
{
    int n = 0;

    while (!is_corner_move(&c->after_played, nth_square(n)) ||
           is_corner_move(&c->after_better, nth_square(n)))
        n++;
    return nth_square(n);
}

static void print_gift(const Comparison *c, Square square)
{
    printf("  it lets %c take the %s ", c->after_played.turn,
           is_in_corner(square) ? "corner" : "edge square");
    print_square(stdout, "%s\n", square);
}

static void print_corner_reason(const Comparison *c, int reason)
{
    if (reason == CORNER_GIVEN)
        print_gift(c, corner_given(c));
    else if (reason == CORNER_MISSED && c->is_secret)
        puts("  it passes up a corner");
    else if (reason == CORNER_MISSED)
        print_square(stdout, "  it passes up the corner %s\n", c->better);
    else
        print_square(stdout, "  it puts a piece next to the empty corner %s\n",
                     square_of(empty_corner_near(&c->after_played, c->played)));
}

static void print_reason(const Comparison *c, int reason)
{
    if (reason < COUNTS)
        print_count(c, &MEASURES[reason]);
    else if (reason == WORSE_EDGE)
        print_worse_edge(c, worst_edge(c));
    else if (reason == EDGE_GIVEN)
        print_gift(c, c->reply);
    else if (reason != NO_REASON)
        print_corner_reason(c, reason);
}

/* ======================= Appendix N. Judging a move ==========================
 * Says from what is known whether a move is a mistake, and why. It serves the
 * moves of a review and those that are tried in a study, and never searches. */

#define SLIP (6 * PIECE) /* a smaller loss is no mistake, as a rule */

/* It is a copy, so later searches do not change it. */
typedef struct {
    int count;           /* of the moves before it */
    char mover, replier; /* the same side, if the other must pass */
    Result best, played; /* the best move and this one, with their worth */
    Result reply;        /* the best move after it, for the replier */
    int estimate;        /* of the position, by its own search */
    int is_chosen;       /* is it that search's choice, or a twin of it? */
    int had_closer_look; /* was that the search of a hint? */
} Judgment;

static void read_worths(Judgment *j, const Game *game, Node *node, Square move)
{
    static Game after;

    after = *game;
    j->reply = verdict(enter_turn(node, &after, move));
    j->replier = after.turn;
    j->played = worth_of(find_child(node, cell_of(move)));
    j->best = verdict(node);
}

static void read_search(Judgment *j, const Game *game, const Node *node)
{
    int choice = node->result.move;

    j->estimate = node->result.score;
    j->is_chosen = leading_twin(game, j->played.move, choice) == choice;
    j->had_closer_look = node->budget >= TASKS[HARD - EASY].budget;
}

/* The positions before and after the move must have been searched. */
static Judgment judge_move(const Game *game, Square move)
{
    Node *node = enter_position(game);
    Judgment j;

    j.count = game->move_count;
    j.mover = game->turn;
    read_worths(&j, game, node, move);
    read_search(&j, game, node);
    return j;
}

static int is_proved(const Judgment *j)
{
    return is_exact(j->best.proved) && is_exact(j->played.proved);
}

static int changes_result(const Judgment *j)
{
    return clamp(j->played.proved.high, -1, 1) <
           clamp(j->best.proved.low, -1, 1);
}

static int rests_on_proof(const Judgment *j)
{
    return is_proved(j) || changes_result(j);
}

/* How much does the move lose? The one that the search chose loses nothing,
 * unless that is proved. */
static int loss_of(const Judgment *j)
{
    if (j->is_chosen && !rests_on_proof(j))
        return 0;
    return j->best.score - j->played.score;
}

/* Is the loss proved, or has it stood a closer look? */
static int is_settled(const Judgment *j)
{
    return rests_on_proof(j) || j->had_closer_look;
}

/* What the move may lose, or 0 once that is settled. verdict prefers a proved
 * win to any estimate, so this also measures against the search's own. */
static int doubt_of(const Judgment *j)
{
    if (is_settled(j))
        return 0;
    return clamp(j->estimate - j->played.score, loss_of(j), 2 * PERFECT);
}

/* Estimates tend to understate a large loss. So once a move has seemed a slip,
 * the closer look need only confirm most of that. */
static int is_mistake(const Judgment *j)
{
    int least = is_proved(j) ? SLIP : SLIP * 2 / 3;

    return changes_result(j) || (is_settled(j) && loss_of(j) >= least);
}

/* -------------------------------- Saying so ------------------------------- */

/* Here and below, the game starts with the moves before the judged one. */
static void compare(Comparison *c, const Judgment *j, const Game *game)
{
    c->played = square_of(j->played.move);
    c->better = square_of(j->best.move);
    c->reply = square_of(j->reply.move);
    look_back(&c->after_played, game, j->count);
    c->after_better = c->after_played;
    make_move(&c->after_played, c->played);
    make_move(&c->after_better, c->better);
}

/* A move that ends the game needs no other reason. */
static int reason_for(const Judgment *j, const Game *game)
{
    static Comparison c;

    compare(&c, j, game);
    return j->reply.move == NO_CELL ? NO_REASON : find_reason(&c, loss_of(j));
}

static void print_reply(const Judgment *j)
{
    if (j->reply.move == NO_CELL)
        puts("  it ends the game");
    else {
        printf("  after it, %c %s ", j->replier,
               is_decided(j->reply.proved) ? "can play"
                                           : "probably does best with");
        print_advice(j->replier, j->reply);
    }
}

/* The best reply follows where no reason holds, or where it is proved. */
static void explain_mistake(const Judgment *j, const Game *game, int is_secret)
{
    static Comparison c;
    int reason = reason_for(j, game);

    compare(&c, j, game);
    c.is_secret = is_secret;
    print_reason(&c, reason);
    if (reason == NO_REASON || is_proved(j))
        print_reply(j);
}

static void print_loss(const Judgment *j)
{
    printf("%s%d", is_proved(j) ? "" : "about ", loss_of(j) / PIECE);
}

/* As the review lists it. */
static void print_mistake(const Judgment *j, const Game *game)
{
    printf("move %d: %c played ", j->count + 1, j->mover);
    print_square(stdout, "%s and lost ", square_of(j->played.move));
    print_loss(j);
    print_square(stdout, "; %s was better\n", square_of(j->best.move));
    explain_mistake(j, game, 0);
}

static void print_played_worth(const Judgment *j, const char *remark)
{
    printf(": ");
    print_worth(j->mover, j->played, "a tie");
    if (!is_decided(j->played.proved))
        printf(" for %c", j->mover);
    puts(remark);
}

static void print_approval(const Judgment *j, const char *remark)
{
    if (!is_proved(j))
        printf("good, probably");
    else if (loss_of(j) == 0)
        printf("good, none is better");
    else
        printf("good, though it loses %d", loss_of(j) / PIECE);
    print_played_worth(j, remark);
}

/* As a study answers a move. The remark ends the first line. */
static void print_verdict(const Judgment *j, const Game *game,
                          const char *remark)
{
    if (!is_mistake(j)) {
        print_approval(j, remark);
        return;
    }
    printf("a mistake that loses ");
    print_loss(j);
    print_played_worth(j, remark);
    explain_mistake(j, game, 1);
}

/* ========================= Appendix O. The chart =============================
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

/* ========================= Appendix P. The review ============================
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

/* A closer look takes about a second, so there are few. The first LOOKS_MIN go
 * to any move that seems a slip, and the rest only to seeming blunders. */
#define LOOKS_MIN 10
#define LOOKS_MAX 16
#define BLUNDER (9 * PIECE) /* an estimate of this may well be a loss of 12 */

/* For each position of a review. */
static const Task QUICK = {DEPTH_MAX, 1, BUDGET / 6, BUDGET, 0};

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

/* The move that gets the next closer look, after so many. NULL if none does. */
static const Judgment *next_to_look_at(const Review *r, int looks)
{
    if (looks == LOOKS_MAX)
        return NULL;
    return most_doubtful(r, looks < LOOKS_MIN ? SLIP : BLUNDER);
}

/* Gives a position the search of a hint, which bears on the moves around it. */
static void look_closer(Review *r, int count)
{
    static Game past;

    look_back(&past, &r->game, count);
    study_position(&past, TASKS[HARD - EASY]);
    judge_moves(r, count - 1, count + 1);
}

static void look_at_doubts(Review *r)
{
    int looks = 0;
    const Judgment *j = next_to_look_at(r, looks);

    if (j != NULL)
        show_now("looking closer at the moves that seem worst\n");
    while (j != NULL) {
        look_closer(r, j->count);
        j = next_to_look_at(r, ++looks);
        show_now(j != NULL ? "." : ".\n");
    }
}

/* Leaves a judgment of each move. */
static void search_game(Review *r)
{
    show_now("reviewing the game, with a dot for each move\n");
    set_results_aside();
    search_each_position(&r->game);
    judge_moves(r, 0, SQUARES);
    look_at_doubts(r);
    take_back_proofs();
    judge_moves(r, 0, SQUARES);
}

/* -------------------------- Choosing the findings ------------------------- */

static const char *loser_of(const Game *game)
{
    int lead = final_score(game, 'X') - final_score(game, 'O');

    if (can_move(game) || lead == 0)
        return "";
    return lead < 0 ? "X" : "O";
}

static int is_lost_after(const Judgment *j, char side)
{
    Bounds proved = j->reply.proved;

    return j->replier == side ? proved.high < 0 : proved.low > 0;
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

/* Of equal mistakes, the earlier one counts as worse. */
static int costs_more(const Judgment *a, const Judgment *b)
{
    if (loss_of(a) == loss_of(b))
        return a->count < b->count;
    return loss_of(a) > loss_of(b);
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

/* The move of these sides that is proved to lose the game for good, or else the
 * one that lost most, or else NULL. */
static const Judgment *decisive(const Review *r, const char *sides)
{
    const char *side;

    for (side = sides; *side != '\0'; side++) {
        const Judgment *j = finding_at(r, turning_point(r, *side) - 1);

        if (j != NULL && j->mover == *side && changes_result(j))
            return j;
    }
    return costliest(r, sides);
}

/* Against the computer, a mistake of the person's. Otherwise one of the
 * loser's, or else anyone's. */
static const Judgment *finding_to_study(const Review *r)
{
    const Judgment *j = NULL;

    if ((players[0] == HUMAN) != (players[1] == HUMAN))
        j = decisive(r, players[0] == HUMAN ? "X" : "O");
    if (j == NULL)
        j = decisive(r, r->loser);
    return j != NULL ? j : decisive(r, "XO");
}

/* Only --before can open the study of an unfinished game, so that needs a move
 * which the game has. */
static int choose_move_to_study(const Review *r)
{
    if (r->finding_count > 0)
        return finding_to_study(r)->count + 1;
    if (*r->loser != '\0')
        return r->turning_point;
    return !can_move(&r->game) ? r->game.move_count + 1 : r->game.move_count;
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

static int lead_after(const Judgment *j)
{
    int lead = div(j->reply.score, PIECE).quot;

    return j->replier == 'X' ? lead : -lead;
}

/* The first move after which every lead is exact, or else the move to come. */
static int first_proved_lead(const Review *r)
{
    int count = r->game.move_count;

    while (count > 0 && is_exact(r->judgments[count - 1].reply.proved))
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

static void print_result(const Review *r)
{
    if (*r->loser == '\0')
        return;
    printf("from move %d on, %c could force a win\n", r->turning_point,
           opponent(*r->loser));
    if (costliest(r, r->loser) == NULL)
        printf("the review knows no better move for %s\n", r->loser);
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

static int is_reason_used(const Review *r, int reason)
{
    int i;

    for (i = 0; i < r->finding_count; i++)
        if (reason_for(r->findings[i], &r->game) == reason)
            return 1;
    return 0;
}

static void print_tips(const Review *r)
{
    int reason;

    if (r->finding_count > 0)
        puts("a loss counts pieces: those that a move took off the final lead");
    for (reason = 0; reason < NO_REASON; reason++)
        if (is_reason_used(r, reason))
            printf("tip: %s\n", WHY_IT_MATTERS[reason]);
}

#define WORST_MAX 4 /* with the move to study, so many fit on the screen */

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
        puts("the review found no mistake");
    if (print_findings(r, 0) > 0)
        puts("and the worst mistakes:");
    print_findings(r, 1);
}

static void print_next_step(const Game *game, int move)
{
    if (move >= 1 && move <= game->move_count) {
        printf("to study move %d, run:\n", move);
        print_study_command(stdout, game, move);
    } else {
        puts("to study this game, run:");
        print_study_command(stdout, game, 0);
    }
}

static void print_review(const Review *r)
{
    chart_game(r);
    print_result(r);
    print_unproved_moves(r);
    print_tips(r);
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

/* ========================== Appendix Q. The study ============================
 * Stays after the game, so that the player can step through it and try other
 * moves. last_review has the game as it was played, and the game that is passed
 * around here is the position on the screen. */

/* How many of its first moves are those that were played? */
static int count_shared_moves(const Game *game)
{
    const Game *played = &last_review.game;
    int count = 0;

    while (count < game->move_count && count < played->move_count &&
           cell_of(game->moves[count]) == cell_of(played->moves[count]))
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

static void show_marked_board(const Game *game, Square move)
{
    static Game marked;

    marked = *game;
    marked.board[move.row][move.column] = '?';
    display_turn(&marked);
}

static void show_mistaken_move(const Game *game, Square move)
{
    show_marked_board(game, move);
    printf("here %c played ", game->turn);
    print_square(stdout, "%s, marked ?; can you find a better move?\n", move);
    printf("type a move, or hint; ");
    print_square(stdout, "to see what was wrong, type %s and then why\n", move);
}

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
        return "type undo, mistake or quit";
    if (has_own_moves(game))
        return "type a move, why, undo to try again, or mistake for the next";
    return "type a move, why, undo, next, mistake or help";
}

static void show_position(Game *game)
{
    if (finding_here(game) != NULL) {
        show_mistaken_move(game, last_review.game.moves[game->move_count]);
        return;
    }
    display_turn(game);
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

static void make_own_move(Game *game, Square move)
{
    Judgment j;

    prepare_to_study(); /* it cannot fail, since the review got its memory */
    study_move(game, study_position(game, TASKS[HARD - EASY]), cell_of(move));
    j = judge_move(game, move);
    tell_verdict(&j, game);
    play_move(game, move);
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
        printf("after go, type the number of a move, from 1 to %d\n", end);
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
        puts("the review found no mistake");
}

static void print_unlisted_move(const Judgment *j)
{
    printf("%c played ", j->mover);
    print_square(stdout, "%s, which the review does not list\n",
                 square_of(j->played.move));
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
        printf("back to the game, at move %d\n", shared + 1);
    if (shared < last_review.game.move_count)
        make_played_move(game, &last_review.judgments[shared]);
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

static void repeat_review(Game *game)
{
    (void)game;
    print_review(&last_review);
}

static void leave_study(Game *game)
{
    int move = count_shared_moves(game) + 1;
    int last = last_review.game.move_count;

    puts("to study this game again, run:");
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

static void introduce_study(void)
{
    puts("in this study, each move that you type is judged at once; commands:");
    list_commands(STUDY_COMMANDS);
}

static void show_study_help(Game *game)
{
    (void)game;
    introduce_study();
    explain_rules();
    explain_moving();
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

/* ====================== Appendix R. The command line =========================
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
    if (options.standard && BOARD_SIZE > 26)
        reject("a BOARD_SIZE above 26 has too many columns for", "--standard");
    replay(game, options.from != NULL ? options.from : "");
    if (options.before != NULL)
        go_back(game, options.before);
}

/* =================== Appendix S. The game with options =======================
 * The turn loop for any options, and a main that picks one of the loops. */

/* Of easy, medium and hard, only hard keeps what it has found. */
static Square search_move(Game *game)
{
    int player = player_of(game->turn);
    Task task = TASKS[player - EASY];

    show_now("");
    if (player == HARD ? !prepare_to_study() : !reserve_search(task))
        stop_early(game, "\n" NO_MEMORY, UNFINISHED);
    if (player == HARD)
        return square_of(verdict(study_position(game, task)).move);
    return square_of(think(game, task, -PERFECT).move);
}

/* If any move flips, computer_move's does, so it suits tournaments too. */
static Square other_move(Game *game)
{
    if (player_of(game->turn) == GREEDY)
        return computer_move(game);
    return player_of(game->turn) == RANDOM ? random_move(game)
                                           : search_move(game);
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

/* ================== Appendix T. The weights of the shapes ====================
 * The rest of this file is numbers, which "make fit" prints. They say what each
 * way to fill a shape is worth to the side to move, in quarters of a piece.
 *
 *          edge              corner             side              inner
 *     1 2 3 4 . . 5 6   1 2 3 . . . . .   . . 1 2 3 . . .   . . . . . . . .
 *     . . . . . . . .   4 5 6 . . . . .   . . 4 5 6 . . .   . 1 2 3 . . . .
 *     . . . . . . . .   . . . . . . . .   . . . . . . . .   . . 4 5 . . . .
 *     . . . . . . . .   . . . . . . . .   . . . . . . . .   . . . 6 . . . .
 *
 * Each shape is read in all eight mirror images, so an edge is read from both
 * its ends. Here is one edge, with X to move:
 *
 *       .    X    X    X    X    O    .    O
 *     243   81   27    9              3    1    the value of each place
 *       0   +1   +1   +1              0   -1    X is to move, so O counts -1
 *
 * Its index is 81 + 27 + 9 - 1 = 116. With O to move it would be -116, which is
 * worth the negative. Each row below starts with the index of its first weight.
 * Six squares are enough: longer shapes would take many more pages. */

/* clang-format off */
static const signed char TURN_WEIGHTS[2][2] = {
    { -8,  -7}, /* for the turn, with an even number of empty squares */
    {-16,  -1}, /* for the turn, with an odd number of empty squares */
};
static const signed char SHAPE_WEIGHTS[SHAPES][2][INDEX_MAX + 1] = {
    {{ /* edge, early */
/*  0*/   0, 24,-40, -7, 27,-45, 16, 30,-33,  3, 26,-40, 11, 20,-50, 13,-20,-30,
/* 18*/  -1, 18,-52,-38, 11,-45, 17, 17,-34,  2, 22,-44,-12, 16,-42, 10,  4,-34,
/* 36*/   5, 17,-46, 11, 11, -2,-17,-40,-16,-26,-32,-17,-81,-23,-18,-25,  1,  0,
/* 54*/  -9,  2,-16,-24,  0,-21, -9, -6, -3,-57,-20, -4,-94,-25,-18,-14, 17,-15,
/* 72*/  -4,  8, -5,  9, 52,-13, 23, 15,-21,  5,  2,-27, 13, 26,-42, 64,-10,-32,
/* 90*/ -28, -4,-23,-50,-28,-45,-15,-35,-48,-23,-23,-30,-57,-22,-40,-14, 12,-26,
/*108*/  17,  8,-20, 21, 26,-63,  7, -9,-46, 36, 26,-56, 45, 37,-13, 62,-19, 25,
/*126*/  52, 17,-11, 10,-23, -3, 19,  4, 13, 45, 13,  2, 31, 26, -9,-13,-14,  2,
/*144*/ -11, -4,  7,-47,-32, 25, 34,  9, 14, 55,  8, -2,  4,  4, -3, 27,  6, 14,
/*162*/  35,  4, -2, 10, 21, -3, 28,  1, 11, 47, 24, -1, 72, 41,  0,  0,  0,  0,
/*180*/   0,  0,  0,  0,  0, -5,  6, -3,-12, 22, -2, -4,-35,  8,-17, 35, -4,-30,
/*198*/   8,-12, 11,-99, 23,-13, 12, 31,  8, 34, 11, 26,  9, 12,-13,  6,  1,  4,
/*216*/  32,  8, -1, 24, 10, 19, 19,  8, 19, 42, 11, 21,  4, 25, 10, 11, 14,  4,
/*234*/  26, 15, -6,-21, 19, -3, 14, 20,-13, 18, 13,-13, -2, 21,-24, 30, 21,-15,
/*252*/  25, 17,-20, 27, 26, -6, 51,-18,  0, 31, 15, -7,-22, -9,-20, 25,  0, -8,
/*270*/  16, 13, -8,-11, 14,-11, 40,-29,  1, 13,  8,-29,-41,  3, -7, 53, -3,  1,
/*288*/  48, 11,  5, 13, -3,  2, 36, 20,  5, 48, 11,  0, 22, 29, -7, 11,  0,  0,
/*306*/  -5,  4,  0,-43,  2, 17, 14,  3,  6, 39, 19,  9, -2, 15,  3, 24,  8, 13,
/*324*/  25,  8, -3, 33, 20,-18, 22, -1,  4,  4,  1, -7, -6, -2,  3, 31,  3,  4,
/*342*/  43, 14,  1, -1, 21,-14, 20, 19, 11, 25, 19,-11,-12, 20, 20, 50, 19, 18,
/*360*/  38, 32, 34, 38, 26
    }, { /* edge, late */
/*  0*/   0, -4,  4,  1, -4,  5,  2, -3,  1, -5, -4, -8, -7, -1, -2, 10,-10, -5,
/* 18*/  -4, -6,  5, -8, -7,  8,  6,  8,  6,  0,  0,  4,  5,  7,-11,  1, -2, -5,
/* 36*/  -5,  1,-16, -1,  8,-14,  1,-15, -9, -1, -2, -3,  0, -9,-11, -8, -4,-10,
/* 54*/  -6, -3,-13,-15,  2, -1,  5, -9,-17,-12, -8,  0,-39,-15, -8,  7, 12, -8,
/* 72*/   2,  7,  0, -4,  2, -1, -7,  9,  3,  0,  9,  3, -2,  3, -1,  1, -1, -5,
/* 90*/   1, -1, -2,-11, -3,-11, -7,-31,-10, -6,-14, -6,-15,-13,  6,  8, 18,  8,
/*108*/  -1,  5, -4,  4, 10, -4,  0,  5,  2, -7,  3, -9,  2,  8, -9,  6,-10,  0,
/*126*/  -1,  1, -8, -1, -5, 11, 17,  4, 18,  9,  8,  1, 20, 12, -6,  4, -7,-10,
/*144*/  -2, -7, -4,-30,  5,  9,  3, 34,  4,  3, 10, 17,  8, 18, -3, -6,  3, -4,
/*162*/  -9,  0, -5,  6,  3,  4,  8,  4, 11,  8, 17, -9, 14, 13,  0,  0,  0,  0,
/*180*/   0,  0,  0,  0,  0,-13, -3,  2, -9, -4, -4, -7,-14,  3, -1,  5,  2,  6,
/*198*/  -1,  6, 13,-19, 14, -8,  1, 15, -1,  1, 10,  9,  6, 12, -4,  0,  5, -3,
/*216*/  -4,  1, -6,  3,  4,  6,  7,  5,  8,  1,  9, 20,  0,  5, -7,  2, 15, -3,
/*234*/  -5,  4,  1,-10,  3, -2, -2,  4,  0, -3,  4, -3, -4,  3, -1,  9,  5,  1,
/*252*/   4, 13, -8, 11,  7, -8, 19,-16, -1, -3, -2,-17, -9, -4,  7,  4,  9,  6,
/*270*/   3,  7,  3,  2,  5, -9,  6,-12, -6, -4,  0,-16, -3,  9, -2, 10, -3, 12,
/*288*/   2,  5,  3, -3, -2, 12,  5,  8, 12,  7,  7, 14, 15,  8,-14, 13,  4,  2,
/*306*/  -8, -1, -4,-40,  5, -2,  3, 28,  1, -5,  9, 12,  7,  9,  1,  1, 13,  1,
/*324*/   4, 12, -2, -3,  7, -6,  2,  1,-12, -7, -4,-25,-15,  5,  0, 11, -1,  7,
/*342*/   1,  4,  2, -2,  8,  5, -1, 11, -3,  1,  4,  1, 12,  8,  6,  0,  2,  8,
/*360*/   7,  8,  9, 16,  9
    }},
    {{ /* corner, early */
/*  0*/   0, -4,-37,-32,-47, 47, 25, 34,-20,-22,-26,-72,-63,-68, 45, 10, 12, 20,
/* 18*/  22, 17,-17,-12,-52, 46, 25, 18,  1,  0, -2,-40,-45,-67, 14,-22, -4,-29,
/* 36*/ -23,-23,-52,-28,-87, 16,  9,-38,-35,  0,-71,-11, -9,-15, -2, 20,-39,-42,
/* 54*/   0,-68,-32,-33, -3,-19, -1,-16,-54,  0,-60,-53, -4,-24, 91,  0, 83, 28,
/* 72*/   0, 10, -3,-52,-48, 60,  0, 45, -4,  0,-29,-45,-52,-49, 75,  0, 24,-10,
/* 90*/   0,-54,-50,-51,-68, 50, 14, 88, 26, 15, 27,-74,-23,-76, 15, 19, 56,-24,
/*108*/ -22,-15,-89,-67,-69, 36, 10, 55,-37,-23,-37,-65,-26,-99, -8, -5,-12,  0,
/*126*/   0,  0, 24, -4, 26, -3,  2, 20,  0,  0,  0,  9,  1, 39, -6, -3,-12,  8,
/*144*/  11,-13, 19,  4, 33,  5, 18, -2,  0,  0,  0, 35, 21, 29, 27, 25, 22,  0,
/*162*/   0,  0, 26,  9, 36, 20, 34, 16, 24,  0, -5, 51, 32, 58,-28, -1,-13,  0,
/*180*/   0,  0, -2,  0, -4, -9,-10,  7,  0,  0,  0,-17,  0, 16,-37,  4,-31,-10,
/*198*/   0,  4, -5, -1, 22, 24, -1,  9,  0,  0,  0, 40, 11, 17, 25, 19, -3,  0,
/*216*/   0,  0, 48,  3, -1, 25, 26, 12, 35, -4,  0, 58,  6, 21, 17,  0, 15,  0,
/*234*/   0,  0, 26, 13, 17,  0,  0,  0,  0,  0,  0, 24,-11,  5, 22,  9,  9, 19,
/*252*/  -7, 11, 30,  5, 10, 12,  0,  6,  0,  0,  0, 17,-12, -9,  0,  0,  0,  0,
/*270*/   0,  0, 41, -8,-21, 28, 10,-25, 19, -7,-33, 36,-19,-23,-17,  0,-11,  0,
/*288*/   0,  0, 26,  5, 27,  5,  0, 24,  0,  0,  0,  9, -6, 39,  0,  0, 14, 16,
/*306*/   0, 16, 34, 19, 57,  7,  0,  3,  0,  0,  0, 37,  0, 23,  0,  0,  0,  0,
/*324*/   0,  0, 22,  0,  2, 21,  0, 18, 11,  0,  9, 60, 13, 23, -6,  2,  7,  8,
/*342*/   5,  7, 36, 17, 44, 17, 28, 41, 20, 10,  1, 16,  3, 39,  3,  7,  9, 19,
/*360*/   7, 14, 34, 27, 57
    }, { /* corner, late */
/*  0*/   0, -1,  5,  2,  0, -1,-12,  0, -3,-11, -9,  6, -1,-10,  2, 10, -6, 11,
/* 18*/   1, -9,  7, -2,  2, -1, -4,-16,  3, -5,-10,  8, -1, -4,  5,  4,  0,  8,
/* 36*/ -10,-12, 11,-12,  7,-20,  6,-40, -5,  0,-12,-24,  1,-12, -1,  2,  2, -9,
/* 54*/   0, -8, -8,  0, -1,-11, -5,-23, -8,  0, -8,-12,-10, -9, 19,  0, -5,  5,
/* 72*/   0,  3,  3, 15,  9,  5,  0, -9, -3,  0, -5,  5, -1, -1,  7,  0,  1,-13,
/* 90*/   0, -8,  1, -7,-12,  9, 14, 14,  1, 11, -3,-10, 16,  5, -8,  4, -6, -4,
/*108*/  -1, -8,  3, -9,  5, -5,-12, 14, -7,-13, -8,-34,-21, -4, -9,  0,  1,  0,
/*126*/   0,  0,  1, -7, 18,  4, -3,  4,  0,  0,  0,-11,  7, -6,-11, 15, -1,  8,
/*144*/   3, -5, -4, -1, 12, 11, 13, 22,  0,  0,  0,  5,  9,  2, -5, 10, 15,  0,
/*162*/   0,  0,  0, 29, -2,  7, 12,  2, -3,  0, 12,  2, 12,  6,-16,-10,-14,  0,
/*180*/   0,  0,  4,  0,  3,  1,  6,  8,  0,  0,  0,-14,  0, -3,-15, 20, -6, 13,
/*198*/   0,-20, -8, 15, 14, 36,  1,  6,  0,  0,  0,  5,  2, -5,  2, 17,  3,  0,
/*216*/   0,  0,  9,  8, -7, 26,  5, -8,  2,  9, -4, 10,  4,-20, -1,  0,-10,  0,
/*234*/   0,  0, 10,  9,  9,  0,  0,  0,  0,  0,  0,  2,  8, -4, -5,  4,  0,  5,
/*252*/   2, -4, 10,  2,  3, 24,  0,-15,  0,  0,  0, -3,  0,-26,  0,  0,  0,  0,
/*270*/   0,  0,  0, -3,-11, 27,  3,-12,  7, -4,  0,  2,  7,-29, -4,  0, 19,  0,
/*288*/   0,  0, -1,  6, 23,  0,  0, 12,  0,  0,  0,-11, 13, -2, -8,  0, 10,  7,
/*306*/   0, -7, -8,  8, 10, 13,  0,-10,  0,  0,  0,  8,  0, -8,  0,  0,  0,  0,
/*324*/   0,  0,  3,  0, -5, 15,  0, 12,  0,  0,  3, 10,  3,-11, -5,  0, 12, 13,
/*342*/  -6,  2,  5, -2, 16, 13,  5, 10,  6,  2,  7,-12,  6, -3, -7, 21,  8, 13,
/*360*/  15, -7, -1,  6, 18
    }},
    {{ /* side, early */
/*  0*/   0, -8,  2, -9,-10,  2, -4, -6, -4,-12,-13, -9,-17,-21, 17, 20,  5, 12,
/* 18*/  14,  0,  1, -3, -8,  5,  4, -8,  6, -4,-13, -2, -9,-10,  1,-14, -7, -6,
/* 36*/ -14,-15, -9,-15,-19,  3,  8, 12,  0,  3,-14,-13,-10,-19, -6,  1, -8, -2,
/* 54*/   0,-24,-15,-12,-10,  1,  4,  9, -6,  2, -9,-13,  0, -8, 14,  9,  5,  2,
/* 72*/   2, -4,  5,  1, -8, 15,  0, -4,-11,  0,-11,  2,-12,-14,  6, -3, -9, -4,
/* 90*/ -15,-18, -8,-15,-21, 16,  8, 15,  1,  6,  1,  1,  1, -3, 10,  5, 10,  1,
/*108*/  -2, -9, -3,-13, -8,  6,  2, -1,-12, -7,-11, -7, -8,-12, -5, 14,  1,  2,
/*126*/   1, -3,  7,  9,  4,  3,  0, 10,  0,  4,  0, -5,  3, -3, -1, 19, -4,  2,
/*144*/   4, 16,  5,  9,  3,  4, 14,  9,  2, 21,  2,  3,  6,  3,  6, 13,  9,  3,
/*162*/   0,  0,  6,  2,  2,  4, 12, -4,  9,  6, -2,  9, 18,  0,-28,-24,-28, -4,
/*180*/  -2,-20, -8,-24, -7,-21,-10, -8, -1,  0,  0,-22,  0, -2,-35, -2,-27,-17,
/*198*/   0,-11,  1,-10, -7,  3, -1, -1, -2,  2,  1, -3, -3, -1, -7, -3, -9,  1,
/*216*/   0, -1,  0, -2,  3,  2,  3, -2,  1, -5,  1, -3, -7, -2,  8,  9, -2,  5,
/*234*/   0,-12,  0, -4, -4, 12,  5, -1,  4, -5, -7,  0,-10,-10,  7, -8, -8, -8,
/*252*/ -17,-18, -9,-14,-19, 22, 11, -8,  4,  2, -8, -8, -6,-13,  1,  0,  0, -1,
/*270*/  -2, -3, -8,-28,-14, 16, -1,  4,-11,-29,-26,-10,-23,-25,-11, -2,-16,-17,
/*288*/  -5,-10,  2,  1, -9, -9,  1,-16, -1,  1, -1,-15, -8,-17, -8, -5,-10, -4,
/*306*/  -3, -6, -9, -7, -7, 18, 25, -1, 39, 11,-10, 11,  9, -5,  5,  1,  3,  4,
/*324*/   4,-10, -3, -1,-11, 10,  1,  1,  2, -4,-14,  0, -7,-13,  7,  3,  5, 11,
/*342*/  -2, -4, 29, 11, 21, -1, -5,  3,  5, -6, -6,  0, -9,  9,  1,  9, -4,  8,
/*360*/  -4,-11,  9,  7,  3
    }, { /* side, late */
/*  0*/   0, -4,  4,  0, -7,  1, -2, -3,  2, -5, -6,  2, -8, -4,  1, -2,  2,  2,
/* 18*/  -6, -6, -6,  0,  2, -2, -2, -8,  1, -4, -7,  1, -5, -3, -7,  2,  1,  0,
/* 36*/  -6, -6,  2, -5, -1, -4,-10, -8, -3,  9, -4,  1,  3, -4, -1,  0, -6, -7,
/* 54*/   0,-12, -9, -2, -9, -1, -9, -1,  2, -3,  2, -8, -9, -9,  5,  5, -5,  5,
/* 72*/   6,  0, -6, -1, -5,  0,  0, -2, 12,  0, -7, -2,  1,-10, -1,  7, -2,  2,
/* 90*/   2, -3, -1, -7,-11,  6,  3,  5,  4,  6,  2, -7,  1, -6, 10,  6,  4, -3,
/*108*/   4, -1,-11, -5,-12, -1, -9,  1, -5,  0, -3,-12,-12,-14, -6,  2,-10, -1,
/*126*/   2,-11, -1, -3,  3, -3,  1, -6,  0, 14,  0, -1, -1, -4, -5,  4, -1,  5,
/*144*/   7, -2,  7,  2,  7,  4,  4, -2, -1, 13,  5, -2,  6,  0, -3, -5,-10, 14,
/*162*/   0,  0,  2,  5, -3,  5,  7,  3,  5, 12,  8,  6,  6,  6, -8,  8, -4, -9,
/*180*/  -1,-22, -5,-18,  6, -3, 11, -1,  0,  0,  0, -4, -1,-22, -5, -4, -1,  1,
/*198*/   0, -4, -2,-21,  8, 11, 16,  2,  8,  8,  4,  0,  0,  0,  7,  1, -2,  4,
/*216*/  -6, -3,  0, -2, -8,  0,  5,  4,  2, -1,-18, -3, -7,-18,  5,  5,  2, 11,
/*234*/  12,  7, -1,  6,  1,  0, 11, -3,  6,  6, -4, -4, -2, -5,  0,  5,  2,  3,
/*252*/   0, -1, -3, -7, -5,  2, 22, 10, -2, 11,  5,-13, -7, -4,  5,  0,  0, -4,
/*270*/ -11, -1, -6, -2,-12, -1,  1,  1, -1,  8, -5, -9, -9,-16, -1, -7, -1,  2,
/*288*/  -3, -5,  6, -5, 11, -5, -2,  7,  6,  7, -4, -4, -7, -4, -6,  1, -1,  4,
/*306*/ -12,  2,  7,  6,  7,  7,  0, -2,  7, 10,  0,  0, -6, -6, 10, 12, -7, 13,
/*324*/   1,-20,  9, -9, -4,  7,  9, -9,  4, -5, -2,  2, -5, -9, -2, 10, -3,  4,
/*342*/   7,  3,  2,  0,  4,  8,  6,  0,  8,-13, -4,  4, 16, -4, -6, -1, -5, -4,
/*360*/  -5,  1,  4,  1,  6
    }},
    {{ /* inner, early */
/*  0*/   0, -4, -9,  0,-14,  2,  0, -1, -1,  0,-14,-11,  0,-12,  6,  0,  4,  5,
/* 18*/   0,-15, -3,  0, -7,  5,  0, -2, -1,  0,-17, -6,  0,-17, -5,  0, -5,-10,
/* 36*/   0,-23, -9,  0,-13, -4,  0, -4, 18,  0,-17, -5,  0, -8, 12,  0,  0,  7,
/* 54*/   0,  1,-11,  0,-14,  1,  0,  0, 14,  0,-17, -2,  0, -4,  1,  0,  7, 13,
/* 72*/   0,-13,-13,  0, -8,  7,  0,  4,  4,  0,-26,-16,  0,-20,  0,  0,  2, -4,
/* 90*/   0,-26,-13,  0,-14, -2,  0, -7, 12,  0,-36, -6,  0,-11,  5,  0, -1, -8,
/*108*/   0,-20,-15,  0,-20, -2,  0, -5, -5,  0,-28, -6,  0, -8, -9,  0, -9,  6,
/*126*/   0, -4,-11,  0,-16, 48,  0, 14, 21,  0, -4, -5,  0,  6, -9,  0, -7,  1,
/*144*/   0,-21, -9,  0,-10, -3,  0, -4, 13,  0, -9,-23,  0,-23,  7,  0,-14, 40,
/*162*/   0, 14,-14,  0,-13,-12,  0,-12, -5,  0,-27,-23,  0,-19,-15,  0,-14, -2,
/*180*/   0,-22,-15,  0,-19, 19,  0, -5,  0,  0,-10,-10,  0,-36,-12,  0,-11, -3,
/*198*/   0,-19,-14,  0,-15, -4,  0, -3, 17,  0,-14,-11,  0,-13, -9,  0, -8,  2,
/*216*/   0, -8, -4,  0, -1, -9,  0,-13,  3,  0,-19,-18,  0,-18,  1,  0,  4,  3,
/*234*/   0,-10,-21,  0,-20,  1,  0, -4, -6,  0,-14,-22,  0,-25, -9,  0,-13, -9,
/*252*/   0,-25,-23,  0,-27,-16,  0,-14,  3,  0,-10,-24,  0,-24, -7,  0,  3,  0,
/*270*/   0,-22, -9,  0,-23,-20,  0,-22,-22,  0,-38,-23,  0,-24,-15,  0,-19,  4,
/*288*/   0,-20,-19,  0,-22,  7,  0,  0,  8,  0,  1,-19,  0, -9,-16,  0,-13,  3,
/*306*/   0,-15,-17,  0,-21,-14,  0,-11,-11,  0,-32,-30,  0,-26, 11,  0,-13, 22,
/*324*/   0,-12,-10,  0,-42,-17,  0,-12,-22,  0,-47,-32,  0,-30,-17,  0,-21, -5,
/*342*/   0,-27,-23,  0,-27, -2,  0,-15, 16,  0,  0,-20,  0,-31,-16,  0,-20,-14,
/*360*/   0,-25,-25,  0,-29
    }, { /* inner, late */
/*  0*/   0,-16, -6,  0,-15,  2,  0,  7,  1,  0,-16,-14,  0,-19,  1,  0,  3,  1,
/* 18*/   0, -4,-10,  0, -4,  1,  0,  3, -4,  0,-11,-19,  0,-17, -1,  0,  0,  3,
/* 36*/   0,-11,-18,  0,-17, -1,  0,  2, -2,  0, -9,  2,  0,  8,  1,  0,  8, 19,
/* 54*/   0, -1,  2,  0, -1, -4,  0, -1,  8,  0, -4, -2,  0,  1,  7,  0,  4, -2,
/* 72*/   0, -3, -8,  0, -9,  3,  0, -4, 24,  0,-10, -8,  0, -7,  3,  0,  2,  4,
/* 90*/   0, -4,-15,  0,-17,-10,  0, -4,  3,  0, -7, -5,  0,  2, -7,  0, -6, -2,
/*108*/   0,-19,-14,  0,-17,-14,  0,-11,  4,  0,-13,-13,  0,-11,  0,  0,  0,  8,
/*126*/   0,-14,  3,  0,  4,  4,  0, -4, -1,  0,-13,  7,  0, -7,  0,  0,  2,  0,
/*144*/   0, -5,  4,  0,  5,  8,  0,  6, -1,  0,  1,  6,  0,  7,  5,  0, 12, 15,
/*162*/   0,-27,-12,  0,-20,  5,  0,  6,  9,  0,  0,  2,  0, -2, -1,  0, -3, 15,
/*180*/   0,-10,  3,  0,  5,  6,  0,  9, -4,  0,-27, -3,  0, -7, -2,  0, -1, -8,
/*198*/   0,-18,  4,  0,  5,  8,  0,  8, -2,  0,  3,  0,  0,  3, 24,  0,  4,  6,
/*216*/   0,-11, -2,  0, -8, -2,  0,  1,  0,  0, -4, -5,  0, -5,  6,  0,  4, 14,
/*234*/   0,  5, -2,  0,  1, 22,  0,  5, 30,  0,-14, -9,  0,-12, -3,  0, -1,  4,
/*252*/   0, -6,-15,  0,-14,  7,  0,  5, -4,  0,  8,  5,  0,  4,-12,  0,  3,  1,
/*270*/   0,-10,-23,  0, -7,  0,  0,  0,  6,  0, -1,-15,  0,-15, -5,  0, -3,  9,
/*288*/   0,-14,  1,  0,  1,  7,  0,  0, -7,  0, -2, -6,  0,-12, -3,  0, -1,  3,
/*306*/   0,  1,  1,  0,  4,  7,  0,  6,  8,  0, -4, -1,  0, -4, -9,  0,  6,  6,
/*324*/   0,-13,-25,  0, -8, -1,  0,  2, -2,  0,  7, -8,  0,-11, -8,  0, -7, 13,
/*342*/   0, -3, -3,  0, -1, 11,  0,  1,  5,  0,-14,-14,  0, -9, -8,  0, -4, -1,
/*360*/   0,-14, -2,  0,  3
    }},
};
/* clang-format on */

#endif
