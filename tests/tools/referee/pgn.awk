# Reads PGN's import format. A game is tags and then moves, and ends at its result or where tags
# follow.
#
# State:
#   pgn_tag        the values of this game's tags, by name
#   pgn_tag_line   where the last one stands
#   pgn_has_ended  has its result come?

BEGIN {
    # Judgments of a move or a position: $1, !?, +- and =, and signs such as the plus-minus.
    GLYPH = "[$][0-9]+|[!?\t]+|" byte(194) byte(177) "|" byte(226) byte_range(128, 169) LATER_BYTE
    ASCII_GLYPH = " ([+][-=]|[-=][+]|[+]/[-=]|[-=]/[+]|=) "
    DASH = byte(226) byte(128) byte_range(144, 148) # as a word processor puts in a result
    HALF = byte(194) byte(189)
    rewind()
    while (text_rest != "")
        read_pgn_piece()
    end_pgn()
    end_file()
}

# Before the first tag, a remark counts as a title.
function read_pgn_piece(    line) {
    if (text_is_line_start && text_rest ~ /^[%;]/) {
        line = take_line()
        keep_line(asides_is_pgn ? "" : line, 0)
    } else if (is_at_tag()) {
        read_tag(take_tag())
    } else {
        read_movetext(take_words("\n"))
    }
}

function with_plain_result(text) {
    gsub(DASH, "-", text)
    gsub(HALF, "1/2", text)
    return text
}

# Tags may repeat, but Event comes first, so another event is another game. A Result may come last.
function starts_another_pgn(name) {
    if (last_with_moves(1, lines_count))
        return name != "result" || name in pgn_tag
    if (name != "event" || !(name in pgn_tag))
        return 0
    return pgn_tag[name] != asides_tag_value "" || text_line > pgn_tag_line + 1
}

function read_result_tag(value) {
    value = with_plain_result(value)
    claim_result(value)
    if (value ~ /[0-9]/ && value !~ "^" RESULT "$")
        note_skipped("the result " shortened(value, LONGEST_MOVE))
}

function check_position(value) {
    value = tolower(value)
    gsub(/-/, ".", value)
    gsub(/\//, "", value)
    if (index(value, starting_board() "x") != 1)
        fail_with_place("starts from another position", text_line)
}

function read_tag(name) {
    if (starts_another_pgn(name))
        end_pgn()
    pgn_tag_line = text_line
    pgn_tag[name] = asides_tag_value
    if (name == "result")
        read_result_tag(asides_tag_value)
    if (name == "fen")
        check_position(asides_tag_value)
}

function without_glyphs(line) {
    line = " " with_plain_result(line) " "
    gsub(GLYPH, " ", line)
    gsub(ASCII_GLYPH, " ", line)
    return line
}

# A line is cut after each result, since the next game may follow it there.
function read_movetext(line,    end, piece, is_result) {
    if (is_prose(with_plain_result(line))) {
        keep_line(line, 0)
        return
    }
    line = without_glyphs(line)
    while (line ~ /[^ ]/) {
        is_result = match(line, " " RESULT " ")
        end = is_result ? RSTART + RLENGTH - 1 : length(line) + 1
        piece = substr(line, 1, end)
        if (pgn_has_ended && shape_of(piece) ~ /m/)
            end_pgn()
        keep_line(piece, 1)
        if (is_result)
            pgn_has_ended = 1
        line = substr(line, end)
    }
}

function end_pgn() {
    read_lines(1, lines_count, 0)
    hand_over_trouble()
    if (lines_count || "event" in pgn_tag || game_problem != "")
        judge_lines(1, lines_count, 0)
    forget_lines()
    forget_parentheses()
    split("", pgn_tag)
    pgn_has_ended = 0
}
