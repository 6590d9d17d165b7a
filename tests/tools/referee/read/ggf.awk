# Reads the Generic Game Format: (;GM[Othello]BO[8 ... *]B[d3//0.01]W[PA]...;)
# A record is a row of properties NAME[VALUE].
#
# State:
#   ggf_value  of this record's properties, by name

BEGIN {
    rewind()
    while (text_rest != "") {
        skip_text("before")
        take(1)
        skip_space()
        if (text_rest ~ /^;[ \t]*([a-z]+[ \t]*[[\n]|\n)/)
            read_ggf_record()
    }
    end_file()
}

# The place is before or after the record.
function skip_text(place,    text) {
    text = take_until("[(]")
    if (text !~ /[^ \t\n0-9)]/ || (place == "before" && text_rest == ""))
        return
    note_skipped("text " place " the record")
    gsub(/\n/, " ", text)
    read_skipped(text, "")
}

function skip_space() {
    while (text_rest ~ /^[ \t\n]/)
        take_match("^[ \t\n]+")
}

function read_ggf_record(    first_line) {
    first_line = text_line
    split("", ggf_value)
    while (text_rest != "" && text_rest !~ /^[()]/) {
        if (take_match("^;") == "")
            read_property()
        skip_space()
    }
    if (text_rest !~ /^\)/)
        fail_at(first_line, "the record is never closed")
    read_margin(ggf_value["re"], number_in(ggf_value["re"]))
    take(1)
    skip_text("after")
    judge_game()
}

# Without its white space. A backslash keeps a ] from ending it.
function take_value(    value) {
    do {
        take(1)
        value = take_until("[]]")
    } while (text_rest != "" && value ~ /[^\\](\\\\)*\\$/)
    take(1)
    gsub(/[ \t\n]/, "", value)
    return value
}

function read_property(    name) {
    name = take_match("^[a-z]+")
    if (name != "")
        skip_space()
    if (name != "" && text_rest ~ /^\[/) {
        apply_property(tolower(name), tolower(take_value()))
        return
    }
    name = name take(1)
    name = name take_until("[ \t\n()]")
    fail_at(text_line, "\"" shortened(name, 20) "\" is not a property")
}

function number_in(value) {
    return match(value, /^[-+]?[0-9.]+/) ? substr(value, 1, RLENGTH) + 0 : 0
}

function apply_property(name, value) {
    ggf_value[name] = value
    if (name == "b" || name == "w")
        read_ggf_move(value, name == "b" ? "x" : "o")
    else if (name == "gm" && (value !~ /othello|reversi/ || !IS_OTHELLO))
        fail_with_place("is a record of another game", text_line)
    else if (name == "ty" && value ~ /a/)
        fail_with_place("is a game in which the fewest pieces win", text_line)
    else if (name == "bo")
        check_setup(number_in(value), value)
}

# RE is Black's margin. It is not that of the board with komi, or where a letter after a colon tells
# of a resignation (r), the time (t), an agreement (s) or an adjournment (l).
function read_margin(value, margin) {
    if (value ~ /^\??$/)
        return
    if (value ~ /:[rtsl]$/ || number_in(ggf_value["km"]) != 0)
        add_claim(value, "unread", "RE[" value "]")
    else if (value !~ /^[-+]?[0-9]+(\.0*)?$/)
        fail_at(text_line, "the result is not a whole number")
    else if (margin == 0)
        read_claim("a tie", "")
    else
        read_claim(margin > 0 ? "X wins by " margin : "O wins by " (0 - margin), "")
}

# The size, the squares and who starts. * is black, which is X here.
function check_setup(size, value) {
    gsub(/[0-9]/, "", value)
    gsub(/-/, ".", value)
    gsub(/\*/, "x", value)
    if (size != SIZE)
        fail_with_place("is a game of another size, " size " by " size, text_line)
    if (IS_STANDARD)
        set_about("start", value)
    set_about("start_line", text_line)
}

# The player's own rating of the move and the time taken follow after slashes.
function read_ggf_move(value, side) {
    sub(/\/.*/, "", value)
    if (value ~ /^(pa|pass)$/)
        add_pass(side, text_line)
    else if (value ~ /^[a-z][0-9]+$/)
        add_move(value, side, text_line)
    else
        fail_with_place("move " (game_count + 1) ": the record names no square", text_line)
}
