#!/bin/sh
# Format, warnings, static analysis and spelling. Any finding is a failure.
set -eu
cd "$(dirname "$0")/../.."

programs='proj5.c othello.c computer.c'
units='tests/unit/*.c'
fits='tests/tools/fit/fit.c tests/tools/fit/margin.c'
marker=$(find tests/tools/marker -name '*.c' ! -path '*/solutions/*')
for_marker='-std=gnu11 -D_GNU_SOURCE -Itests/tools/marker'
strict='-ansi -pedantic -Wall -Wextra -Wshadow -Wconversion -Wcast-qual
    -Wwrite-strings -Wstrict-prototypes -Wold-style-definition -Wundef'
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT

echo clang-format
# shellcheck disable=SC2046 # the names are single words
clang-format --dry-run --Werror $(find ./*.c tests -name '*.[ch]' ! -path '*/solutions/*')

echo warnings
sed '/^static const .*WEIGHTS\[/s/const //' computer.c >"$copy/computer.c"
for compiler in gcc clang; do
    for flags in -Wall "$strict -funsigned-char" "$strict -O2"; do
        for program in $programs; do
            # shellcheck disable=SC2086 # several words
            {
                $compiler $flags -Werror -c -o /dev/null "$program"
                sed -f tests/handout.sed "$program" | $compiler $flags -Werror -c -o /dev/null -x c -
            }
        done
    done
    for unit in $units; do
        $compiler -ansi -pedantic -Wall -Wextra -Werror -I. -Itests/lib -fsyntax-only "$unit"
    done
    # shellcheck disable=SC2086 # several words
    $compiler $strict $for_marker -Werror -fsyntax-only $marker
    # shellcheck disable=SC2086 # several words
    $compiler $strict -Werror -I"$copy" -DTERM_NAMES=0 -DGAMES=1 -DROUNDS=1 -fsyntax-only $fits
done

echo warnings at other sizes
for sizes in '1 4 2' '2 1 3' '3 4 4' '7 31 12' '100 4 100' '1000 300 1000'; do
    # shellcheck disable=SC2086 # N, F and BOARD_SIZE
    set -- $sizes
    for program in $programs; do
        sed -e "s/^#define N .*/#define N $1/" -e "s/^#define F .*/#define F $2/" \
            -e "s/^#define BOARD_SIZE .*/#define BOARD_SIZE $3/" "$program" |
            gcc -ansi -pedantic -Wall -Wextra -O2 -Werror -c -o /dev/null -x c -
    done
done

echo "the marker's folders"
# Each includes only its own header and those of the folders before it.
known=
for folder in shim base run observe judge games marking class report; do
    known="$known${known:+|}$folder"
    if grep -r '^#include ".*/' "tests/tools/marker/$folder" | grep -v -E "#include \"($known)/"; then
        echo "The folder $folder may include only these: $known"
        exit 1
    fi
done

echo awk
sh tests/tools/referee/lint.sh

echo cppcheck
# shellcheck disable=SC2086 # several words
cppcheck --quiet --std=c89 --enable=warning,style,performance,portability \
    --inline-suppr --error-exitcode=1 -I. -Itests/lib $programs $units $fits
# shellcheck disable=SC2086 # several words
cppcheck --quiet --std=c11 --enable=warning,style,performance,portability \
    --inline-suppr --error-exitcode=1 -Itests/tools/marker $marker

echo shellcheck
shellcheck -x .ci/run tests/*.sh tests/*/*.sh tests/tools/*/*.sh tests/tools/*/*/*.sh

echo spelling
# shellcheck disable=SC2086 # several words
codespell --skip='*.edits' $programs Makefile README.md report.txt tests .ci

# The dialogue, the comments and the prose of the docs must also be in the
# dictionary, or in words.txt. Names with _ or digits, and options, are code.
prose() {
    # shellcheck disable=SC2086 # several words
    awk '/\/\*/ { inside = 1; sub(/.*\/\*/, "") }
         inside { print; inside = !/\*\//; next }
         !/^#include/ { gsub(/\\"/, ""); n = split($0, part, "\""); for (i = 2; i < n; i += 2) print part[i] }' $programs |
        sed -e 's/\\n/ /g' -e 's/%[.*]*[a-z]/ /g'
    awk '/^```/ { code = !code } !code { gsub(/`[^`]*`/, ""); print }' README.md tests/README.md tests/tools/*/README.md report.txt
}
unknown=$(prose | sed 's/[A-Za-z]*[_0-9][A-Za-z_0-9]*//g' | aspell --lang=en_US --ignore=2 list)
if echo "$unknown" | sort -u | grep . | grep -v -i -x -F -f tests/checks/words.txt; then
    echo 'These words are misspelled, or belong in tests/checks/words.txt.'
    exit 1
fi
