# Recovers the moves from a copy of the screen, one board after another. Only the new pieces are read
# off a board; the program says how it should look.

BEGIN {
    START = ask(0)
    for (rewind(); rest != "";)
        if (match(current = take_line(), /--from[ =]+("[^"]*"|'[^']*'|[^ ]+)/))
            records[++record_count] = substr(current, RSTART + 7, RLENGTH - 7)
    for (rewind(); rest != "";)
        if (!scan_for_board(current = take_line())) read_text(current)
        else if (is_surely_board || columns == SIZE) read_board(found_board)
    if (rows > 1 && last_board != "") note_skipped("1 broken board")
    else if (drawing && (last_board == "" || last_text > drawing)) fail("the boards could not be read", drawing)
    end_screen(1)
    end_file()
}

# Text matters only where it tells a result, an undo, or that the program was started again.
# "You" is X, unless the first prompt came when O was to move.
function read_text(line) {
    if (line ~ /[a-z][a-z][a-z]/ && last_marks == "") last_text = line_number
    if (line ~ /starting board|resume this game|\^c|(^| )\.\/[a-z]/) is_new_run = 1
    if (line ~ /undo/) is_undo = 1
    if (line ~ /^the final board/) awaits_board = 1
    if (line ~ /make a move/ && you == "") you = move_count % 2 ? "o" : "x"
    gsub(/^(.*(moves? ?:|[?>]))?[ \t]*|[ \t]+$/, "", line)
    if (line ~ /^(((player )?[xo] wins|you win|the computer wins)!|the game (is|ends in) a tie\.?|final score: x .*)$/)
        endings[++ending_count] = line
}

# Connect-4 tells its result before the final board, which may belong to a new run.
function claim_endings(    i, word, last) {
    for (i = 1; i <= ending_count && (last = split(endings[i], word, /[ ,]+/)); i++)
        if (word[1] == "final") claim(word[4] "-" word[6], (word[4] + 0) "-" (word[6] + 0))
        else if (word[last] ~ /tie/) claim("a tie", "tie")
        else if (word[last - 1] ~ /^[xo]$/) claim(toupper(word[last - 1]) " wins", word[last - 1])
        else claim("\"" endings[i] "\"", board_count < 2 ? "x|o" : (word[1] == "you") == (you != "o") ? "x" : "o")
    ending_count = 0
}

function end_screen(is_last) {
    if (is_last || !awaits_board) claim_endings()
    end_game()
    last_board = you = board_count = ""
}

function moves_on(board) {
    return gsub(/[^.]/, "", board) - (IS_OTHELLO ? 4 : 0)
}

# Sets new_square[] to those that only the first board fills, and returns their number.
function find_new_squares(board, other,    i, count) {
    for (i = length(board); i > 0; i--)
        if (substr(board, i, 1) != "." && substr(other, i, 1) == ".") new_square[++count] = i
    return count
}

# A board that lacks an earlier piece is an undo, or starts another run. One undo takes back two moves
# at most, and says so where the prompt is ours. A first board may show two.
function starts_another_game(board) {
    if (!find_new_squares(last_board, board)) return 0
    if (is_new_run || is_undo || moves_on(board) > 2) return is_new_run
    return moves_on(last_board) - moves_on(board) > 2 || is_whole_game() || you != "" && board == START
}

function read_board(board) {
    if (drawing && drawing < top_line && (last_board != "" || top_line == line_number))
        fail("a board is not whole, or could not be read", drawing)
    else if (starts_another_game(board)) end_screen()
    if (height > 2 && height != SIZE && columns == SIZE && (top_line > 1 || height > SIZE))
        fail("the board has " height " rows, and the program's has " SIZE)
    if (problem == "" && board != last_board) problem = follow_board(board, last_board == "" ? START : last_board)
    last_board = board
    board_count++
    drawing = is_new_run = is_undo = awaits_board = 0
    claim_endings()
}

# This and the next return what is wrong, if anything.
function follow_board(board, before,    move_name) {
    move_name = "move " (move_count + 1) ": "
    if (columns != SIZE) return "the board has " counted(columns, "column") ", and the program's has " SIZE
    if (IN_PAIRS && first_label == 1) return "a board with rows from 1 needs --standard"
    if (!IS_OTHELLO && board ~ /\?/) return move_name "the tokens do not stand above the column numbers"
    if (last_board == "" && !moves_on(board) && board != START) return "the starting board is" wrong_at(board, START)
    if (last_board == "" && moves_on(board) > 2) return resume_from_record(board)
    new_count = find_new_squares(board, before)
    if (new_count > (IS_OTHELLO ? 4 : 2)) return move_name "the board has " new_count " new pieces, in no known order"
    if (new_count) return order_new_pieces(board, move_name)
    if (moves_on(board) < 0 || ask(moves_on(board)) != board) return move_name "the board is" wrong_at(board, before)
    move_count = moves_on(board)
}

# A resumed game starts in the middle, and only its --from tells how it got there.
function resume_from_record(board,    i) {
    for (i = 1; i <= record_count; i++) {
        gsub(/['()]/, " ", records[i])
        add_words(records[i])
        if (move_count >= moves_on(board) && ask(move_count = moves_on(board)) == board) return ""
        move_count = stop = 0
    }
    return "the first board is from the middle of a game, after " counted(moves_on(board), "move")
}

# One board may show a move and the replies to it, so every order is tried. In Connect-4 the column
# of a wrong square tells whose move it was.
function order_new_pieces(board, move_name,    i, order, expected, place) {
    fewest_wrong = length(board) + 2
    try_orders(board, 1)
    for (i = split(best_order, order, ","); i > 1; i--) move[move_count + i - 1] = order[i]
    if (!fewest_wrong && has_rival) return move_name "two orders of moves lead to the next board"
    if (!fewest_wrong || (expected = ask(move_count + new_count)) == "") {
        move_count += new_count
        return fewest_wrong ? refusal : ""
    }
    place = wrong_at(board, expected)
    move_count += !IS_OTHELLO && new_count == 2 && place != " wrong at column " order[2]
    return "move " (move_count + 1) ": the board is" place
}

# Keeps the order that comes closest to the board, and whether another comes as close.
function try_orders(board, n, order,    i, wrong, expected) {
    for (i = 1; i <= new_count; i++)
        if (!is_placed[i]++) {
            try_orders(board, n + 1, order "," (move[move_count + n] = move_at(new_square[i])))
            is_placed[i] = 0
        }
    if (n <= new_count) return
    wrong = (expected = ask(move_count + new_count)) == ""
    for (i = 1; i <= length(board) && expected != board; i++) wrong += substr(board, i, 1) != substr(expected, i, 1)
    if (wrong > fewest_wrong || (has_rival = wrong == fewest_wrong && order != best_order)) return
    best_order = order
    fewest_wrong = wrong
}

# The move that fills square i of a board.
function move_at(i) {
    if (IS_STANDARD) return sprintf("%c%d", 97 + (i - 1) % SIZE, 1 + int((i - 1) / SIZE))
    return (i - 1) % SIZE (IS_OTHELLO ? " " int((i - 1) / SIZE) : "")
}

function wrong_at(board, other,    i) {
    for (i = 1; substr(board, i, 1) == substr(other, i, 1);) i++
    return " wrong at " (IS_OTHELLO ? "" : "column ") move_at(i)
}
