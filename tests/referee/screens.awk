# Recovers the moves from a copy of the screen, one board after another. Only
# the new pieces are read off a board; the program says how it should look.

function read_screen(line,    board, is_lettered) {
    if (tolower(line) ~ /starting board|resume this game/)
        may_restart = 1
    if (!scan_for_board(line))
        return
    board = found_board
    is_lettered = IS_OTHELLO && first_label == 1
    if (!IS_OTHELLO && !is_surely_board && length(board) != length(START))
        return # such as a 0 that was typed
    if (last_board != "" && starts_another_game(board))
        end_screen()
    may_restart = 0
    if (problem == "" && board != last_board)
        follow_board(board, is_lettered)
}

function end_screen() {
    if (row_count > 1)
        broken_boards++
    if (broken_boards > 0)
        note_skipped(counted(broken_boards, "broken board"))
    end_game()
    last_board = ""
    broken_boards = is_finished = 0
}

function moves_on(board,    start) {
    start = START
    return gsub(/[^.]/, "", board) - gsub(/[^.]/, "", start)
}

# Elsewhere the starting board is an undo. A first board may show two moves.
function starts_another_game(board) {
    if (moves_on(board) >= moves_on(last_board))
        return 0
    return is_finished ? moves_on(board) <= 2 : may_restart && board == START
}

function follow_board(board, is_lettered,    is_first) {
    is_first = last_board == ""
    if (is_first)
        last_board = START
    if (length(board) != length(START))
        problem = "the board has " counted(width_of(board), "column") ", and the program's has " SIZE
    else if (is_lettered && !IS_STANDARD)
        problem = "a board with rows from 1 needs --standard"
    else if (!IS_OTHELLO && board ~ /\?/)
        problem = "move " (move_count + 1) ": the tokens do not stand above the column numbers"
    else if (is_first && moves_on(board) == 0 && board != START)
        problem = "the starting board is wrong at " place_of(first_difference(board, START))
    else if (is_first && moves_on(board) > 2)
        resume_from_record(board)
    else
        find_moves(board)
    is_finished = problem == "" && result != ""
    last_board = board
}

# A resumed game starts in the middle, and only its --from tells how it got there.
function resume_from_record(board,    i) {
    for (i = 1; i <= record_count; i++) {
        move_count = 0
        add_moves(tolower(records[i]))
        if (move_count >= moves_on(board) && board_after(moves_on(board)) == board) {
            move_count = moves_on(board)
            return
        }
    }
    move_count = 0
    problem = "the first board is from the middle of a game, after " counted(moves_on(board), "move")
}

function find_moves(board,    i) {
    new_count = 0
    for (i = length(board); i > 0; i--)
        if (substr(board, i, 1) != "." && substr(last_board, i, 1) == ".")
            new_square[++new_count] = i
    if (new_count == 0)
        check_undo(board)
    else if (new_count > (IS_OTHELLO ? 4 : 2))
        problem = "move " (move_count + 1) ": the board has " new_count " new pieces, in no known order"
    else
        order_new_pieces(board)
}

function check_undo(board,    count) {
    count = moves_on(board)
    if (count >= 0 && board_after(count) == board)
        move_count = count
    else
        blame(move_count + 1, first_difference(board, last_board))
}

# One board may show a move and the replies to it. In Connect-4 the tokens tell
# their order. In Othello they may have flipped, so every order is tried.
function order_new_pieces(board,    i, square) {
    fewest_wrong = length(board) + 2
    if (IS_OTHELLO) {
        try_orders(board, 1)
    } else {
        if (new_count == 2 && substr(board, new_square[1], 1) != (move_count % 2 ? "O" : "X") &&
            move_at(new_square[1]) != move_at(new_square[2]))
            swap_squares(1, 2)
        try_order(board)
    }
    for (i = 1; i <= new_count; i++)
        move[move_count + i] = best_order[i]
    if (fewest_wrong == 0 && best_count > 1)
        problem = "move " (move_count + 1) ": two orders of moves lead to the next board"
    else if (fewest_wrong == 0 || board_after(move_count + new_count) == "")
        move_count += new_count # if one is illegal, the program will say why
    else {
        square = first_difference(board, shown)
        i = !IS_OTHELLO && new_count == 2 && move_at(square) != best_order[1] ? 2 : 1
        move_count += i - 1
        blame(move_count + 1, square)
    }
    if (refusal != "" && fewest_wrong > 0 && problem == "")
        problem = refusal
}

function swap_squares(i, j,    square) {
    square = new_square[i]
    new_square[i] = new_square[j]
    new_square[j] = square
}

function try_orders(board, first,    i) {
    if (first == new_count)
        try_order(board)
    else
        for (i = first; i <= new_count; i++) {
            swap_squares(first, i)
            try_orders(board, first + 1)
            swap_squares(first, i)
        }
}

# Keeps the order that comes closest to the board, and how many come as close.
function try_order(board,    i, wrong, expected, earlier_result) {
    for (i = 1; i <= new_count; i++)
        move[move_count + i] = move_at(new_square[i])
    earlier_result = result
    expected = board_after(move_count + new_count)
    wrong = expected == "" ? 1 : 0
    for (i = 1; i <= length(board) && expected != board; i++)
        wrong += substr(board, i, 1) != substr(expected, i, 1)
    if (wrong > fewest_wrong) {
        result = earlier_result
        return
    }
    best_count = wrong == fewest_wrong ? best_count + 1 : 1
    fewest_wrong = wrong
    for (i = 1; i <= new_count; i++)
        best_order[i] = move[move_count + i]
}

function first_difference(board, other,    i) {
    for (i = 1; substr(board, i, 1) == substr(other, i, 1); i++)
        continue
    return i
}

# The move that fills square i of a board.
function move_at(i,    column, row) {
    column = (i - 1) % SIZE
    row = int((i - 1) / SIZE)
    if (IS_STANDARD)
        return sprintf("%c%d", 97 + column, row + 1)
    return IS_OTHELLO ? column " " row : column ""
}

function place_of(i) {
    return (IS_OTHELLO ? "" : "column ") move_at(i)
}

function blame(number, square) {
    problem = "move " number ": the board is wrong at " place_of(square)
}
