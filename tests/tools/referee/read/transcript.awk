# Reads a transcript. A --from record, a title such as "Game 2" and a move 1 after a result each
# start a new part. A part is one game, unless its labels or its lines make several.
#
# State:
#   transcript_has_record  has there been a --from?
#   transcript_is_record   is this part one?
#   transcript_title_line  of a title that no moves have followed yet, or 0
#   transcript_digits      the cause to give if digits that run together are all there is

BEGIN {
    BARE_RECORD = "^[^ \"'\n][^ \n]*( +[a-z]?[0-9][^ \n]*)*" # ends at a word that is no move
    if (ENVIRON["PLAYERS"] != "" && !holds_record())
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

# Takes and returns how many moves there are so far, with the computer's answer to each.
function number_typed_line(line, count,    shape) {
    if (line ~ /^ *[0-9]+[.:)] /)
        note_move_number(line + 0, count, text_line)
    shape = shape_of(line)
    count += gsub(/m/, "", shape) * (has_two_humans() ? 1 : 2) / (IN_PAIRS ? 2 : 1)
    return count
}

function has_two_humans() {
    return ENVIRON["PLAYERS"] ~ /-o human/ && ENVIRON["PLAYERS"] !~ /-x [^h]/
}

# A pipe plays one game, so it would join two. The moves are left to the program.
function read_typed_file(    has_moves, line, count) {
    rewind()
    while (text_rest != "" && !has_problem()) {
        line = take_line()
        if (has_moves && folded(line) ~ GAME_TITLE)
            fail_at(text_line, "another game starts, and a pipe would join the two")
        sub(/#.*/, "", line)
        if (read_claim(line, ""))
            continue
        if (is_prose(line)) {
            read_skipped(line, "")
        } else {
            has_moves = 1
            count = number_typed_line(line, count)
            read_closing_words(line)
        }
    }
    if (!has_problem() && text_line)
        judge_typing()
}

function read_transcript() {
    rewind()
    while (text_rest != "")
        read_transcript_line()
    end_part()
    end_title()
    if (!report_games && transcript_digits != "")
        fail(transcript_digits)
}

# Tags may stand among the words of a line.
function take_words_without_tags(    line, tag) {
    line = take_words("\n")
    while ((line == "" || !text_is_line_start) && is_at_tag()) {
        take_tag(tag)
        keep_tag(tag["value"], tag["heading"])
        if (tag["trouble"] != "")
            note_trouble(tag["trouble"], tag["line"])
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

function starts_part(line) {
    if (transcript_is_record)
        return kind_of_line(line) == "moves" && shape_of(line) ~ /m/
    return line ~ /^ *1\.([^.]|$)/ && last_with_moves(1, lines_count) &&
        with_plain_signs(lines_kept[lines_count, "text"]) ~ "(^| )" RESULT " *$"
}

function end_title() {
    if (!transcript_title_line)
        return
    fail_at(transcript_title_line, "no moves follow this title")
    transcript_title_line = 0
    close_lines(1, 0)
}

# A title is the label of a game. Any further words on its line are not read.
function read_title(line) {
    end_part()
    if (transcript_title_line < text_line - 1)
        end_title()
    transcript_title_line = text_line
    if (folded(line) !~ GAME_TITLE "[-=#*:. \t]*$")
        keep_plain_line(line, "prose")
}

function read_transcript_line(    is_title, line) {
    is_title = text_is_line_start && text_rest ~ GAME_TITLE
    line = take_words_without_tags()
    if ((line == "" || !text_is_line_start) && is_at_record()) {
        read_record(line)
        return
    }
    note_digits(line)
    if (is_title && !end_of_label(line)) {
        read_title(line)
        return
    }
    if (is_title || (lines_count && starts_part(line)))
        end_part()
    keep_labeled_line(line)
}

# A command may stand around a --from.
function keep_beside_record(text) {
    sub(/#.*/, "", text)
    gsub(/[^ ]*(proj5|othello|computer)/, "", text)
    gsub(/(^| )((-[xo]|--seed|--before)[ =][^ ]+|--[a-z]+)/, "", text)
    if (folded(text) ~ /[a-z0-9\177]/)
        keep_plain_line(text, is_claim(text) ? "claim" : "prose")
}

function read_record(words_before,    first_line, moves) {
    transcript_has_record = 1
    end_part()
    keep_beside_record(words_before)
    take_match("^--from[ =]+")
    first_line = text_line
    moves = take_match(BARE_RECORD)
    gsub(CURLY_QUOTE, " ", moves)
    if (IS_OTHELLO)
        gsub(/[()]/, " ", moves)
    if (moves == "") {
        moves = take_words(take(1))
        if (text_rest == "")
            note_trouble("the quote after --from is never closed", first_line)
    }
    transcript_is_record = 1
    keep_plain_line(moves, "moves")
    keep_beside_record(take_line())
}

# Lines without moves wait for the part that follows.
function end_part() {
    settle_labels()
    if (!last_with_moves(1, lines_count) && asides_trouble == "" && text_rest != "")
        return
    if (last_with_moves(1, lines_count))
        transcript_title_line = 0
    judge_lines(transcript_is_record, transcript_has_record)
    forget_lines()
    transcript_is_record = 0
}
