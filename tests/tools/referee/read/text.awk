# Hands out the text in pieces, so that time grows only with the file. What is taken is as it was
# written. Grammars look at it folded: in lower case, and with FOREIGN for each byte beyond ASCII.
#
# In all these files, a function's parameters after the wide gap are its own variables.
#
# State:
#   text_rest           up next, folded: the rest of the line with its end, or at least PIECE
#                       bytes of it, or "" at the end of the file
#   text_written        the same as written
#   text_line           the number of the line that was taken from last
#   text_is_line_start  is text_rest a whole line?

BEGIN {
    TEXT = ENVIRON["SCRATCH"] "/text"
    PIECE = 1000
    LONGEST = 100000 # bytes of one line or field that are kept
    FOREIGN = "\177"
    BEYOND_ASCII = byte_range(128, 255)
    LATER_BYTE = byte_range(128, 191) # of a character in UTF-8
    CHARACTER = "^(" byte(194) byte_range(160, 191) "|" byte_range(195, 223) LATER_BYTE "|" \
        byte_range(224, 239) LATER_BYTE LATER_BYTE "|" \
        byte_range(240, 244) LATER_BYTE LATER_BYTE LATER_BYTE ")"
    CURLY_QUOTE = byte(226) byte(128) byte_range(156, 158)
}

function byte(number) {
    return sprintf("%c", number)
}

function byte_range(first, last) {
    return "[" byte(first) "-" byte(last) "]"
}

# The result is as long as the text, so a place in one is that place in the other.
function folded(text) {
    text = tolower(text)
    gsub(BEYOND_ASCII, FOREIGN, text)
    return text
}

function trimmed(text) {
    sub(/^[ \t\n]+/, "", text)
    sub(/[ \t\n]+$/, "", text)
    return text
}

# At most so many bytes, and no half of a character.
function shortened(text, most) {
    while (most > 0 && substr(text, most + 1, 1) ~ LATER_BYTE)
        most--
    return substr(text, 1, most)
}

# With ? for each control character, and for each byte that is not UTF-8.
function printable(text,    done) {
    while (match(text, /[^ -~]/)) {
        done = done substr(text, 1, RSTART - 1)
        text = substr(text, RSTART)
        if (match(text, CHARACTER)) {
            done = done substr(text, 1, RLENGTH)
            text = substr(text, RLENGTH + 1)
        } else {
            done = done "?"
            text = substr(text, 2)
        }
    }
    return done text
}

function counted(count, noun) {
    return (count + 0) " " noun (count == 1 ? "" : "s")
}

# decode.sh ends a line in CR LF, and folds a long one with a bare LF.
function fill_rest(    piece) {
    while (length(text_rest) < PIECE && !index(text_rest, "\n") && (getline piece <TEXT) > 0) {
        sub(/\r$/, "\n", piece)
        text_written = text_written piece
        text_rest = text_rest folded(piece)
    }
}

function rewind() {
    close(TEXT)
    text_rest = ""
    text_written = ""
    text_line = 0
    text_is_line_start = 1
    fill_rest()
}

function take(count,    taken) {
    taken = substr(text_written, 1, count)
    if (taken == "")
        return ""
    if (text_is_line_start)
        text_line++
    text_rest = substr(text_rest, count + 1)
    text_written = substr(text_written, count + 1)
    text_is_line_start = text_rest == "" && taken ~ /\n/
    fill_rest()
    return taken
}

# Takes what the pattern matches at the start of the rest, which may be nothing.
function take_match(pattern) {
    return match(text_rest, pattern) ? take(RLENGTH) : ""
}

# Stops before a character that matches. It returns no more than about LONGEST.
function take_until(pattern,    text, piece) {
    while (text_rest != "") {
        if (match(text_rest, pattern))
            return text take(RSTART - 1)
        piece = take(length(text_rest))
        if (length(text) < LONGEST)
            text = text piece
    }
    return text
}

function take_line(    line) {
    line = take_until("\n")
    take(1)
    return line
}

# The number of the line that the next byte stands in.
function next_line_number() {
    return text_is_line_start ? text_line + 1 : text_line
}
