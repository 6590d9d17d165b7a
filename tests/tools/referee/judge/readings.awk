# Chooses among the ways to read the lines of a transcript, where only the rules can tell: as one
# game or as a game to a line, and with a first column of moves or of move numbers. This file has no
# state.

# Do the lines start with 1, 2, 3 or with 0, 1, 2, and does a move follow?
function counts_up(first, last,    i, word, start, has_more) {
    first = first_with_moves(first, last)
    last = last_with_moves(first, last)
    for (i = first; i <= last; i++) {
        if (split_words(lines_kept[i, "text"], word) > 1)
            has_more = 1
        if (i == first)
            start = word[1] + 0
        if (labels_of[i, "name"] != "" || !is_number(word[1]))
            return 0
        if (start > 1 || word[1] + 0 != start + i - first)
            return 0
    }
    return has_more && (last > first || IS_OTHELLO)
}

function read_as(first, last, are_numbered) {
    start_game()
    read_moves_of(first, last, are_numbered)
}

function is_legal_as(first, last, are_numbered) {
    read_as(first, last, are_numbered)
    settle_record()
    return are_moves_legal()
}

function read_with_numbers(first, last,    is_plain, is_numbered) {
    first = first_with_moves(first, last)
    is_plain = is_legal_as(first, last, 0)
    if (is_plain && first == last_with_moves(first, last))
        return
    is_numbered = is_legal_as(first, last, 1)
    if (is_plain && is_numbered) {
        clear_moves()
        fail_with_place("the first column could be move numbers or moves; add a heading such as " \
                        "move,column", lines_kept[first, "number"])
    } else if (is_plain || (!is_numbered && moves_stop != "" && game_count == 1)) {
        read_as(first, last, 0)
    }
}

function is_whole_line(i) {
    if (!holds_moves_line(i))
        return 0
    read_as(i, i, 0)
    if (game_count < (SIZE > 3 ? 3 : 1))
        return 0
    settle_record()
    return is_whole_game()
}

# Are the lines no one game, while one of them is a whole game? A slip of the pen in the first
# line leaves it open whether they are one, so then it takes two whole games.
function has_game_per_line(    first, last, i, needed) {
    first = first_with_moves(1, lines_count)
    last = last_with_moves(1, lines_count)
    if (first >= last || is_legal_as(first, last, 0))
        return 0
    if (counts_up(first, last) && is_legal_as(first, last, 1))
        return 0
    needed = is_whole_line(first) || moves_stop == "" ? 1 : 2
    for (i = first; i <= last && needed; i++)
        if (is_whole_line(i))
            needed--
    return !needed
}

function judge_range(first, last, is_record, is_beside_record,    start) {
    start = first_with_moves(first, last)
    if (!is_record && counts_up(first, last))
        read_with_numbers(first, last)
    else
        read_as(first, last, 0)
    if (is_beside_record)
        set_about("doubt", "line " lines_kept[start, "number"] \
                  ": moves beside a --from could be part of its game, or another one")
    if (last == lines_count)
        hand_over_trouble()
    if (start <= last && labels_of[start, "kind"] == "game") {
        set_label(labels_of[start, "name"])
        read_claim(labels_of[start, "name"], "")
    }
    if (start <= last || has_problem())
        close_lines(first, last)
}

function starts_game(i, start, is_per_line) {
    if (labels_of[i, "kind"] == "game")
        return labels_of[i, "name"] "" != labels_of[start, "name"] "" || is_per_line
    return is_per_line && holds_moves_line(i) && shape_of(lines_kept[i, "text"]) ~ /m/
}

# The lines that lines.awk holds may be a --from record, or stand in a file that has one.
function judge_lines(is_record, has_record,    first, start, is_per_line, i) {
    is_per_line = has_game_per_line()
    first = 1
    start = first_with_moves(1, lines_count)
    for (i = start + 1; i <= lines_count; i++) {
        if (starts_game(i, start, is_per_line)) {
            judge_range(first, i - 1, is_record, has_record && !is_record)
            first = i
            start = i
        }
    }
    judge_range(first, lines_count, is_record, has_record && !is_record)
}
