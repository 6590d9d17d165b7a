# Holds the lines of a transcript or PGN until it is clear where each game ends, and reads a range
# of them into the record. Prose above and below the moves is not read, and is counted.
#
# State:
#   lines_above   lines of prose before the first that is kept
#   lines_unread  those of them that may matter, from with_skipped
#   lines_count   of those that are kept
#   lines_kept    for each of them, from 1 on: its "text", its "number" in the file, its "kind"
#                 (moves, claim, prose, or short for prose that may be a move), the "player" whose
#                 moves it holds, an "aside" that was taken out of it or stood before it, any result
#                 that is "unread" in that, a "move number" that its label had, and the "heading" of
#                 a tag

function forget_lines() {
    lines_count = 0
    split("", lines_kept)
}

function kind_of_line(text) {
    if (text ~ /^ *[0-9]+\. [A-Za-z][0-9]/) # most lines of PGN, which this spares the work
        return "moves"
    if (is_claim(text))
        return "claim"
    if (!is_prose(text) || (IS_STANDARD && text ~ /^ *[*] *$/))
        return "moves"
    return is_as_short_as_moves(text) ? "short" : "prose"
}

# Returns whether it is kept. A very long line comes in parts, and counts once.
function keep_line(text, kind,    is_kept, aside) {
    is_kept = text ~ /[^ \t,;"]/ && (kind != "prose" || lines_count)
    if (is_kept) {
        lines_count++
        lines_kept[lines_count, "number"] = text_line
        set_line(lines_count, text, kind, "")
    } else if (text ~ /[^ \t,;"]/ && lines_kept[0, "number"] != text_line) {
        lines_kept[0, "number"] = text_line
        lines_above++
    }
    if (!is_kept)
        lines_unread = with_skipped(lines_unread, text)
    aside = take_skipped_aside()
    if (aside != "")
        lines_kept[lines_count ? lines_count : 1, "aside"] = aside
    aside = take_unread_aside()
    if (aside != "")
        lines_kept[lines_count ? lines_count : 1, "unread"] = \
            lines_kept[lines_count ? lines_count : 1, "unread"] aside
    return is_kept
}

function set_line(i, text, kind, player) {
    lines_kept[i, "text"] = text
    lines_kept[i, "kind"] = kind
    lines_kept[i, "player"] = player
}

function set_move_number(i, number) {
    lines_kept[i, "move number"] = number
}

function set_heading(i, heading) {
    lines_kept[i, "heading"] = heading
}

function holds_moves_line(i) {
    return lines_kept[i, "kind"] == "moves"
}

# The first line with moves in the range, or the one after the range.
function first_with_moves(first, last) {
    while (first <= last && !holds_moves_line(first))
        first++
    return first
}

# The last line with moves in the range, or the one before the range.
function last_with_moves(first, last) {
    while (last >= first && !holds_moves_line(last))
        last--
    return last
}

function without_first_number(text) {
    return match(text, /[0-9]+/) ? substr(text, RSTART + RLENGTH) : text
}

function without_move_number(text) {
    sub(/^[ \t]*[0-9]+[.:)][ \t]/, "", text)
    return text
}

# Is the line of moves one number, apart from a move number and parentheses?
function is_lone_number(i,    text, word) {
    text = without_move_number(lines_kept[i, "text"])
    gsub(/[()]/, " ", text)
    return holds_moves_line(i) && lines_kept[i, "player"] == "" && split_words(text, word) == 1 &&
        is_number(word[1])
}

# As for the programs, a column and its row may each have a line.
function has_row_below(i, last) {
    return IN_PAIRS && i < last && is_lone_number(i) && is_lone_number(i + 1)
}

# Prose among the moves is read as moves, for the program to refuse.
function read_moves_of(first, last, are_numbered,    i, text, is_joined) {
    start_moves()
    last = last_with_moves(first, last)
    for (i = first_with_moves(first, last); i <= last && moves_stop ~ /^(quit)?$/; i++) {
        text = lines_kept[i, "text"]
        if (lines_kept[i, "kind"] == "claim")
            continue
        if (lines_kept[i, "move number"] != "")
            note_move_number(lines_kept[i, "move number"], game_count, lines_kept[i, "number"])
        is_joined = !are_numbered && has_row_below(i, last)
        if (is_joined)
            text = text " " without_move_number(lines_kept[i + 1, "text"])
        add_words(are_numbered ? without_first_number(text) : text, lines_kept[i, "player"],
                  lines_kept[i, "number"])
        i += is_joined
    }
    set_about("words", moves_stop == "words" && i > last && game_count > 0 ? "last" : "")
}

# Returns how many lines of the range are prose.
function read_lines_beside(first, last,    i, count, counted_line) {
    for (i = first; i <= last; i++) {
        if (lines_kept[i, "kind"] == "short") {
            clear_moves()
            fail_at(lines_kept[i, "number"],
                    in_quotes(trimmed(lines_kept[i, "text"])) " may be a mistyped move")
        }
        if (lines_kept[i, "kind"] == "prose" && lines_kept[i, "number"] != counted_line) {
            counted_line = lines_kept[i, "number"]
            count++
        }
    }
    return count + 0
}

function first_prose(first, last) {
    while (first < last && lines_kept[first, "kind"] != "prose")
        first++
    return lines_kept[first, "text"]
}

# Accounts for all that the range holds besides its moves, and hands the record to the judge.
function close_lines(first, last,    i, start, end, above, below) {
    for (i = first; i <= last; i++) {
        if (lines_kept[i, "kind"] ~ /claim|prose/)
            read_skipped(lines_kept[i, "text"], lines_kept[i, "heading"])
        if (lines_kept[i, "aside"] != "")
            note_skipped(lines_kept[i, "aside"])
        read_kept(lines_kept[i, "unread"])
    }
    start = first_with_moves(first, last)
    above = lines_above + read_lines_beside(first, start - 1)
    end = last_with_moves(start, last)
    below = read_lines_beside(end + 1, last)
    if (above)
        note_skipped(counted(above, "line") " above the moves")
    note_lines_below(below, first_prose(end + 1, last))
    read_kept(lines_unread)
    lines_above = 0
    lines_unread = ""
    forget_last_move()
    judge_game()
}
