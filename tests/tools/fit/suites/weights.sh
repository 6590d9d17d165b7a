# shellcheck shell=sh
# The table of computer.c is what make fit prints. Self-play takes minutes, so
# here it has few games, and must only rediscover what every player knows.

table() {
    sed -n '/^static const int WEIGHTS/,/^};/p'
}

fit() {
    sh "${root:?}/tests/tools/fit/run.sh" "$@"
}

fit tournament >fitted
same 'the weights for tournaments are the fitted ones' "$(table <"$root/computer.c")" "$(table <fitted)"
like 'the estimate comes within 7.5 pieces of Zebra' 'tournaments: an error of 7.[0-4]*' "$(cat fitted)"

GAMES=30 fit assignment 2>dots | table | tr -d '{},' >fitted
same 'in self-play a lead counts at the end, and a safe piece before' 'LEAD STABLE ' \
    "$(awk '$8 == "LEAD" && $3 > 50 || $8 == "STABLE" && $2 > 50 { printf "%s ", $8 }' fitted)"

like 'an unknown part' '*is not one of*2' "$(fit corners 2>&1; echo $?)"
