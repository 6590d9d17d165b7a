# Tells lines of moves from prose. This file has no state.

BEGIN {
    RESULT = "([0-9][0-9]?[0-9]?-[0-9][0-9]?[0-9]?|1/2(-1/2)?|[*])"
    MONTH = "(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)"
    DATE = "[0-9]+[a-z.]* " MONTH "|[0-9]+[-/.][0-9]+[-/.][0-9]+"
    LONG_NUMBER = "^[a-z]?[1-9][0-9][0-9][0-9]+$" # such as a student's
    STARTS_WITH_SQUARE = "^([0-9]+[.:)]+|pass|pa|--)*[a-z][0-9][0-9]?([^0-9]|$)"
    MOVE_NUMBER = "^[0-9]+[.:)]$"
}

function split_words(line, word) {
    if (tolower(line) ~ /^ *moves *:/)
        sub(/^[^:]*:/, "", line)
    gsub(/[,;"\t]/, " ", line)
    return split(line, word, " ")
}

function is_number(word) {
    return word ~ /^[-+]?[0-9]+$/
}

# Without its plus sign and its leading zeros. Any other word stays as it is.
function plain_number(word) {
    if (is_number(word) && word !~ /^-0*[1-9]/)
        sub(/^[-+]?0*/, "", word)
    return word == "" ? "0" : word
}

# Could each of its digits be a column or a row?
function runs_together(word) {
    return !IS_STANDARD && SIZE <= 10 && length(word) >= 4 && word ~ "^[0-" (SIZE - 1) "]+$"
}

function shape_of_number(word, shape) {
    if (is_number(word) && word + 0 < SIZE && !IS_STANDARD)
        return "m"
    return shape == "" ? "n" : ""
}

# The shape is that of the words before it.
function shape_of_word(word, shape) {
    if (word ~ LONG_NUMBER)
        return "w"
    if (word ~ STARTS_WITH_SQUARE)
        return substr("mmm", 1, gsub(/[a-z][0-9]/, "", word))
    if (word ~ MOVE_NUMBER || (is_number(word) && (asides_is_pgn || !IS_STANDARD)))
        return shape_of_number(word, shape)
    if ((word ~ COMMAND && shape !~ /w/) || (IS_STANDARD && word ~ /^(pass|pa)+$/))
        return "e"
    if (word ~ /[a-z\177][a-z\177]/)
        return "w"
    return word ~ /[0-9]/ ? "e" : ""
}

# An m for each move, an n for a first number that is no move, a w for a word, a date or a long
# number, and an e for any other entry.
function shape_of(line,    word, count, i, shape) {
    line = folded(line)
    gsub(/1\/2-1\/2/, "0-0", line) # a result, and no date
    gsub(DATE, "day", line)
    count = split_words(line, word)
    for (i = 1; i <= count; i++)
        shape = shape shape_of_word(word[i], shape)
    return shape
}

# A line is prose if it has a word, and does not start with a move or a move number, end with two
# moves, or have three in a row. So is a line of nothing but signs and single letters.
function is_prose(line,    shape) {
    shape = shape_of(line)
    if (shape ~ /w/)
        return shape !~ /^[mn]|mm$|mmm/
    return shape == ""
}

# Is each word as short as a move, or as half a move in the assignment's Othello?
function is_as_short_as_moves(line,    word, count, i) {
    if (folded(line) !~ /[a-z0-9\177]/)
        return 0
    gsub(LATER_BYTE, "", line)
    count = split_words(line, word)
    for (i = 1; i <= count; i++)
        if (length(word[i]) > (IS_STANDARD ? 1 + length(SIZE "") : length(SIZE - 1 "")))
            return 0
    return 1
}
