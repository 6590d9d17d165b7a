# Holds the lines of a transcript or PGN until it is clear where each game ends, and reads a range
# of them into the record. Prose above and below the moves is skipped, and counted.
#
# State:
#   lines_above          lines of prose before the first that is kept
#   lines_count          of those that are kept
#   lines_text           each of them, from 1 on
#   lines_number         its line in the file
#   lines_holds_moves    or else it is prose
#   lines_side           whose moves it holds, or ""
#   lines_has_variation  was one taken out of it?
#   lines_closing_words  have words followed the last move, on its line?

function forget_lines() {
    lines_count = 0
    split("", lines_has_variation)
}

function forget_lines_above() {
    lines_above = 0
}

# Returns whether it is kept.
function keep_line(text, has_moves,    is_kept) {
    is_kept = text ~ /[^ \t,;"]/ && (has_moves || lines_count)
    if (is_kept) {
        lines_count++
        lines_number[lines_count] = text_line
        set_line(lines_count, text, has_moves, "")
    } else if (text ~ /[^ \t,;"]/) {
        lines_above++
    }
    if (has_skipped_variation())
        lines_has_variation[lines_count ? lines_count : 1] = 1
    return is_kept
}

function set_line(i, text, has_moves, side) {
    lines_text[i] = text
    lines_holds_moves[i] = has_moves
    lines_side[i] = side
}

# The last line with moves in the range, or the one before the range.
function last_with_moves(first, last) {
    while (last >= first && !lines_holds_moves[last])
        last--
    return last
}

function without_first_number(text) {
    return match(text, /[0-9]+/) ? substr(text, RSTART + RLENGTH) : text
}

# Words such as "X wins" may follow the last move of a finished game on its line.
function drop_closing_words() {
    keep_moves(game_count - 1)
    lines_closing_words = is_whole_game()
    if (!lines_closing_words)
        keep_moves(game_count + 1)
}

function read_lines(first, last, are_numbered,    i, text) {
    start_moves()
    lines_closing_words = 0
    last = last_with_moves(first, last)
    for (i = first; i <= last && moves_stop == ""; i++) {
        text = are_numbered ? without_first_number(lines_text[i]) : lines_text[i]
        add_words(text, lines_side[i], lines_number[i])
    }
    if (moves_stop == "words" && i > last && game_count > 0)
        drop_closing_words()
}

# So many lines of the range stand above its moves.
function judge_lines(first, last, above,    i, below) {
    for (i = first; i <= last; i++)
        if (i in lines_has_variation)
            note_skipped("a variation")
    above += lines_above
    below = last - last_with_moves(first, last)
    if (above)
        note_skipped(counted(above, "line") " above the moves")
    if (below)
        note_skipped(counted(below, "line") " below the moves")
    if (lines_closing_words)
        note_skipped("words after the last move")
    forget_lines_above()
    forget_last_move()
    judge_game()
}
