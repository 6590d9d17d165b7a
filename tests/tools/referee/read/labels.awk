# Reads the labels of a transcript: what stands before a colon, with moves after it. A label names
# a side, a player or a game, or only numbers the move. One such as "Lab: 6" is part of a title.
#
# State:
#   labels_of  for each line of lines.awk: its "name" or "", the "moves" that follow it, and its
#              "kind": side, game, doubtful where a name has one move after it, or ""

BEGIN {
    GAME_TITLE = "^[-=#* \t]*(game|match) *(#|no[.]? *)?[0-9]+"
    NEUTRAL_LABEL = "^((your )?(moves?|column|turn|round|ply)( *#?[0-9]+)?|type a number .*)$"
    NEXT_SIDE_LABEL = "[ ,;\t](x|o|black|white) *:"
}

# Where the label's colon is, or 0. A move number has no letter, and a time has a digit on each
# side.
function end_of_label(line,    colon, label, shape) {
    colon = index(line, ":")
    label = folded(substr(line, 1, colon - 1))
    if (label !~ /[a-z\177]/ || shape_of(label) ~ /^n?m/)
        return 0
    if (substr(line, colon - 1, 3) ~ /[0-9]:[0-9]/)
        return 0
    shape = shape_of(without_period(substr(line, colon + 1)))
    return shape ~ /^n?m|^n$/ || (shape ~ /^e/ && side_word(label) != "") ? colon : 0
}

# A last "2." is a move number only where the line has others, or where no move is a number.
function without_period(line,    has_move, is_numbered) {
    if (line !~ /[0-9]\.[ \t]*$/ || (IS_STANDARD && line ~ /(^|[ \t])[0-9]+\.[ \t]*$/))
        return line
    has_move = line ~ /[^ \t] *[ ,;\t:] *[^ ]|[A-Za-z][0-9]\./
    is_numbered = line ~ /^ *[0-9]+\. .* [0-9]+\. *$/
    if (has_move && !is_numbered)
        sub(/\.[ \t]*$/, "", line)
    return line
}

function kind_of_label(label, moves) {
    if (tolower(label) ~ NEUTRAL_LABEL || tolower(label) ~ GAME_TITLE "$")
        return ""
    if (gsub(/m/, "", moves) <= (IN_PAIRS ? 2 : 1))
        return side_word(label) ~ "^" SIDE "$" ? "side" : "doubtful"
    return side_word(label) ~ "^" SIDE "$" ? "side" : "game"
}

function note_label(name, kind, moves) {
    labels_of[lines_count, "name"] = name
    labels_of[lines_count, "kind"] = kind
    labels_of[lines_count, "moves"] = moves
}

# The 3 of "3. X" or "Move 3", or else "".
function number_in_label(label) {
    if (tolower(label) !~ /^([0-9]+[.)]|(move|turn|round|ply) *#?[0-9]+$)/)
        return ""
    sub(/^[^0-9]*/, "", label)
    return label + 0
}

# One line may hold both sides' labels, as in "1. X: 3, O: 4".
function keep_labeled_line(line,    colon, label, moves, kind, rest, number) {
    colon = is_claim(line) ? 0 : end_of_label(line)
    if (!colon) {
        line = without_period(line)
        keep_plain_line(line, kind_of_line(line))
        return
    }
    label = trimmed(substr(line, 1, colon - 1))
    number = number_in_label(label)
    sub(/^[0-9]+[.)] */, "", label)
    moves = substr(line, colon + 1)
    if (side_word(label) != "" && match(tolower(moves), NEXT_SIDE_LABEL)) {
        rest = substr(moves, RSTART + 1)
        moves = substr(moves, 1, RSTART)
    }
    sub(/\.[ \t]*$/, "", moves)
    kind = kind_of_label(label, shape_of(moves))
    keep_line(kind == "doubtful" ? line : moves, "moves")
    note_label(kind == "" ? "" : label, kind, moves)
    if (kind != "game")
        set_move_number(lines_count, number)
    if (rest != "")
        keep_labeled_line(rest)
}

# Doubtful labels are players from the first one that comes again, or if there is nothing but two of
# them. Returns that line, or one beyond the last.
function first_players_line(    i, times, doubtful, others) {
    for (i = 1; i <= lines_count; i++) {
        if (labels_of[i, "kind"] == "doubtful") {
            times[labels_of[i, "name"]]++
            doubtful++
        } else if (holds_moves_line(i)) {
            others++
        }
    }
    for (i = 1; i <= lines_count; i++)
        if (labels_of[i, "kind"] == "doubtful")
            if (times[labels_of[i, "name"]] > 1 || (doubtful > 1 && !others))
                return i
    return lines_count + 1
}

# Gives the lines their players, and turns the labels of a title back into prose.
function settle_labels(    first, i) {
    first = first_players_line()
    for (i = 1; i <= lines_count; i++) {
        if (labels_of[i, "kind"] == "doubtful" && i < first)
            set_line(i, lines_kept[i, "text"], "prose", "")
        else if (labels_of[i, "kind"] ~ /side|doubtful/)
            set_line(i, labels_of[i, "moves"], "moves", labels_of[i, "name"])
    }
}

function keep_plain_line(text, kind) {
    if (keep_line(text, kind))
        note_label("", "", text)
}

function keep_tag(value, heading) {
    keep_plain_line(value, "claim")
    if (value ~ /[^ \t,;"]/)
        set_heading(lines_count, heading)
}
