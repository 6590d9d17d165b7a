# Reads a transcript. A --from record, a title such as "Game 2" and a move 1 after a result each
# start a new part. A part is one game, unless its labels or its lines make several.
#
# State:
#   transcript_has_record  has there been a --from?
#   transcript_is_record   is this part one?
#   transcript_digits      the cause to give if digits that run together are all there is

BEGIN {
    BARE_RECORD = "^[^ \"'\n][^ \n]*( +[a-z]?[0-9][^ \n]*)*" # ends at a word that is no move
    if (IS_TYPED && !holds_record())
        read_typed_file()
    else
        read_transcript()
    end_file()
}

function holds_record() {
    rewind()
    while (text_rest != "")
        if (take_line() ~ /^[^#]*--from[ =]/)
            return 1
    return 0
}

# A pipe plays one game, so it would join two.
function read_typed_file(    has_moves, line) {
    rewind()
    while (text_rest != "" && game_problem == "") {
        line = folded(take_line())
        if (has_moves && line ~ GAME_TITLE)
            fail_at(text_line, "another game starts, and a pipe would join the two")
        sub(/#.*/, "", line)
        if (!has_moves && !is_prose(line))
            has_moves = 1
    }
    if (game_problem != "" || !text_line)
        return
    record_typed("<\"$SCRATCH/copy\"")
    judge_game()
}

function read_transcript() {
    rewind()
    if (text_rest ~ /^.?\001|\001.*\001/) {
        fail_at(1, "it has zero bytes: it is no text, or UTF-16 without a byte order mark")
        judge_game()
        return
    }
    while (text_rest != "")
        read_transcript_line()
    end_part()
    if (!report_games && transcript_digits != "")
        fail(transcript_digits)
}

# Tags may stand among the words of a line.
function take_words_without_tags(    line) {
    line = take_words("\n")
    while ((line == "" || !text_is_line_start) && is_at_tag()) {
        take_tag()
        line = line " " take_words("\n")
    }
    return line
}

function note_digits(line,    word) {
    sub(/^.*:/, "", line)
    if (transcript_digits == "" && split_words(line, word) == 1 && runs_together(word[1]))
        transcript_digits = "line " text_line ": the digits of " shortened(word[1], LONGEST_MOVE) \
            " run together, and need spaces"
}

function starts_part(line,    last) {
    last = last_with_moves(1, lines_count)
    if (transcript_is_record)
        return !is_prose(line) && shape_of(line) ~ /m/
    return last && line ~ /^ *1\.([^.]|$)/ && lines_text[last] ~ "(^| )" RESULT " *$"
}

# What stands before a --from on its line is a command, and holds no moves. A title without moves
# counts as a line below the game before it.
function read_transcript_line(    is_title, line) {
    is_title = text_is_line_start && text_rest ~ GAME_TITLE
    line = take_words_without_tags()
    if ((line == "" || !text_is_line_start) && is_at_record()) {
        read_record()
        return
    }
    note_digits(line)
    if (is_title && !end_of_label(line)) {
        if (keep_line(line, 0))
            note_label("", "", line)
        end_part()
        return
    }
    if (is_title || (lines_count && (transcript_is_record || line ~ /^ *1\./) && starts_part(line)))
        end_part()
    keep_labeled_line(line)
}

function read_record(    first_line, moves) {
    transcript_has_record = 1
    end_part()
    take_match("^--from[ =]+")
    first_line = text_line
    moves = take_match(BARE_RECORD)
    gsub(CURLY_QUOTE, " ", moves)
    if (IS_OTHELLO)
        gsub(/[()]/, " ", moves)
    if (moves == "") {
        moves = take_words(take(1))
        if (text_rest == "")
            fail_at(first_line, "the quote after --from is never closed")
    }
    transcript_is_record = 1
    if (keep_line(moves, 1))
        note_label("", "", moves)
    take_line()
}

# Do the lines start with 1, 2, 3 or with 0, 1, 2, and does a move follow?
function counts_up(first, last,    i, word, start, has_more) {
    for (i = first; i <= last; i++) {
        if (split_words(lines_text[i], word) > 1)
            has_more = 1
        if (i == first)
            start = word[1] + 0
        if (labels_name[i] != "" || !is_number(word[1]))
            return 0
        if (start > 1 || word[1] + 0 != start + i - first)
            return 0
    }
    return has_more && (last > first || IS_OTHELLO)
}

function read_as(first, last, are_numbered) {
    clear_moves()
    read_lines(first, last, are_numbered)
}

function is_legal_as(first, last, are_numbered) {
    read_as(first, last, are_numbered)
    return are_moves_legal()
}

# Without a heading, only the rules can tell a column of move numbers from moves.
function read_with_numbers(first, last,    is_plain, is_numbered) {
    is_plain = is_legal_as(first, last, 0)
    if (is_plain && first == last)
        return
    is_numbered = is_legal_as(first, last, 1)
    if (is_plain && is_numbered) {
        clear_moves()
        fail_with_place("the first column could be move numbers or moves; add a heading such as " \
                        "move,column", lines_number[first])
    } else if (is_plain || (!is_numbered && moves_stop != "" && game_count == 1)) {
        read_as(first, last, 0)
    }
}

function read_game(first, last) {
    last = last_with_moves(first, last)
    if (!transcript_is_record && counts_up(first, last))
        read_with_numbers(first, last)
    else
        read_as(first, last, 0)
}

# Are the lines no one game, while one of them is a whole game? A slip of the pen in the first
# line leaves it open whether they are one, so then it takes two whole games.
function has_game_per_line(first, last,    i, needed) {
    last = last_with_moves(first, last)
    if (first >= last || game_problem != "")
        return 0
    if (is_legal_as(first, last, 0) || (counts_up(first, last) && is_legal_as(first, last, 1)))
        return 0
    read_as(first, first, 0)
    needed = moves_stop == "" || is_whole_game() ? 1 : 2
    for (i = first; i <= last && needed; i++) {
        read_as(i, i, 0)
        if (lines_holds_moves[i] && game_count >= (SIZE > 3 ? 3 : 1) && is_whole_game())
            needed--
    }
    return !needed
}

function end_game(first, last, above) {
    read_game(first, last)
    if (transcript_has_record && !transcript_is_record && game_count && !is_whole_game()) {
        clear_moves()
        fail_at(lines_number[first],
                "moves beside a --from could be part of its game, or another one")
    }
    if (last == lines_count)
        hand_over_trouble()
    if (labels_kind[first] == "game")
        set_label(labels_name[first])
    if (game_problem != "" || game_count || transcript_is_record || !transcript_has_record)
        judge_lines(first, last, above)
}

function starts_game(i, first, is_per_line) {
    if (labels_kind[i] == "game")
        return labels_name[i] "" != labels_name[first] "" || is_per_line
    return is_per_line && lines_holds_moves[i] && shape_of(lines_text[i]) ~ /m/
}

function end_part(    first, above, is_per_line, i) {
    settle_labels()
    first = 1
    while (first <= lines_count && !lines_holds_moves[first])
        first++
    above = first - 1
    is_per_line = has_game_per_line(first, lines_count)
    for (i = first + 1; i <= lines_count; i++) {
        if (starts_game(i, first, is_per_line)) {
            end_game(first, i - 1, above)
            first = i
            above = 0
        }
    }
    if (first <= lines_count) {
        end_game(first, lines_count, above)
    } else {
        hand_over_trouble()
        if (game_problem != "")
            judge_lines(1, 0, above)
    }
    forget_lines()
    transcript_is_record = 0
}
