# Takes the tags, comments and variations out of a transcript, and tells from
# the tags where one game of a PGN file ends and the next begins.

function read_transcript(line) {
    line = tolower(line)
    if (record_in(line) != "")
        line = record_in(line)
    if (!has_moves)
        sub(/^"?#"?[,;\t]/, "no,", line) # a sheet's heading, and no comment
    if (is_tagged && line ~ /^%/)
        return
    if (has_result && !in_comment && line ~ /^ *1\.([^.]|$)/)
        end_transcript()
    line = without_brackets(line)
    if (!IS_STANDARD && !variation_depth)
        depth = 0
    keep_line(line)
}

function keep_line(line) {
    if (line !~ /[^ \t,;"]/)
        return
    lines[++line_total] = line
    if (!has_moves)
        has_moves = !is_prose(line)
    if (has_moves && line ~ /(^| )([0-9]+-[0-9]+|1\/2-1\/2|\*) *$/)
        has_result = 1
}

function end_transcript() {
    if (in_comment || variation_depth)
        problem = "a " (in_comment ? "comment" : "variation") " is never closed"
    if (has_moves || "event" in tags || problem != "") {
        read_lines()
        end_game()
    }
    split("", tags)
    line_total = has_moves = has_result = in_comment = variation_depth = depth = 0
}

function without_brackets(line,    before, mark) {
    kept = ""
    while (match(line, /[[{}()#;]/)) {
        before = substr(line, 1, RSTART - 1)
        mark = substr(line, RSTART, 1)
        line = substr(line, RSTART + 1)
        keep_text(before)
        if (in_comment)
            in_comment = mark != "}"
        else if (mark == "#" || (mark == ";" && is_tagged && kept ~ /(^| )$/))
            return kept
        else if (mark == "[" && line ~ /^[a-z][a-z]/)
            line = after_tag(line)
        else
            read_mark(mark)
    }
    keep_text(line)
    return kept
}

# In PGN all parentheses hold a variation; elsewhere only around a move number.
function keep_text(text) {
    if (in_comment || variation_depth)
        return
    if (depth > 0 && follows_bare_move && (IS_STANDARD || !IS_OTHELLO) && (is_tagged || text ~ /(^| )[0-9]+[.:]/)) {
        variation_depth = depth
        note_skipped("a variation")
    } else {
        kept = kept text
        if (text ~ /[a-z][0-9]/ || (!IS_OTHELLO && text ~ /[0-9]/))
            follows_bare_move = depth == 0
    }
}

function read_mark(mark) {
    if (mark == "{") {
        in_comment = 1
    } else if (mark == "(" && (IS_OTHELLO || is_tagged)) {
        depth++
    } else if (mark == ")" && depth > 0) {
        if (depth-- == variation_depth)
            variation_depth = 0
    } else {
        keep_text(mark)
        return
    }
    kept = kept " "
}

# Returns the rest of the line. A tag that comes again belongs to the next game.
function after_tag(line,    name) {
    name = line
    sub(/[^a-z].*/, "", name)
    if (name in tags || ((has_moves || kept ~ /[0-9]/) && name == "event") ||
        (has_result && name != "result")) {
        keep_line(kept)
        kept = ""
        end_transcript()
    }
    tags[name] = 1
    if (line ~ /^[a-z]+ +"/)
        is_tagged = 1
    if (name == "fen" && !is_usual_start(line))
        problem = "starts from another position"
    kept = kept " "
    if (match(line, /^([^]"]|"([^"\\]|\\.)*")*\]/) || match(line, /"\]/))
        return substr(line, RSTART + RLENGTH)
    return ""
}

# Programs write a position in many ways. This is the one with - for empty.
function is_usual_start(tag,    usual) {
    usual = tolower(START) "x"
    sub(/^[^"]*"/, "", tag)
    gsub(/[ \/]/, "", tag)
    gsub(/-/, ".", tag)
    return index(tag, usual) == 1
}
