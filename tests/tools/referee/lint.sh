#!/bin/sh
# The referee's awk: gawk's warnings, the length of lines, and who owns each global.
# A global is a CONSTANT, or state that the file of its first word lists at its top and
# alone changes. Prints each finding, and fails if there is one.
cd "$(dirname "$0")" || exit 1
mains='kind transcript sheet pgn ggf sgf screen'
dump=$(mktemp)
trap 'rm -f "$dump"' EXIT

# compile MAIN: lists its globals in $dump.
compile() {
    main=$1
    set --
    for file in *.awk; do
        case " $mains " in *" ${file%.awk} "*) ;; *) set -- "$@" -f "$file" ;; esac
    done
    gawk --posix --lint --dump-variables="$dump" -e 'BEGIN { exit }' "$@" -f "$main.awk" 2>&1 |
        grep -v 'never called'
}

findings() {
    for main in $mains; do
        compile "$main"
        sed -n 's/^\([a-z][a-z_0-9]*\):.*/\1/p' "$dump" | while read -r name; do
            grep -q -s "^#   $name " "${name%%_*}.awk" || echo "$name is global by accident"
        done
    done
    sed -n 's/^#   \([a-z]*_[a-z_]*\) .*/\1/p' ./*.awk | while read -r name; do
        grep -H -n -E "\<$name(\[[^]]*\])? *([-+]?=[^=]|\+\+|--)|delete $name\>" ./*.awk |
            grep -v "^./${name%%_*}.awk:" | sed 's/$/  # changes the state of another file/'
    done
    awk 'length > 100 { print FILENAME ":" FNR ": over 100 columns" }' \
        ./*.awk ./*.sh ../../referee.sh
}

! findings | sort -u | grep .
