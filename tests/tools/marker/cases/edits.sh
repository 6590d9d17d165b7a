# shellcheck shell=sh
# Makes solutions from tables of edits, and compares their marks with what a row expects.
#
# A row's fields, separated by tabs, are a solution, a name, the verdicts, a shell pattern
# for its rows of CSV or - for none, and pairs of an old and a new text, for every occurrence. <NL> and
# <TAB> stand for themselves. The verdicts read like "guards=FAIL sizes=ok|look"; "others"
# stands for the remaining requirements, which must otherwise be ok, "functions" aside.

# write_solutions TABLE: writes each row's program as "class/NAME SOLUTION.c".
write_solutions() {
    mkdir -p class solutions
    cp "${root:?}"/tests/examples/solutions/*.c "$root"/tests/tools/marker/cases/solutions/*.c solutions
    awk -F '\t' '
        function plain(text) { gsub(/<NL>/, "\n", text); gsub(/<TAB>/, "\t", text); return text }
        function replaced(text, old, new,    done, at) {
            if (!index(text, old)) print $2 ": the solution has no " old | "cat >&2"
            for (done = ""; (at = index(text, old)) > 0; text = substr(text, at + length(old)))
                done = done substr(text, 1, at - 1) new
            return done text
        }
        {
            from = "solutions/" $1 ".c"
            to = "class/" $2 " " $1 ".c"
            for (text = ""; (getline line <from) > 0;) text = text line "\n"
            for (i = 5; i < NF; i += 2) text = replaced(text, plain($i), plain($(i + 1)))
            printf "%s", text >to
            close(to)
            close(from)
        }' "$1"
}

# unexpected VERDICTS: the rows of CSV, without their file, that have another verdict.
unexpected() {
    VERDICTS="others=ok functions=ok|look $1" awk -F , '
        BEGIN { for (i = 1; i <= split(ENVIRON["VERDICTS"], pairs, " "); i++) { split(pairs[i], pair, "="); wanted[pair[1]] = pair[2] } }
        /^spelling,skip,"this system/ { next }
        $2 !~ "^(" wanted[$1 in wanted ? $1 : "others"] ")$"
        END { if (NR < 9) print "only " NR " rows" }'
}

# check_edits TABLE: marks all its solutions in one run.
check_edits() {
    write_solutions "$1"
    mark --csv class/* >marks
    tr '\t' '\037' <"$1" >fields
    while IFS=$(printf '\037') read -r solution name verdicts pattern _ <&3; do
        case "$verdicts $pattern" in
        *spelling=look\ *) needs "$name" dictionary || continue ;;
        *sanitizer*) needs "$name" sanitizers || continue ;;
        esac
        grep "^class/$name $solution.c," marks | cut -d , -f 2- >lines
        same "$solution, $name" '' "$(unexpected "$verdicts" <lines)"
        [ "$pattern" = - ] || like "$solution, $name: the evidence" "$pattern" "$(sed 's/""/"/g' lines)"
    done 3<fields
    rm -r class
}
