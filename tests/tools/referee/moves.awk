# Turns lines of words into moves, as the programs do, and skips the prose above and below them.
# A word among them that is no move is left for the program to name.

BEGIN { RESULT = "([0-9][0-9]?[0-9]?-[0-9][0-9]?[0-9]?|1/2-1/2|[*])" }

# The one guess: a line is prose if it has a word, and does not start with a move or a move number, end
# with two moves, or have three in a row. So is a line of nothing but signs and single letters.
function is_prose(line,    shape) {
    return (shape = shape_of(line)) ~ /w/ ? shape !~ /^[mn]|mm$|mmm/ : shape == ""
}

# A letter for each move, first number that is no move, word (or date or long number), and other entry.
function shape_of(line,    word, count, i, shape) {
    gsub(/[0-9]+[a-z.]* (jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)|[0-9]+[-\/.][0-9]+[-\/.][0-9]+/, "day", line)
    count = split_words(line, word)
    for (i = 1; i <= count; i++)
        if (word[i] ~ /^[a-z]?[1-9][0-9][0-9][0-9]+$/) shape = shape "w"
        else if (word[i] ~ /^([0-9]+[.:)]+|pass|pa|--)*[a-z][0-9][0-9]?([^0-9]|$)/)
            shape = shape substr("mmm", 1, gsub(/[a-z][0-9]/, "", word[i]))
        else if (word[i] ~ /^[0-9]+[.:)]$/ || (is_number(word[i]) && (is_pgn || !IS_STANDARD)))
            shape = shape (is_number(word[i]) && word[i] + 0 < SIZE && !IS_STANDARD ? "m" : shape == "" ? "n" : "")
        else if (is_command(word[i]) && shape !~ /w/ || IS_STANDARD && word[i] ~ /^(pass|pa)+$/) shape = shape "e"
        else shape = shape (word[i] ~ /[a-z\177][a-z\177]/ ? "w" : word[i] ~ /[0-9]/ ? "e" : "")
    return shape
}

function split_words(line, word) {
    gsub(/^ *moves *:|[,;"\t]/, " ", line)
    return split(line, word, " ")
}

function is_number(word) {
    return word ~ /^[-+]?[0-9]+$/
}

function is_command(word) {
    return word ~ /^(undo|quit|q|exit|help|h|\?|hint|score|analyze)$/
}

# A game is lines[1] to lines[line_count], and the rest up to lines[line_total] is prose.
function keep_line(line, holds_moves) {
    if (line !~ /[^ \t,;"]/) return
    if (holds_moves || line_count) lines[++line_total] = line
    else lines_above++
    if (holds_moves) line_count = line_total
}

# Words such as "X wins" may follow the last move of a finished game on its line.
function read_lines(are_numbered,    i) {
    move_count = stop = has_parenthesis = 0
    for (i = 1; i <= line_count && !stop; i++)
        add_words(are_numbered && match(lines[i], /[0-9]+/) ? substr(lines[i], RSTART + RLENGTH) : lines[i])
    has_closing_words = stop == "words" && i > line_count && move_count--
    if (has_closing_words && !(has_closing_words = is_whole_game())) move_count++
}

function end_lines(skipped_columns) {
    if (lines_above) note_skipped(counted(lines_above, "line") " above the moves")
    if (line_total > line_count) note_skipped(counted(line_total - line_count, "line") " below the moves")
    if (has_closing_words) note_skipped("words after the last move")
    if (skipped_columns != "") note_skipped(substr(skipped_columns, 3))
    lines_above = line_count = line_total = follows_bare_move = 0
    end_game()
}

# Sets stop where no more is to be read. In a row's place, 2) is a move number only after another such.
function add_words(line, side,    word, count, i, text) {
    count = split_words(line, word)
    for (i = 1; i <= count && !stop && problem == "" && move_count <= SIZE * SIZE; i++) {
        text = ""
        if (word[i] ~ /^[0-9]+[.):]$/ && (i < count || is_pgn) || IS_OTHELLO && word[i] ~ /^\)+$/) {
            has_parenthesis += word[i] ~ /[0-9]\)/
        } else if (is_command(word[i])) {
            run_command(word[i])
        } else if (IN_PAIRS && is_number(word[i]) && i < count) {
            if (++i == count || !has_parenthesis) sub(/\)+$/, "", word[i])
            text = plain(word[i - 1]) " " plain(word[i])
        } else if (IS_STANDARD && is_number(word[i])) {
            text = is_pgn ? "" : word[i] (i < count ? " " word[++i] : "")
        } else {
            text = IS_STANDARD || is_pgn && word[i] ~ /\.|[0-9]-|\*/ ? add_items(word[i], side) : plain(word[i])
        }
        if (text != "") add_move(text, side)
        if (text != "" && (IS_STANDARD || (IN_PAIRS ? text !~ /^-?[0-9]+ -?[0-9]+$/ : !is_number(text))))
            stop = text word[count] ~ /[0-9]/ ? "slip" : "words"
    }
}

function plain(word) {
    if (is_number(word) && word !~ /^-0*[1-9]/) sub(/^[-+]?0*/, "", word)
    return word == "" ? "0" : word
}

# Moves may run together, amid move numbers, results and pass marks. Returns what is none of those.
function add_items(word, side,    item) {
    while (match(word, /^([a-z][0-9]+|[0-9]+(\.+|[:)]|-[0-9]+)|\.\.+|1\/2-1\/2|[*)]|pass|pa|--)/)) {
        item = substr(word, 1, RLENGTH)
        word = substr(word, RLENGTH + 1)
        if (item ~ /^[a-z][0-9]/ && word !~ /^([a-z][0-9]|pa|--|[*)]|$)/) return item word
        if (item ~ /^[a-z][0-9]/) add_move(substr(item, 1, 1) plain(substr(item, 2)), side)
        else claim_result(item)
    }
    return word == "." && is_pgn ? "" : word
}

# A score is Black's first. Without tags it may also be the winner's first.
function claim_result(text,    part) {
    if (text ~ /^(1-0|0-1|1\/2-1\/2)$/) claim(text, text == "1-0" ? "x" : text == "0-1" ? "o" : "tie")
    else if (IS_OTHELLO && text ~ /^[0-9]+-[0-9]+$/ && split(text, part, "-"))
        claim(text, plain(part[1]) "-" plain(part[2]) (is_pgn || part[1] < part[2] ? "" : "|" part[2] "-" part[1]))
}

# An illegal move cannot be taken back, nor can one that ended the game.
function run_command(word) {
    if (word ~ /^(quit|q|exit)$/ || word == "undo" && ask(move_count) == "") stop = "quit"
    else if (word == "undo" && move_count > 0 && winner == "") move_count--
}
