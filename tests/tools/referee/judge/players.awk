# Tells whose move a name stands for. The names of a game are sides only if all of them are, and of
# one pair. Otherwise whoever starts is X.
#
# State:
#   players_side  by name: x or o

function are_names_sides(    name, word, pairs) {
    for (name in players_side) {
        word = side_word(name)
        if (word == "")
            return 0
        pairs[word ~ /^[xo]$/ ? "tokens" : "colors"] = 1
    }
    return !("tokens" in pairs && "colors" in pairs)
}

# The moves from that turn on cannot be given a side.
function fail_at_turn(i, cause) {
    keep_moves(game_turn[i, "number"] - 1)
    fail_at(game_turn[i, "line"], cause)
}

function give_sides_by_order(    i, name, side, sides) {
    for (i = 1; i <= game_turns; i++) {
        name = game_turn[i, "player"]
        if (name == "" || players_side[name] != "")
            continue
        side = substr("xo", ++sides, 1)
        if (side == "") {
            fail_at_turn(i, in_quotes(name) " is a third player")
        } else if (side_word(name) ~ "^" SIDE "$" && side_named(name) != side) {
            fail_at_turn(i, in_quotes(name) (side == "x" ? " starts" : " moves second") \
                         ", which only " toupper(side) " can")
        } else {
            players_side[name] = side
            set_about(side, name)
        }
    }
}

function give_sides(    i, name) {
    split("", players_side)
    for (i = 1; i <= game_turns; i++)
        if (game_turn[i, "player"] != "")
            players_side[game_turn[i, "player"]] = ""
    if (!are_names_sides()) {
        give_sides_by_order()
        return
    }
    for (name in players_side) {
        players_side[name] = side_named(name)
        if (name ~ /[(]/ && game_about[players_side[name]] == "")
            set_about(players_side[name], trimmed(substr(name, 1, index(name, "(") - 1)))
    }
}
