# Asks the program about move[1] to move[count]; the rules are nowhere else.

BEGIN {
    IS_OTHELLO = ENVIRON["GAME"] == "othello"
    IS_STANDARD = ENVIRON["STANDARD"] != ""
    IN_PAIRS = IS_OTHELLO && !IS_STANDARD # is a move two numbers?
    SIZE = ENVIRON["SIZE"] + 0
}

function record(count,    i, text) {
    for (i = 1; i <= count; i++) text = text (i > 1 ? " " : "") move[i]
    return text
}

# Sets refusal and legal_count, and for a finished game the winner (x, o or tie) and score[]. Returns the
# board in reading order, as x, o and dots, or "" if a move is refused. The shell gets the moves as text.
# Typed moves also set mover[] from the prompts, which is slower, and needed only where a side may pass.
function ask(count, are_typed,    command, line, word, board, prompts, is_refused) {
    command = record(count)
    gsub(/'/, "'\"'\"'", command)
    command = "exec \"$PROGRAM\" $STANDARD $PLAYERS 2>&1 " \
        (are_typed ? "<<'END'\n" command "\nEND" : "--from '" command "' </dev/null")
    refusal = "the program gave no answer"
    legal_count = count
    winner = ""
    while ((command | getline line) > 0)
        if (IS_OTHELLO ? line ~ /^ .*[.*XO]$/ : line ~ /^[ XO]*$/) {
            board = prompts < count && are_typed ? "" : board squares_in(tolower(line))
        } else if (are_typed && line ~ /^player . moves/) {
            mover[++prompts] = tolower(substr(line, 8, 1))
            is_refused = is_refused || line ~ /invalid/
        } else if (match(line, /--from, move [0-9]+: /)) {
            refusal = substr(line, RSTART + 8)
            legal_count = substr(refusal, 6) - 1
        } else if (line ~ /^final score/ && split(line, word, /[ ,]+/)) {
            score["x"] = word[4] + 0
            score["o"] = word[6] + 0
        } else if (line ~ /wins!| a tie|input ended/) {
            refusal = ""
            winner = match(line, /[XO] wins/) ? tolower(substr(line, RSTART, 1)) : line ~ /tie/ ? "tie" : ""
        }
    close(command)
    return are_typed && (is_refused || prompts < count) ? ask(count) : board
}

function squares_in(line) {
    gsub(IS_OTHELLO ? "[*]" : sprintf("%" (length(SIZE - 1 "") + 1) "s", ""), ".", line)
    gsub(/[ 0-9]/, "", line)
    while (length(line) < SIZE) line = line "."
    return line
}
