# shellcheck shell=sh
# What some tests need beyond a C compiler and the Unix tools.

# lack_of THING: says why this machine lacks it, or nothing if it has it.
lack_of() {
    case $1 in
    marker)
        if [ -n "${EMULATOR-}" ]; then
            echo 'the marker cannot start programs under an emulator'
        else
            mark --help 2>&1 >/dev/null | sed -n 's/^mark: it needs/the marker needs/p'
        fi
        ;;
    dictionary)
        echo word | sh "${root:?}/tests/tools/marker/spell.sh" >/dev/null 2>&1 ||
            echo 'there is neither aspell nor a word list'
        ;;
    sanitizers)
        echo 'int main(void) { return 0; }' >probe.c
        # shellcheck disable=SC2086 # CC may hold several words
        { ${CC:?} -fsanitize=address,undefined -o probe probe.c && ./probe; } >/dev/null 2>&1 ||
            echo 'the sanitizers do not work with this compiler'
        ;;
    *) echo "a test needs \"$1\", which tests/lib/needs.sh does not know" >&2 ;;
    esac
}

# needs TEST THING...: fails, and counts the test as skipped, if a thing is lacking.
needs() {
    needing_test=$1
    shift
    for thing; do
        [ -f "lack.$thing" ] || lack_of "$thing" >"lack.$thing"
        if [ -s "lack.$thing" ]; then
            skip "$needing_test" "$(cat "lack.$thing")"
            return 1
        fi
    done
}
