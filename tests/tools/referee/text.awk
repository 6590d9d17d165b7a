# Hands out the text in pieces, so that time grows only with the file. "rest" is what is up next: the
# rest of the line with its end, or at least 1,000 characters of it, or "" at the end of the file.
# line_number is that of the character taken last. A function's extra parameters are its own variables.

BEGIN { TEXT = ENVIRON["SCRATCH"] "/text"; LONGEST = 100000 }

function rewind() {
    close(TEXT)
    rest = "\n"
    take(1)
    line_number = 0
}

function take(count,    taken, piece) {
    if ((taken = substr(rest, 1, count)) == "") return ""
    line_number += is_line_start
    rest = substr(rest, count + 1)
    is_line_start = rest == "" && taken ~ /\n/
    while (length(rest) < 1000 && !index(rest, "\n") && (getline piece <TEXT) > 0)
        rest = rest (sub(/\r$/, "", piece) ? piece "\n" : piece)
    return taken
}

# Stops before a character that matches. It returns no more than about LONGEST.
function take_until(pattern,    text) {
    while (rest != "" && !match(rest, pattern))
        if (length(text) < LONGEST) text = text take(length(rest))
        else take(length(rest))
    return text take(RSTART - 1)
}

function take_line(    line) {
    line = take_until("\n")
    take(1)
    return line
}
