# Reads a transcript. It has several games if it has several --from records, if its first line of moves
# is a whole game, or if move 1 follows a result.

BEGIN {
    rewind()
    if (rest ~ /^.?\001|\001.*\001/) fail("it has zero bytes: it is no text, or UTF-16 without a byte order mark", 1)
    else while (rest != "") read_line()
    if (line_number) end_transcript()
    end_file()
}

# What stands before a --from on its line is a command, and holds no moves.
function read_line(    line, holds_moves) {
    for (line = take_words("\n"); (line == "" || !is_line_start) && is_at_tag(); line = line " " take_words("\n"))
        take_tag()
    if ((line == "" || !is_line_start) && is_at_record()) return read_record()
    holds_moves = !is_prose(line)
    if (holds_moves && line_count && shape_of(line) ~ /m/ && starts_game(line)) end_transcript()
    if (!line_count) first_line = line_number
    keep_line(line, holds_moves)
}

function starts_game(line) {
    if (line_count == 1 && !game_count && !is_record) has_game_per_line = is_legal_as(0) && winner != ""
    return is_record || has_game_per_line || line ~ /^ *1\.([^.]|$)/ && lines[line_count] ~ "(^| )" RESULT " *$"
}

# Without quotes, it ends at the first word that does not start like a move.
function read_record() {
    has_record = 1
    if (line_count) end_transcript()
    take(match(rest, /^--from[ =]+/) ? RLENGTH : 0)
    if (match(rest, /^[^ "'\n][^ \n]*( +[a-z]?[0-9][^ \n]*)*/))
        rest = "\"" substr(rest, 1, RLENGTH) "\"" substr(rest, RLENGTH + 1)
    first_line = line_number
    keep_line(take_words(take(1)), is_record = 1)
    if (rest == "") fail("the quote after --from is never closed", first_line)
    take_line()
}

function end_transcript() {
    if (!is_record && counts_up()) choose_numbering()
    else read_lines(0)
    if (has_record && !is_record && move_count && !is_whole_game()) {
        fail("moves beside a --from could be part of its game, or another one", first_line)
        move_count = 0
    }
    if (problem != "" || line_count && (move_count || is_record || !has_record)) end_lines()
    line_count = line_total = is_record = 0
}

# Do the lines start with 1, 2, 3 or with 0, 1, 2, and does a move follow?
function counts_up(    i, word, start, has_more) {
    for (i = 1; i <= line_count; i++) {
        has_more += split_words(lines[i], word) > 1
        if (i == 1) start = word[1] + 0
        if (!is_number(word[1]) || start > 1 || word[1] + 0 != start + i - 1) return 0
    }
    return has_more && (line_count > 1 || IS_OTHELLO)
}

function is_legal_as(are_numbered) {
    read_lines(are_numbered)
    return ask(move_count) != ""
}

# Without a heading, only the rules can tell such move numbers from moves.
function choose_numbering(    is_plain) {
    if ((is_plain = is_legal_as(0)) && line_count == 1) return
    if (is_legal_as(1) && is_plain) {
        fail("the first column could be move numbers or moves; add a heading such as move,column", -1)
        move_count = 0
    } else if (is_plain || stop && move_count == 1 && refusal != "") {
        read_lines(0)
    }
}
