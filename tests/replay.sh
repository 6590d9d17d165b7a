#!/bin/sh
# Replays tournament games, one to a line as MOVES X_SCORE O_SCORE, and lists
# those that do not end on their score.

if [ $# -lt 1 ] || [ ! -r "$1" ]; then
    echo "usage: sh tests/replay.sh FILE [PROGRAM]" >&2
    exit 2
fi
program=${2:-./othello}

tr -d '\r' <"$1" | {
    passed=0 failed=0 line=0
    while read -r moves x o || [ -n "$moves" ]; do
        line=$((line + 1))
        case $moves in '' | '#'*) continue ;; esac
        output=$("$program" --standard --from "$moves" 2>&1 </dev/null)
        case $output in
        *"final score: X $x, O $o"[!0-9]*) passed=$((passed + 1)) ;;
        *)
            failed=$((failed + 1))
            echo "line $line: expected X $x, O $o, but got"
            printf '%s\n' "$output" | grep -e 'final score' -e 'input ended' -e ", move " || printf '%s\n' "$output"
            ;;
        esac
    done
    echo "$passed passed, $failed failed"
    [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
}
