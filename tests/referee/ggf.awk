# Reads the Generic Game Format: (;GM[Othello]BO[8 ... *]B[d3//0.01]W[PA]...;)
# A record is a row of fields NAME[VALUE], and may run over several lines.

function read_ggf(line,    field, count, i) {
    count = split(open_field line " ", field, "]")
    for (i = 1; i < count; i++)
        read_field(field[i])
    open_field = length(field[count]) < 5000 ? field[count] : ""
}

function end_ggf() {
    if (in_record)
        end_game()
}

function read_field(field,    name, value) {
    name = substr(field, 1, index(field, "[") - 1)
    value = substr(field, length(name) + 2)
    if (name ~ /\(;/) {
        end_ggf()
        in_record = 1
    }
    sub(/ +$/, "", name)
    sub(/^.*[^A-Z]/, "", name)
    if (!in_record || problem != "")
        return
    if (name == "GM" && (tolower(value) !~ /othello|reversi/ || !IS_OTHELLO))
        problem = "is a record of another game"
    else if (name == "TY" && value ~ /a/)
        problem = "is a game in which the fewest pieces win"
    else if (name == "BO")
        check_setup(value)
    else if (name == "B" || name == "W")
        add_ggf_move(tolower(value))
}

# The size, the squares and who starts. * is black, which is X here.
function check_setup(value,    size) {
    size = value + 0
    gsub(/[0-9 \t]/, "", value)
    gsub(/-/, ".", value)
    gsub(/\*/, "X", value)
    if (size != SIZE)
        problem = "is a game of another size, " size " by " size
    else if (IS_STANDARD && toupper(value) != START "X")
        problem = "starts from another position"
}

# The player's own rating of the move and the time taken follow after slashes.
function add_ggf_move(value) {
    sub(/\/.*/, "", value)
    gsub(/ /, "", value)
    if (value == "pa" || value == "pass" || move_count > length(START))
        return
    if (value ~ /^[a-z][0-9]+$/)
        move[++move_count] = substr(value, 1, 60)
    else
        problem = "move " (move_count + 1) ": the record names no square"
}
