# Reads the Generic Game Format: (;GM[Othello]BO[8 ... *]B[d3//0.01]W[PA]...;)
# A record is a row of properties NAME[VALUE]. What lies between records is skipped.

BEGIN {
    START = ask(0) "x"
    for (rewind(); take_until("[(]") take(1) != "";)
        if (skip_space() && rest ~ /^;[ \t]*([a-z]+[ \t]*[[\n]|\n)/) read_record(line_number)
    end_file()
}

function skip_space() {
    while (match(rest, /^[ \t\n]+/)) take(RLENGTH)
    return rest != ""
}

# With komi, the result is not that of the board.
function read_record(first_line,    name) {
    for (komi = 0; skip_space() && rest !~ /^[()]/;)
        if (rest ~ /^;/) take(1)
        else if ((name = take(match(rest, /[^a-z]/) - 1)) != "" && skip_space() && rest ~ /^\[/) read_property(name)
        else fail("\"" substr(name take(1) take_until("[ \t\n()]"), 1, 20) "\" is not a property")
    if (rest !~ /^\)/) fail("the record is never closed", first_line)
    if (komi) claim_count = 0
    end_game()
}

# RE is Black's margin. After a colon it tells of a resignation, a time loss or an agreement.
function read_property(name,    value, number) {
    while (take(1) != "" && (value = take_until("[]]")) ~ /[^\\](\\\\)*\\$/) continue # an escaped ]
    take(1)
    gsub(/[ \t\n]/, "", value)
    number = match(value, /^[-+]?[0-9.]+/) ? substr(value, 1, RLENGTH) + 0 : 0
    if (name == "gm" && (value !~ /othello|reversi/ || !IS_OTHELLO)) fail("is a record of another game", -1)
    else if (name == "ty" && value ~ /a/) fail("is a game in which the fewest pieces win", -1)
    else if (name == "bo") check_setup(number, value)
    else if (name == "b" || name == "w") read_move(value, name == "b" ? "x" : "o")
    else if (name == "km") komi = number
    else if (name == "re" && value ~ /^[-+]?[0-9]+(\.[0-9]*)?$/)
        claim(number ? "that X " (number > 0 ? "won by " number : "lost by " (0 - number)) : "a tie", "by:" number)
    else if (name == "re" && value !~ /^\??$|:[rts]$/) fail("the result is not a number")
}

# The size, the squares and who starts. * is black, which is X here.
function check_setup(size, value) {
    gsub(/[0-9]/, "", value)
    gsub(/-/, ".", value)
    gsub(/\*/, "x", value)
    if (size != SIZE) fail("is a game of another size, " size " by " size, -1)
    if (IS_STANDARD && value != START) fail("starts from another position", -1)
}

# The player's own rating of the move and the time taken follow after slashes.
function read_move(value, side) {
    sub(/\/.*/, "", value)
    if (value ~ /^(pa|pass|[a-z][0-9]+)$/) add_move(value == "pa" ? "pass" : value, side)
    else fail("move " (move_count + 1) ": the record names no square", -1)
}
