# shellcheck shell=sh
# The acceptance test: the marker, which knows only the handouts, finds no fault in
# the three programs or their first pages. Then its command line, and programs
# that misbehave.

needs "the marker on this project's programs" marker || return 0
for program in proj5 othello computer; do
    sed -f "${root:?}/tests/handout.sed" "$root/$program.c" >"handout_$program.c"
done
mark --csv "$root/proj5.c" "$root/othello.c" "$root/computer.c" handout_*.c >verdicts
same 'the status for this project' 0 $?
same 'each file is played to its result' 6 "$(grep -c ',result,ok,' verdicts)"
same 'each requirement holds' '' "$(sed 1d verdicts | grep -v -e ',ok,' -e ',spelling,skip,"this system')"

# solution NAME STATEMENTS: writes an othello.c that does only that.
solution() {
    mkdir -p -- "$1"
    printf '#include <%s.h>\n' stdio stdlib string unistd >"$1/othello.c"
    printf '#define BOARD_SIZE 8\nint main(void) { %s }\n' "$2" >>"$1/othello.c"
}

# compiler_that COMMAND: from now on, CC does that before it builds a solution.
compiler_that() {
    printf 'case "$*" in *submission.c*) %s ;; esac\nexec %s "$@"\n' "$1" "$CC" >compiler
    CC="sh $PWD/compiler"
}

rows "$root/tests/tools/marker/cases/commands.cases"
run_rows rows

mkdir -p project/tests
cp "$root"/*.c "$root/report.txt" project && cp "$root"/tests/handout.* project/tests
(cd project && sh tests/handout.sh write proj5.c othello.c computer.c report.txt)
same 'what make handout writes can be turned in' 0 "$(mark project/handout >report 2>said; echo $?)"
