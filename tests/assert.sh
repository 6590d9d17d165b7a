# shellcheck shell=sh
# Judges and counts tests. With FAIL_FAST set, the first failure ends the run.

passed=0
failed=0

report() {
    echo "$passed passed, $failed failed"
    [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
}

# same NAME EXPECTED ACTUAL
same() {
    if [ "$2" = "$3" ]; then
        passed=$((passed + 1))
        return
    fi
    failed=$((failed + 1))
    printf 'FAILED: %s\n' "$1"
    printf '%s\n' "$2" >expected
    printf '%s\n' "$3" >actual
    diff -u expected actual | head -n 60
    if [ -n "${FAIL_FAST-}" ]; then
        report
        exit 1
    fi
}

# like NAME PATTERN ACTUAL, with a shell pattern
like() {
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $3 in
    $2) same "$1" "$3" "$3" ;;
    *) same "$1" "$2" "$3" ;;
    esac
}

# rows FILE: copies a table without its comments to the file "rows".
rows() {
    grep -v -e '^#' -e '^$' "$1" >rows
}
