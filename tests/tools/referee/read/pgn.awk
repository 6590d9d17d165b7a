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
    rewind()
    while (text_rest != "")
        read_pgn_piece()
    end_pgn()
    end_file()
}

# Before the first tag, a remark counts as a title.
function read_pgn_piece(    line, tag) {
    if (text_is_line_start && text_rest ~ /^[%;]/) {
        line = take_line()
        keep_line(asides_is_pgn ? "" : line, "prose")
    } else if (is_at_tag()) {
        take_tag(tag)
        read_tag(tag)
    } else {
        read_movetext(take_words("\n"))
    }
}

# Tags may repeat, but Event comes first, so another event is another game. A Result may come last.
function starts_another_pgn(name, value) {
    if (last_with_moves(1, lines_count))
        return name != "result" || name in pgn_tag
    if (name != "event" || !(name in pgn_tag))
        return 0
    return pgn_tag[name] != value "" || text_line > pgn_tag_line + 1
}

function read_position(value) {
    value = tolower(value)
    gsub(/-/, ".", value)
    gsub(/[\/ ]/, "", value)
    set_about("start", substr(value, 1, SIZE * SIZE + 1))
    set_about("start_line", text_line)
}

function read_tag(tag,    name) {
    name = tag["name"]
    if (starts_another_pgn(name, tag["value"]))
        end_pgn()
    pgn_tag_line = text_line
    pgn_tag[name] = tag["value"]
    read_skipped(tag["value"], tag["heading"])
    if (tag["trouble"] != "")
        fail_with_place(tag["trouble"], tag["line"])
    if (name == "black" || name == "white")
        set_about(side_named(name), tag["value"] == "?" ? "" : tag["value"])
    if (name == "fen")
        read_position(tag["value"])
}

function without_glyphs(line) {
    line = " " with_plain_signs(line) " "
    gsub(GLYPH, " ", line)
    gsub(ASCII_GLYPH, " ", line)
    return line
}

# A line is cut after each result, since the next game may follow it there.
function read_movetext(line,    kind, end, piece, is_result) {
    kind = kind_of_line(line)
    if (kind != "moves") {
        keep_line(line, kind)
        if (kind == "claim" && last_with_moves(1, lines_count))
            pgn_has_ended = 1
        return
    }
    line = without_glyphs(line)
    while (line ~ /[^ ]/) {
        is_result = match(line, " " RESULT " ")
        end = is_result ? RSTART + RLENGTH - 1 : length(line) + 1
        piece = substr(line, 1, end)
        if (pgn_has_ended && shape_of(piece) ~ /m/)
            end_pgn()
        keep_line(piece, "moves")
        if (is_result)
            pgn_has_ended = 1
        line = substr(line, end)
    }
}

function end_pgn() {
    read_moves_of(1, lines_count, 0)
    hand_over_trouble()
    if (lines_count || "event" in pgn_tag || has_problem())
        close_lines(1, lines_count)
    forget_lines()
    forget_parentheses()
    split("", pgn_tag)
    pgn_has_ended = 0
}
