# The names of the two sides. This file has no state.

BEGIN {
    SIDE = "(x|o|black|white)"
}

# The word of the name that names a side, as in "Player X" and "Ann (X)", or "".
function side_word(name) {
    name = tolower(trimmed(name))
    if (match(name, "[(]" SIDE "[)]"))
        return substr(name, RSTART + 1, RLENGTH - 2)
    if (name !~ /^(player )?(x|o|b|w|black|white)('?s)?( (to )?(moves?|plays?|turn))?$/)
        return ""
    sub(/^player /, "", name)
    match(name, /^(black|white|[xobw])/)
    return substr(name, 1, RLENGTH)
}

# x, o or "".
function side_named(name,    word) {
    word = side_word(name)
    if (word == "")
        return ""
    return word ~ /^[xb]/ ? "x" : "o"
}
