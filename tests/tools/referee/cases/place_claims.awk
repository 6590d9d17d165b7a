# Reads the screen of a finished game, and saves the game many times: each form of claim, true and
# false, in each place of each kind of file. It prints each file's name, and "holds" if the referee
# must give the result, or "cause" if it must not. A form is one or two fields NAME=TEXT; in a line
# they read as "NAME: TEXT", and a field without a name stands under "Note".

{ screen = screen $0 "\n" }
/^player . moves/ { move[++count] = substr($0, 17) }
/^. drops/ { move[++count] = $NF + 0 }
/^final score/ { x = $4 + 0; o = $6 + 0 }
/wins!/ { winner = $(NF - 1) }

END {
    for (i = 1; i <= count; i++)
        moves = moves (i > 1 ? " " : "") move[i]
    place_wins(winner, "holds")
    place_wins(winner == "X" ? "O" : "X", "cause")
    place_all("=The winner is X.|=O LOSES|=Ada was victorious|Losers=O|=White resigns", "cause")
    if (x != "") {
        place_scores(x, o, "holds")
        place_scores(o, x, "cause")
    }
}

function place_wins(side, truth) {
    place_all("=" side " wins|Result=" (side == "X" ? "1-0" : "0-1") "|Winner=" side \
              "|winner=" (side == "X" ? 1 : -1), truth)
    place_in_fields("Results=" side " wins|GameWinner=" side, truth)
}

function place_scores(x, o, truth) {
    place_all("Result=" x "-" o "|Result=" x ":" o "|=Ada " x "-" o " Bob|=Final score X " x " O " o \
              "|=White " o " Black " x "|Black discs=" x ";White discs=" o \
              "|White score=" o ";Black score=" x, truth)
    place_in_fields("BlackScore=" x "|=" x ":" o, truth)
}

function place_all(forms, truth,    form, n, i, line) {
    place_in_fields(forms, truth)
    n = split(forms, form, "|")
    for (i = 1; i <= n; i++) {
        line = form[i]
        sub(/^=/, "", line)
        gsub(/=/, ": ", line)
        gsub(/;/, ", ", line)
        place_in_lines(line, truth)
    }
}

function place_in_lines(line, truth,    rows, i) {
    save("below", moves "\n" line "\n", truth)
    save("above", line "\n" moves "\n", truth)
    save("record", "--from \"" moves "\"\n" line "\n", truth)
    save("screen", screen line "\n", truth)
    save("banner", line "\n" screen, truth)
    save("footer", "move,square\n" rows_of_moves("", "") "\"" line "\"\n", truth)
    if (move[1] ~ /[a-z]/) {
        save("pgn", "[Event \"Lab\"]\n" moves "\n" line "\n", truth)
        save("ggf", ggf() "\n" line "\n", truth)
    }
}

function place_in_fields(forms, truth,    form, n, i, field, fields, j, part, names, cells, tags) {
    n = split(forms, form, "|")
    for (i = 1; i <= n; i++) {
        fields = split(form[i], field, ";")
        names = cells = tags = ""
        for (j = 1; j <= fields; j++) {
            split(field[j], part, "=")
            part[1] = part[1] == "" ? "Note" : part[1]
            names = names "," part[1]
            cells = cells "," part[2]
            gsub(/ /, "_", part[1])
            tags = tags "[" part[1] " \"" part[2] "\"]\n"
        }
        save("lists", "name,moves" names "\nCy," moves cells "\n", truth)
        save("unlabeled", "moves" names "\n" moves cells "\n", truth)
        save("rows", "move,square" names "\n" rows_of_moves(fields == 2 ? ",," : ",", cells), truth)
        save("tags", tags moves "\n", truth)
    }
}

function rows_of_moves(blank, last,    i, text) {
    for (i = 1; i <= count; i++)
        text = text i "," move[i] (i < count ? blank : last) "\n"
    return text
}

# The screen tells whose each move is.
function ggf(    line, lines, i, text) {
    lines = split(screen, line, "\n")
    for (i = 1; i <= lines; i++)
        if (line[i] ~ /^player . moves/)
            text = text (line[i] ~ /X/ ? "B[" : "W[") substr(line[i], 17) "]"
    return "(;GM[Othello]" text ";)"
}

function save(place, text, truth,    name) {
    name = place "." ++files
    printf "%s", text >name
    close(name)
    print name, truth
}
