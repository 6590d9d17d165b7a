# shellcheck shell=sh
# The weights of computer.c come close to Zebra's values, which they are not fitted
# to. Self-play takes minutes, so here it has few games, and must only rediscover
# what every player knows.

# fit ROOT PART
fit() {
    sh "$1/tests/tools/fit/run.sh" "$2" 2>>progress
}

# weight TABLE INDEX: one weight of the printed shapes.
weight() {
    sed -n "/$1/,/}/s|^/\*...\*/||p" | tr -d ' \n' | cut -d , -f $(($2 + 1))
}

# pasted FILE: computer.c with the tables of that file in place of its own.
pasted() {
    awk '/^static const .*WEIGHTS\[.*[{]$/ { table = $0 }
        FNR == NR && table != "" { text[table] = text[table] $0 "\n" }
        FNR < NR && table == "" { print }
        FNR < NR && table == $0 { printf "%s", text[table] }
        $0 == "};" { table = "" }' "$1" "${root:?}/computer.c"
}

same "a tournament's estimate comes within 7.1 pieces of Zebra" yes \
    "$(fit "$root" errors | awk '{ print $5 < 7.1 ? "yes" : $5 }')"

GAMES=10 ROUNDS=2 fit "$root" tournament >fitted
like 'the fit shows its progress' 'phase 1 of 3, *games*....*phase 3 of 3, *' "$(cat progress)"
like 'an edge that is all yours is a gain at the end' '[1-9]*' "$(weight 'edge, late' 364 <fitted)"
like 'a piece diagonally next to an empty corner is a loss at first' '-[1-9]*' \
    "$(weight 'corner, early' 3 <fitted)"

mkdir copy && cp -R "$root/tests" copy && pasted fitted >copy/computer.c
same 'the tables are printed as computer.c has them' "$(sed 's/[- 0-9]//g' "$root/computer.c")" \
    "$(sed 's/[- 0-9]//g' copy/computer.c)"
same 'pasted, they have the error that the fit said' "$(grep 'against Zebra' fitted)" "$(fit copy errors)"
same 'and the same fit starts from them and ends alike' "$(cat fitted)" "$(GAMES=10 ROUNDS=2 fit copy tournament)"

GAMES=30 fit "$root" assignment | sed -n '/^static const int WEIGHTS/,/^};/p' | tr -d '{},' >fitted
same 'in self-play a lead counts at the end, and a safe piece before' 'PIECES STABLE ' \
    "$(awk '$8 == "PIECES" && $3 > 50 || $8 == "STABLE" && $2 > 50 { printf "%s ", $8 }' fitted)"

like 'an unknown part' '*is not one of*2' "$(sh "$root/tests/tools/fit/run.sh" corners 2>&1; echo $?)"
