# Reads PGN's import format. A game is tags and then moves, and ends at its result or where tags follow.

BEGIN {
    for (rewind(); rest != "";)
        if (is_line_start && rest ~ /^[%;]/ && (current = take_line()) != "") keep_line(is_pgn ? "" : current, 0)
        else if (is_at_tag()) read_tag(take_tag())
        else read_movetext(take_words("\n"))
    end_pgn()
    end_file()
}

# Tags may repeat, but Event comes first, so another event is another game. A Result may come last.
function read_tag(name,    is_new_event) {
    is_new_event = name == "event" && name in tags && (tags[name] != tag_value || line_number > tag_line + 1)
    if (line_count ? name != "result" || name in tags : is_new_event) end_pgn()
    tag_line = line_number
    tags[name] = tag_value
    if (name == "result") claim_result(tag_value)
    gsub(/-/, ".", tag_value)
    gsub(/\//, "", tag_value)
    if (name == "fen" && index(tag_value, ask(0) "x") != 1) fail("starts from another position", -1)
}

function read_movetext(line,    end) {
    if (is_prose(line)) return keep_line(line, 0)
    gsub(/\$[0-9]+|[!?\t]+/, " ", line)
    for (line = " " line " "; line ~ /[^ ]/; line = substr(line, end)) {
        end = match(line, " " RESULT " ") ? RSTART + RLENGTH - 1 : length(line) + 1
        if (has_ended && shape_of(substr(line, 1, end)) ~ /m/) end_pgn()
        keep_line(substr(line, 1, end), 1)
        has_ended = has_ended || end <= length(line)
    }
}

function end_pgn() {
    read_lines(0)
    if (line_count || "event" in tags || problem != "") end_lines()
    split("", tags)
    has_ended = variation = depth = 0
}
