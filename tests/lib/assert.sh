# shellcheck shell=sh
# Judges and counts tests. With FAIL_FAST set, the first failure ends the run, and
# with NO_SKIPS set, a test that cannot run is a failure.

# Each test adds a line to this file, so one in a subshell counts too. The line has its
# outcome, and the name of its suite if the caller has set one.
outcomes=${scratch:?}/outcomes suite=
: >"$outcomes"

# count_of passed|failed|skipped [SUITE]
count_of() {
    grep -c "^$1 ${2:-.*}\$" "$outcomes"
}

# report: of the suite, or else of all.
report() {
    printf '%s passed, %s failed' "$(count_of passed "$suite")" "$(count_of failed "$suite")"
    [ "$(count_of skipped "$suite")" -eq 0 ] || printf ', %s skipped' "$(count_of skipped "$suite")"
    echo
    [ "$(count_of failed "$suite")" -eq 0 ] && [ "$(count_of passed "$suite")" -gt 0 ]
}

# same NAME EXPECTED ACTUAL
same() {
    if [ "$2" = "$3" ]; then
        echo "passed $suite" >>"$outcomes"
        return
    fi
    echo "failed $suite" >>"$outcomes"
    printf '%s\n' "$2" >expected
    printf '%s\n' "$3" >actual
    printf 'FAILED: %s\n%s\n' "$1" "$(diff -u expected actual | head -n 60)"
    [ -z "${FAIL_FAST-}" ] || exit 1
}

# like NAME PATTERN ACTUAL, with a shell pattern. In ksh93 parentheses would
# form a group, so they are put in brackets.
like() {
    case $2 in
    *[\(\)]*) set -- "$1" "$(printf '%s\n' "$2" | sed 's/[()]/[&]/g')" "$3" ;;
    esac
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $3 in
    $2) same "$1" "$3" "$3" ;;
    *) same "$1" "$2" "$3" ;;
    esac
}

# skip NAME REASON
skip() {
    if [ -n "${NO_SKIPS-}" ]; then
        same "$1 can run here" '' "$2"
    else
        echo "skipped $suite" >>"$outcomes"
        echo "skipped: $1, since $2"
    fi
}

# rows FILE...: copies tables without their comments to the file "rows".
rows() {
    cat "$@" | grep -v -e '^#' -e '^$' >rows
}

# run_rows FILE: a row is PURPOSE | STATUS | PATTERN | COMMAND. The pattern is for
# standard output, with ~ for a line end, and standard error must be empty. With
# status 2 it is the other way around.
run_rows() {
    while IFS='|' read -r purpose status pattern command <&3; do
        build_for "$command"
        (eval "$command") </dev/null >out 2>err
        code=$? used=out unused=err
        [ $code -ne 2 ] || used=err unused=out
        pattern=${pattern# }
        like "$purpose:$command" "${status# }: ${pattern% } :" "$code : $(tr '\n' '~' <$used) :$(cat $unused)"
    done 3<"$1"
}

# run_screens FILE...: a screen is a line "$ COMMAND" and the output after it. A line
# "..." stands for any lines. In Markdown, a block that opens with "```console needs
# THING..." is skipped where lib/needs.sh does not find those things.
run_screens() {
    awk '/^```/ || FNR == 1 { close(file); file = ""; needed = ($2 == "needs" ? substr($0, index($0, "needs") + 6) : "") }
         /^\$ / { close(file); file = "screen." (1000 + ++count); print needed >file }
         file != "" { print >file }' "$@"
    same 'the screens can be read' 0 $?
    [ -d tests ] || ln -s "${root:?}/tests" tests
    for screen in screen.*; do
        command=$(sed -n '2s/^\$ //p' "$screen")
        # shellcheck disable=SC2046 # several words, or none
        needs "$command" $(head -n 1 "$screen") || continue
        pattern=$(sed -e 1,2d -e 's/[][*?\\]/\\&/g' -e 's/^\.\.\.$/*/' "$screen")
        case $pattern in '*'*) pattern="*${pattern#??}" ;; esac
        build_for "$command"
        (eval "$command") </dev/null 2>&1 | sed 's/: $/:/' >out
        like "$command" "$pattern" "$(cat out)"
    done
    rm screen.*
}
