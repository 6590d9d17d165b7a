# Turns lines[1] to lines[line_total] into moves. It skips the prose above and
# below them. A word among them that is no move is left for the program to name.

function read_lines(    first, last) {
    for (first = 1; first <= line_total && is_prose(lines[first]) && !is_damaged_row(first); first++)
        continue
    for (last = line_total; last >= first && is_prose(lines[last]) && !is_damaged_row(last); last--)
        continue
    if (first > 1)
        note_skipped(counted(first - 1, "line") " above the moves")
    if (last < line_total)
        note_skipped(counted(line_total - last, "line") " below the moves")
    if (problem == "")
        read_sheet(first, last, first > 1 ? lines[first - 1] : "")
    drop_closing_words()
}

function split_words(line, word) {
    sub(/^ *moves *:/, "", line)
    gsub(/[,;"\t]/, " ", line)
    return split(line, word, " ")
}

function is_number(word) {
    return word ~ /^[-+]?[0-9]+$/
}

function is_move_number(word) {
    return word ~ /^[0-9]+[.):]$/
}

function is_command(word) {
    return word ~ /^(undo|quit|q|exit|help|h|\?|hint|score|analyze)$/
}

# Is the line a name, a title, a date or the like? One that starts with a move,
# or has more moves than words, is not: to skip it could give another game.
function is_prose(line,    word, count, i, moves, words, commands, leads) {
    count = split_words(line, word)
    for (i = 1; i <= count; i++) {
        if (IS_STANDARD && word[i] ~ /^(pass|pa|--)+([a-z][0-9]|$)/)
            sub(/^(pass|pa|--)+/, "", word[i])
        if (word[i] ~ /^[a-z]?[1-9][0-9][0-9][0-9]+$/ || word[i] ~ /^[0-9]+[-\/.][0-9]+[-\/.][0-9]+$/)
            words += 2 # a year, a date or a student's number
        else if (word[i] ~ /^([0-9]+[.:)]+)?[a-z][0-9][0-9]?([^0-9]|$)/ || (is_number(word[i]) && !IS_STANDARD))
            moves += length(word[i]) > 5 ? 2 : 1
        else if (word[i] ~ /[a-z\177][a-z\177]/ && !(is_command(word[i]) && i == moves + commands + 1))
            words++
        else if (is_command(word[i]))
            commands++
        if (moves && (!words || is_move_number(word[1])))
            leads = 1
    }
    if (!words)
        return !commands && line !~ /[0-9]/
    if (leads)
        return moves == 1 && line ~ /(19|20)[0-9][0-9]/
    return moves <= words
}

# Returns 0 once nothing more is to be read.
function add_moves(line,    word, count, i) {
    count = split_words(line, word)
    for (i = 1; i <= count && move_count <= length(START); i++) {
        if (is_tagged)
            sub(/[!?]+$|^\$[0-9]+$|^(1-0|0-1|1\/2-1\/2|\*)$/, "", word[i])
        if (word[i] == "" || (is_move_number(word[i]) && (i < count || is_tagged)))
            continue
        if (word[i] ~ /^(quit|q|exit)$/)
            return 0
        if (word[i] == "undo")
            undo_move()
        else if (is_number(word[i]) && IS_OTHELLO && i < count) {
            move[++move_count] = plain_number(word[i]) " " plain_number(word[i + 1])
            i++
        } else if (IS_STANDARD && !is_command(word[i]))
            add_squares(word[i])
        else if (!is_command(word[i]))
            move[++move_count] = plain_number(word[i])
        if (move_count > 0 && !is_well_formed(move[move_count]))
            return stop_at_nonsense(i < count ? word[count] : "")
    }
    return i > count && problem == ""
}

function plain_number(word) {
    if (is_number(word) && word !~ /^-0*[1-9]/) {
        sub(/^[-+]?0*/, "", word)
        return word == "" ? "0" : word
    }
    return substr(word, 1, 60)
}

function is_well_formed(text) {
    if (IS_STANDARD)
        return text ~ /^[a-z][0-9]+$/
    return IS_OTHELLO ? text ~ /^-?[0-9]+ -?[0-9]+$/ : is_number(text)
}

function stop_at_nonsense(last_word) {
    may_be_closing = last_word !~ /[0-9]/ && move[move_count] !~ /[0-9]/
    return 0
}

# Words such as "X wins" may follow the last move of a finished game on its line.
function drop_closing_words() {
    if (may_be_closing && is_last_line) {
        ask(move_count - 1, 0)
        if (result != "") {
            move_count--
            note_skipped("words after the last move")
        }
    }
    may_be_closing = 0
}

# The moves may run together, amid move numbers, results and pass marks.
function add_squares(word,    item) {
    while (word != "" && move_count <= length(START)) {
        if (!match(word, /^([a-z][0-9]+|[0-9]+(\.\.\.|[.:)]|-[0-9]+)|1\/2-1\/2|[*)]|pass|pa|--)/)) {
            move[++move_count] = substr(word, 1, 60)
            return
        }
        item = substr(word, 1, RLENGTH)
        word = substr(word, RLENGTH + 1)
        if (item ~ /^[a-z][0-9]/ && word !~ /^([a-z][0-9]|pa|--|[*)]|$)/) {
            move[++move_count] = substr(item word, 1, 60)
            return
        }
        if (item ~ /^[a-z][0-9]/)
            move[++move_count] = substr(item, 1, 1) plain_number(substr(item, 2))
    }
}

# An illegal move cannot be taken back, nor can one that ended the game.
function undo_move() {
    ask(move_count, 0)
    if (refusal != "")
        problem = refusal
    else if (move_count > 0 && result == "" && problem == "")
        move_count--
}
