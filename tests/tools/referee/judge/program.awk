# Asks the program about moves; the rules are nowhere else. A side is x or o.
#
# State, all about the last answer:
#   program_refusal  why a move was refused, as "move 3: ...", or ""
#   program_legal    how many moves came before that
#   program_board    in reading order, as x, o and dots; "" after a refusal
#   program_winner   x, o or tie; "" if the game is not finished
#   program_score    by side, in a finished Othello
#   program_mover    by the number of the move, after ask_with_movers
#   program_start    the starting board, once it has been asked for

BEGIN {
    RUN = "exec \"$PROGRAM\" $STANDARD 2>&1 "
    BOARD_ROW = IS_OTHELLO ? "^ .*[.*XO]$" : "^[ XO]*$"
    EMPTY_CELL = IS_OTHELLO ? "[*]" : sprintf("%" (length(SIZE - 1 "") + 1) "s", "")
}

# So that a shell takes the text as it is.
function quoted(text) {
    gsub(/'/, "'\"'\"'", text)
    return "'" text "'"
}

function as_input(text) {
    return "<<'END'\n" text "\nEND"
}

function squares_in(row) {
    row = tolower(row)
    gsub(EMPTY_CELL, ".", row)
    gsub(/[ 0-9]/, "", row)
    while (length(row) < SIZE)
        row = row "."
    return row
}

function forget_answer(count) {
    program_refusal = "the program gave no answer"
    program_legal = count
    program_board = ""
    program_winner = ""
}

function read_answer_line(line,    word) {
    if (line ~ BOARD_ROW) {
        program_board = program_board squares_in(line)
    } else if (match(line, /--from, move [0-9]+: /)) {
        program_refusal = substr(line, RSTART + length("--from, "))
        program_legal = substr(program_refusal, length("move ") + 1) - 1
    } else if (line ~ /^final score/) {
        split(line, word, /[ ,]+/)
        program_score["x"] = word[4] + 0
        program_score["o"] = word[6] + 0
    } else if (line ~ /wins!| a tie|input ended/) {
        program_refusal = ""
        if (match(line, /[XO] wins/))
            program_winner = tolower(substr(line, RSTART, 1))
        else if (line ~ /tie/)
            program_winner = "tie"
    }
}

# There are so many moves in the text. Returns whether they are legal.
function ask(moves, count,    command, line) {
    command = RUN "$BOTH_HUMAN --from " quoted(moves) " </dev/null"
    forget_answer(count)
    while ((command | getline line) > 0)
        read_answer_line(line)
    close(command)
    return program_board != ""
}

function starting_board() {
    if (program_start == "" && ask("", 0))
        program_start = program_board
    return program_start
}

# Where a side may pass, only the prompts tell whose turn it is, so the moves are typed.
function ask_with_movers(moves, count,    command, line, prompts, is_refused) {
    split("", program_mover)
    if (!IS_STANDARD) {
        ask(moves, count)
        for (prompts = 1; prompts <= program_legal + 1; prompts++)
            program_mover[prompts] = prompts % 2 ? "x" : "o"
        return
    }
    command = RUN "$BOTH_HUMAN " as_input(moves)
    forget_answer(count)
    while ((command | getline line) > 0) {
        if (line ~ /^player . moves/) {
            prompts++
            program_mover[prompts] = tolower(substr(line, length("player ") + 1, 1))
            if (line ~ /invalid/)
                is_refused = 1
        } else if (line !~ BOARD_ROW || prompts >= count) {
            read_answer_line(line)
        }
    }
    close(command)
    if (is_refused || prompts < count)
        ask(moves, count)
}

function are_moves_legal() {
    return ask(moves_so_far(game_count), game_count)
}

function is_whole_game() {
    return are_moves_legal() && program_winner != ""
}
