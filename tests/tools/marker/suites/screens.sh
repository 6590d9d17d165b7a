# shellcheck shell=sh
# The judges on the saved screens of ../cases/judges.screens. No solution is built.
#
# A row is ASSIGNMENT|PURPOSE|PATTERN|SCREEN. The pattern is for the findings, with a ~ between
# two, and is empty where there must be none. The boards are 4 by 4, and a line has 3 tokens. In the
# screen a / ends a line, an entry stands in <>, [ends] and [crashes] say how the program
# stops, and & starts another game. A row NAME=TEXT lets later ones write {NAME}.
# Most screens stop in the middle of a game, which counts only where the pattern speaks of it.

needs 'the judges on saved screens' marker || return 0
sh "${root:?}/tests/tools/marker/build.sh" "$PWD/judge" cases/judge_screen.c

rows "$root/tests/tools/marker/cases/judges.screens"
awk '{ while (match($0, /\{[A-Z]+\}/)) $0 = substr($0, 1, RSTART - 1) text[substr($0, RSTART + 1, RLENGTH - 2)] substr($0, RSTART + RLENGTH) }
     /^[A-Z]+=/ { text[substr($0, 1, index($0, "=") - 1)] = substr($0, index($0, "=") + 1); next }
     { print }' rows >screens
while IFS='|' read -r assignment purpose pattern screen <&3; do
    ./judge "$assignment" "$(printf '%s' "$screen" | tr / '\n')" >all
    status=$?
    case $pattern in
    *finished*) cp all findings ;;
    *) grep -v 'could not be finished' all >findings ;;
    esac
    like "$assignment, $purpose" "0 $(echo "$pattern" | tr '~' '\n' | grep -c .) $pattern" \
        "$status $(grep -c . findings) $(paste -s -d '~' findings)"
done 3<screens
