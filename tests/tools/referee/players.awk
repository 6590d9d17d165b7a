# Tells whose move a name stands for, in a column of players or in labels. The names are sides
# only if all of them are, and of one pair. Otherwise whoever starts is X.
#
# State:
#   players_pair    that all names so far belong to; "" before the first, and "none" for other names
#   players_first   the name that has started this game
#   players_second  the other one

BEGIN {
    SIDE = "(x|o|black|white)"
    SIDE_NAME = "^(player )?(x|o|b|w|black|white)('?s)?( (to )?(moves?|plays?|turn))?$"
}

# The word of the name that names a side, as in "Player X" and "Ann (X)", or "".
function side_word(name) {
    name = tolower(trimmed(name))
    if (match(name, "[(]" SIDE "[)]"))
        return substr(name, RSTART + 1, RLENGTH - 2)
    if (name !~ SIDE_NAME)
        return ""
    sub(/^player /, "", name)
    match(name, /^(black|white|[xobw])/)
    return substr(name, 1, RLENGTH)
}

function side_named(name,    word) {
    word = side_word(name)
    if (word == "")
        return ""
    return word ~ /^[xb]/ ? "x" : "o"
}

function forget_names() {
    players_pair = ""
}

function meet_name(name,    word, pair) {
    word = side_word(name)
    pair = word ~ /^[xo]$/ ? "tokens" : "colors"
    if (word == "" || (players_pair != "" && players_pair != pair))
        players_pair = "none"
    else
        players_pair = pair
}

function forget_who_started() {
    players_first = ""
    players_second = ""
}

# All names must have been met. Returns "" for a third player. The "" keeps 1 and 01 apart.
function side_of(name) {
    if (players_pair != "none")
        return side_named(name)
    if (players_first == "")
        players_first = name
    if (name "" == players_first "")
        return "x"
    if (players_second == "")
        players_second = name
    return name "" == players_second "" ? "o" : ""
}
