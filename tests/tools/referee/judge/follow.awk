# Follows the games of a screen from board to board.
#
# State:
#   follow_last_board  of this game, or ""
#   follow_boards      how many it has had
#   follow_you         the side that "You win!" means, or "" before the first prompt
#   follow_last_words  the text just before the last board, where Connect-4 tells its result

# "You" is X, unless the first prompt came when O was to move.
function note_prompt() {
    if (screen_said["prompt"] && follow_you == "")
        follow_you = game_count % 2 ? "o" : "x"
}

# After one board alone, nothing tells who "you" is.
function claim_endings(    i, ending, is_yours) {
    for (i = 1; i <= screen_said["endings"]; i++) {
        ending = tolower(screen_said[i])
        is_yours = ending ~ /^you win/
        if (ending !~ /^(you win|the computer wins)!/)
            read_claim(screen_said[i], "")
        else if (follow_boards >= 2)
            add_claim("\"" ending "\"", is_yours == (follow_you == "o") ? "o" : "x")
    }
}

# The text since the last board stands below the game, unless it opens the next.
function read_text_below() {
    claim_endings()
    read_kept(screen_said["text"])
    if (screen_said["lines"] && is_whole_game())
        note_lines_below(screen_said["lines"], screen_said["first"])
}

function end_screen_game() {
    read_kept(follow_last_words)
    judge_game()
    follow_last_words = ""
    follow_last_board = ""
    follow_you = ""
    follow_boards = 0
}

function judge_last_board() {
    note_prompt()
    if (boards_rows > 1 && follow_last_board != "")
        note_skipped("1 broken board")
    else if (boards_drawing && (follow_last_board == "" || screen_last_text > boards_drawing))
        fail_at(boards_drawing, "the boards could not be read")
    read_text_below()
    end_screen_game()
}

# A board that lacks an earlier piece is an undo, or starts another run. One undo takes back two
# moves at most, and says so where the prompt is ours. A first board may show two.
function starts_another_game(board) {
    if (!find_new_squares(follow_last_board, board))
        return 0
    if (screen_said["new run"] || screen_said["undo"] || moves_on(board) > 2)
        return screen_said["new run"]
    if (moves_on(follow_last_board) - moves_on(board) > 2 || is_whole_game())
        return 1
    return follow_you != "" && board == starting_board()
}

function follows_unread_drawing() {
    if (!boards_drawing || boards_drawing >= boards_top_line)
        return 0
    return follow_last_board != "" || boards_top_line == text_line
}

# A first board that is too short may only have been cut off.
function has_wrong_height() {
    if (boards_height <= 2 || boards_height == SIZE || boards_columns != SIZE)
        return 0
    return boards_top_line > 1 || boards_height > SIZE
}

# Between two boards, only an exact ending counts. Any other words there are dialogue.
function read_text_above() {
    claim_endings()
    if (follow_boards == 1)
        read_kept(screen_said["text"])
    else if (!IS_OTHELLO)
        follow_last_words = screen_said["text"]
}

# Connect-4 tells its result before the final board, which may belong to a new run.
function judge_board(board,    are_claimed) {
    note_prompt()
    if (follows_unread_drawing()) {
        fail_at(boards_drawing, "a board is not whole, or could not be read")
    } else if (starts_another_game(board)) {
        are_claimed = !screen_said["final"]
        if (are_claimed)
            read_text_below()
        end_screen_game()
    }
    if (has_wrong_height())
        fail_at(text_line, "the board has " boards_height " rows, and the program's has " SIZE)
    if (!has_problem() && board != follow_last_board)
        fail(fault_of_board(board))
    follow_last_board = board
    follow_boards++
    if (!are_claimed)
        read_text_above()
}

# Where empty squares are blank, only the spaces tell the columns.
function unless_collapsed(fault) {
    if (fault == "" || IS_OTHELLO || screen_has_gap)
        return fault
    keep_moves(0)
    return "no row has a gap, so the spaces that tell the columns seem to be collapsed" at_board()
}

# This and the next return what is wrong, or "".
function fault_of_board(board) {
    if (boards_columns != SIZE)
        return "the board has " counted(boards_columns, "column") ", and the program's has " \
            SIZE at_board()
    if (IN_PAIRS && boards_first_label == 1)
        return "a board with rows from 1 needs --standard" at_board()
    if (!IS_OTHELLO && board ~ /\?/)
        return "move " (game_count + 1) ": the tokens do not stand above the column numbers"
    if (follow_last_board != "")
        return unless_collapsed(follow_step(board, follow_last_board))
    if (!moves_on(board) && board != starting_board())
        return "the starting board is" wrong_at(board, starting_board()) at_board()
    return moves_on(board) > 2 ? resume_from_record(board) : follow_step(board, starting_board())
}

# A resumed game starts in the middle, and only its --from tells how it got there.
function resume_from_record(board,    i, moves) {
    for (i = 1; i <= screen_records; i++) {
        moves = screen_record[i]
        gsub(/['()]/, " ", moves)
        start_moves()
        add_words(moves, "")
        if (game_count >= moves_on(board)) {
            keep_moves(moves_on(board))
            if (are_moves_legal() && program_board == board)
                return ""
        }
        keep_moves(0)
    }
    return "the first board is from the middle of a game, after " \
        counted(moves_on(board), "move") at_board()
}

function at_board() {
    return ", in line " boards_top_line
}
