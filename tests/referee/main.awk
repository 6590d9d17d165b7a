# Finds out what kind of file SCRATCH/text is, and hands its lines to the part
# that reads that kind. A function's extra parameters are its local variables.

BEGIN {
    TEXT = ENVIRON["SCRATCH"] "/text"
    IS_OTHELLO = ENVIRON["GAME"] == "othello"
    IS_STANDARD = ENVIRON["STANDARD"] != ""
    set_up_verdicts()
    read_file(kind_of_file())
    exit end_verdicts()
}

# Also keeps the --from records that the file mentions.
function kind_of_file(    line, kind) {
    kind = "transcript"
    while ((getline line <TEXT) > 0) {
        if (line ~ /\(; *GM\[/) {
            kind = "ggf"
            break
        }
        if (line ~ /^ *\[[A-Za-z]+ +".*\]/ && kind != "screen")
            break
        if (record_in(line) != "")
            records[++record_count] = record_in(line)
        if (scan_for_board(line) && is_surely_board)
            kind = "screen"
    }
    close(TEXT)
    forget_rows()
    return kind
}

function record_in(line) {
    if (!match(line, /--from[ =]+("[^"]*"|'[^']*'|[^ ]+)/))
        return ""
    line = substr(line, RSTART + 7, RLENGTH - 7)
    gsub(/["']/, "", line)
    return line
}

function read_file(kind,    line) {
    broken_boards = 0
    while ((getline line <TEXT) > 0)
        if (kind == "screen")
            read_screen(line)
        else if (kind == "ggf")
            read_ggf(line)
        else
            read_transcript(line)
    if (kind == "screen")
        end_screen()
    else if (kind == "ggf")
        end_ggf()
    else
        end_transcript()
}
