/* A second opinion on the reasons that computer.c gives against a move. It
 * follows othello_model.c. */

/* Those from MOVES on are counts. */
enum { MISSED, OFFERED, DIAGONAL, NEAR, POCKET, EDGE, MOVES, EXPOSED, KINDS };

int square_after(const char *line, const char *words)
{
    return read_square(strstr(line, words) + strlen(words));
}

/* On how many of the board's four edges is the square? */
int edges_at(int n)
{
    return (n < BOARD_SIZE) + (n >= SQUARES - BOARD_SIZE) +
           (n % BOARD_SIZE == 0) + (n % BOARD_SIZE == BOARD_SIZE - 1);
}

int are_adjacent(int a, int b)
{
    return a != b && abs(a / BOARD_SIZE - b / BOARD_SIZE) <= 1 &&
           abs(a % BOARD_SIZE - b % BOARD_SIZE) <= 1;
}

char model_piece(const Model *model, int n)
{
    return model->grid[n / BOARD_SIZE][n % BOARD_SIZE];
}

int is_answer(const Game *game, int move, int answer)
{
    Model now = model_of(game), next, last;

    model_move(&now, move, &next);
    return model_move(&next, answer, &last) >= 0;
}

int count_gaps(const Model *model, int square)
{
    int n, count = 0;

    for (n = 0; n < SQUARES; n++)
        count += are_adjacent(n, square) && model_piece(model, n) == '.';
    return count;
}

/* What a kind of reason counts, after the move. */
int count_after(const Game *game, int move, int kind)
{
    Model now = model_of(game), next;
    int n, count = 0;

    model_move(&now, move, &next);
    for (n = 0; n < SQUARES; n++) {
        int is_own = model_piece(&next, n) == now.mover;
        int is_near = edges_at(n) == 2 && model_piece(&next, n) == '.' &&
                      are_adjacent(n, move);

        count += kind == MISSED && n == move && edges_at(n) < 2;
        count +=
            kind == OFFERED && edges_at(n) == 2 && is_answer(game, move, n);
        count += kind == DIAGONAL && is_near && edges_at(move) == 0;
        count += kind == NEAR && is_near;
        count += kind == POCKET && are_adjacent(n, move) &&
                 count_gaps(&now, n) == 1 && count_gaps(&now, move) == 1 &&
                 is_answer(game, move, n);
        count += kind == MOVES && is_answer(game, move, n);
        count += kind == EXPOSED && is_own && count_gaps(&next, n) > 0;
    }
    return count;
}

/* Among the counts, a small difference is no reason. */
int speaks_against(const Game *game, int played, int better, int kind)
{
    return count_after(game, played, kind) - count_after(game, better, kind) >=
           (kind >= MOVES ? 3 : 1);
}

int kind_of_reason(const char *text)
{
    static const char *const WORDS[KINDS] = {
        "passes up", "take the corner", "diagonally", "next to",
        "pocket",    "edge square",     " moves, ",   "exposed"};
    int kind = 0;

    while (kind < KINDS && strstr(text, WORDS[kind]) == NULL)
        kind++;
    return kind;
}

/* The square is the last words of the text. */
int is_true_of_square(const Game *game, const char *text, int played,
                      int better)
{
    int kind = kind_of_reason(text);
    int square = square_after(text, kind <= NEAR   ? "corner "
                                    : kind == EDGE ? "edge square "
                                                   : "pocket ");
    Model now = model_of(game);

    if (model_piece(&now, square) != '.' ||
        (kind <= NEAR && edges_at(square) != 2))
        return 0;
    if (kind == MISSED)
        return square == better;
    if (kind == DIAGONAL || kind == NEAR)
        return are_adjacent(square, played);
    if (*strpbrk(text, "XO") == game->turn || !is_answer(game, played, square))
        return 0;
    if (kind == POCKET)
        return are_adjacent(square, played);
    return !is_answer(game, better, square) &&
           (kind != EDGE || edges_at(square) == 1);
}

int is_true_count(const Game *game, const char *text, int played, int better)
{
    const char *side = strpbrk(text, "XO");
    int kind = kind_of_reason(text);

    return (*side == game->turn) == (kind == EXPOSED) &&
           atoi(side + 1) == count_after(game, played, kind) &&
           square_after(text, "where ") == better &&
           atoi(strrchr(text, ' ')) == count_after(game, better, kind);
}

int is_true_reason(const Game *game, const char *text, int played, int better)
{
    int kind = kind_of_reason(text);

    if (kind == KINDS ||
        (kind != EDGE && !speaks_against(game, played, better, kind)))
        return 0;
    return kind >= MOVES ? is_true_count(game, text, played, better)
                         : is_true_of_square(game, text, played, better);
}
