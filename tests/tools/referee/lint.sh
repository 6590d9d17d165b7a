#!/bin/sh
# The referee's awk: gawk's warnings, the length of lines, and who owns each global.
# A global is a CONSTANT, or state that the file of its first word lists at its top and
# alone changes. A reader calls the judge only to hand over what it has read.
# Prints each finding, and fails if there is one.
cd "$(dirname "$0")" || exit 1
mains='kind transcript sheet pgn ggf other screen'
dump=$(mktemp)
trap 'rm -f "$dump"' EXIT

# compile MAIN: lists its globals in $dump.
compile() {
    main=$1
    set --
    for file in [jr]*/*.awk; do
        case " $mains " in *" $(basename "$file" .awk) "*) ;; *) set -- "$@" -f "$file" ;; esac
    done
    gawk --posix --lint --dump-variables="$dump" -e 'BEGIN { exit }' "$@" -f "read/$main.awk" 2>&1 |
        grep -v 'never called'
}

findings() {
    for main in $mains; do
        compile "$main"
        sed -n 's/^\([a-z][a-z_0-9]*\):.*/\1/p' "$dump" | while read -r name; do
            grep -q -s "^#   $name " ./*/"${name%%_*}.awk" || echo "$name is global by accident"
        done
    done
    sed -n 's/^#   \([a-z]*_[a-z_]*\) .*/\1/p' ./[jr]*/*.awk | while read -r name; do
        grep -H -n -E "\<$name(\[[^]]*\])? *([-+]?=[^=]|\+\+|--)|delete $name\>" ./[jr]*/*.awk |
            grep -v "/${name%%_*}.awk:" | sed 's/$/  # changes the state of another file/'
    done
    asking=$(sed -n 's/^function \([a-z_]*\).*/\1/p' judge/*.awk | grep -v -e ^judge_ -e ^end_file)
    grep -H -n -w -F -e "$asking" read/*.awk record/*.awk | grep -v ':[0-9]*: *#' |
        sed 's/$/  # only the judge may do this/'
    grep -H -n 'program_' read/*.awk record/*.awk | sed 's/$/  # only the judge asks the program/'
    awk 'length > 100 { print FILENAME ":" FNR ": over 100 columns" }' \
        ./[jr]*/*.awk ./*.sh ../../referee.sh
}

! findings | sort -u | grep .
