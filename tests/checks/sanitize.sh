#!/bin/sh
# The tests, and then seeded random input and options, under the address and
# undefined-behavior sanitizers.

root=$(cd "$(dirname "$0")/../.." && pwd)
checks='-ansi -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all'
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

export CC=clang CFLAGS="$checks -O1 -fno-inline"
sh "$root/tests/run.sh" programs || exit 1

# shellcheck source=tests/lib/build.sh
. "$root/tests/lib/build.sh"
# shellcheck source=tests/lib/assert.sh
. "$root/tests/lib/assert.sh"

# pick SEED COUNT SEPARATORS CHOICES: joins random choices, for printf.
pick() {
    SEPARATORS=$3 CHOICES=$4 awk -v state="$1" -v count="$2" '
        function below(limit) { state = (state * 16807 + 12345) % 2147483647; return int(state / 97) % limit }
        BEGIN {
            s = split(ENVIRON["SEPARATORS"], separator, "|"); c = split(ENVIRON["CHOICES"], choice, "[ \n]+")
            while (count-- > 0) {
                word = choice[1 + below(c)]
                if (word == "BYTE") word = sprintf("\\%03o", below(256))
                printf "%s%s", word, separator[1 + below(s)]
            }
        }'
}

words='0 0 1 1 2 2 3 3 4 4 5 6 12 13 -1 +2 007 99999999999999999999999 a1 b2 c4 d3
    e6 f5 m12 n15 z26 1. 12: 33-31 pass pa -- [Event " ] # ( ) { } 2) * undo score help hint analyze review ?
    why next go mistake board
    BYTE BYTE \302\240 \357\273\277 \377\376 \376\377 \000'
options='-x=easy -o=easy -o=random -o=human -o=medium -o=hard --echo --color --review --study --before=1 --standard
    --standard --seed=7 --from=1 --from=f5 --from=2,2 -o --seed BYTE = -x=human'

for program in proj5,N=1,F=1 proj5 proj5,N=13,F=5 proj5,N=26 othello,BOARD_SIZE=2 othello \
    othello,BOARD_SIZE=26 computer,BOARD_SIZE=2 computer,BOARD_SIZE=3 computer \
    computer,BOARD_SIZE=13 computer,BOARD_SIZE=26; do
    case $program in proj5* | computer*) program=$program,BUDGET=5000,TABLE_SIZE=101 ;; esac
    echo "random input for $program"
    build $program || exit 1
    seed=1
    while [ $seed -le 30 ]; do
        # shellcheck disable=SC2059 # pick returns a format
        {
            printf -- "$(pick $seed 200 ' | |\n|\n|\r\n|,|' "$words")" >input
            arguments=$(printf -- "$(pick $seed $((seed % 4)) ' ' "$options")" | tr -d '\000')
        }
        set -f
        # shellcheck disable=SC2086 # several words
        "./$program" $arguments <input >out 2>err
        like "$program $arguments, input of seed $seed" '[012] *' "$? $(cat err)"
        set +f
        "./$program" --from "$(tr -d '\000' <input)" </dev/null >out 2>err
        like "$program --from, input of seed $seed" '[012] *' "$? $(cat err)"
        seed=$((seed + 1))
    done
done
report
