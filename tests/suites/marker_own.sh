# shellcheck shell=sh
# The acceptance test: the marker, which knows only the handouts, finds no fault in
# the three programs or their first pages. Then its command line, programs that
# misbehave, and the README's example.

can_mark || return 0
for program in proj5 othello computer; do
    sed -f "${root:?}/tests/handout.sed" "$root/$program.c" >"handout_$program.c"
done
mark --csv "$root/proj5.c" "$root/othello.c" "$root/computer.c" handout_*.c >verdicts
same 'the status for this project' 0 $?
same 'its 58 requirements' 58 "$(grep -c -e ',ok,' -e ',spelling,skip,this system' verdicts)"

# solution NAME STATEMENTS: writes an othello.c that does only that.
solution() {
    mkdir -p -- "$1"
    printf '#include <%s.h>\n' stdio stdlib string unistd >"$1/othello.c"
    printf '#define BOARD_SIZE 8\nint main(void) { %s }\n' "$2" >>"$1/othello.c"
}

rows "$root/tests/examples/marker.cases"
run_rows rows
run_screens -e "$root/README.md"
