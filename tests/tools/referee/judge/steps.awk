# Recovers the moves that lead from one board of a screen to the next. Only the new pieces are read
# off a board; the program says how it should look. What returns a text returns what is wrong,
# or "".
#
# State, while the orders of some new pieces are tried:
#   steps_count      how many there are
#   steps_square     where each is, counted from 1 in reading order
#   steps_is_placed  is it part of the order so far?
#   steps_best       the order that comes closest to the board, with a comma before each move
#   steps_fewest     how many squares it gets wrong
#   steps_has_rival  does another come as close?

# The move that fills a square.
function move_at(square,    column, row) {
    column = (square - 1) % SIZE
    row = int((square - 1) / SIZE)
    if (IS_STANDARD)
        return substr("abcdefghijklmnopqrstuvwxyz", column + 1, 1) (row + 1)
    return IS_OTHELLO ? column " " row : column ""
}

function first_difference(board, other,    square) {
    square = 1
    while (square < length(board) && substr(board, square, 1) == substr(other, square, 1))
        square++
    return square
}

function wrong_at(board, other) {
    return " wrong at " (IS_OTHELLO ? "" : "column ") move_at(first_difference(board, other))
}

# Notes the squares that only the first board fills, and returns their number.
function find_new_squares(board, other,    square) {
    steps_count = 0
    for (square = length(board); square > 0; square--)
        if (substr(board, square, 1) != "." && substr(other, square, 1) == ".") {
            steps_count++
            steps_square[steps_count] = square
        }
    return steps_count
}

function ask_about_order(order) {
    gsub(/,/, " ", order)
    return ask(moves_so_far(game_count) order, game_count + steps_count)
}

# An illegal order is worse than any legal one.
function rate_order(order, board,    wrong, square) {
    if (!ask_about_order(order))
        wrong = length(board) + 1
    else if (program_board != board)
        for (square = 1; square <= length(board); square++)
            if (substr(board, square, 1) != substr(program_board, square, 1))
                wrong++
    if (wrong + 0 < steps_fewest) {
        steps_best = order
        steps_fewest = wrong + 0
        steps_has_rival = 0
    } else if (wrong + 0 == steps_fewest && order != steps_best) {
        steps_has_rival = 1
    }
}

function try_orders(board, order, placed,    i) {
    if (placed == steps_count)
        rate_order(order, board)
    for (i = 1; i <= steps_count; i++)
        if (!steps_is_placed[i]) {
            steps_is_placed[i] = 1
            try_orders(board, order "," move_at(steps_square[i]), placed + 1)
            steps_is_placed[i] = 0
        }
}

function add_best_order(count,    move, i) {
    split(substr(steps_best, 2), move, ",")
    for (i = 1; i <= count; i++)
        add_move(move[i], "")
}

# One board may show a move and the replies to it, so every order is tried. An illegal one is added
# too, for the judge to name. In Connect-4 the column of a wrong square tells whose move it was.
function follow_new_pieces(board,    wrong) {
    steps_fewest = length(board) + 2
    try_orders(board, "", 0)
    if (steps_fewest == 0 && steps_has_rival)
        return "move " (game_count + 1) ": two orders of moves lead to the next board"
    if (steps_fewest == 0 || !ask_about_order(steps_best)) {
        add_best_order(steps_count)
        return steps_fewest ? program_refusal : ""
    }
    wrong = move_at(first_difference(board, program_board))
    if (!IS_OTHELLO && steps_count == 2 && index(steps_best, "," wrong ",") != 1)
        add_best_order(1)
    return "move " (game_count + 1) ": the board is" wrong_at(board, program_board)
}

# A board without a new piece must be an earlier one.
function follow_step(board, before,    name, count) {
    name = "move " (game_count + 1) ": "
    if (find_new_squares(board, before) > (IS_OTHELLO ? 4 : 2))
        return name "the board has " steps_count " new pieces, in no known order"
    if (steps_count)
        return follow_new_pieces(board)
    count = moves_on(board)
    if (count < 0 || !ask(moves_so_far(count), count) || program_board != board)
        return name "the board is" wrong_at(board, before)
    keep_moves(count)
    return ""
}
