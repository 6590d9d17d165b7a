# shellcheck shell=sh
# The marker on whole classes, as they are exported: the tables class.cases and folders.cases
# in ../cases.

needs 'the marker on classes' marker || return 0
solutions=${root:?}/tests/examples/solutions notes=$PWD/notes

# put FILE [SIZE]: a stub with that BOARD_SIZE, so that its header tells which file was marked.
put() {
    mkdir -p -- "$(dirname -- "$1")"
    printf '#define BOARD_SIZE %s\nint main(void) { return 0; }\n' "${2:-8}" >"$1"
}

# put_all PREFIX: the three files of the lab.
put_all() {
    put "${1}othello.c" && put "${1}computer.c" && echo 'It works.' >"${1}report.txt"
}

# table FIELDS ARGUMENT...: each student and those columns of the CSV, and then what standard
# error says after the layout. A name may hold a comma, so the verdicts show where it ends.
table() {
    fields=$1
    shift
    mark --csv "$@" 2>"$notes" | awk -v fields="$fields" 'NR > 1 {
        match($0, /,(ok|FAIL|look|skip|missing),/)
        line = substr($0, 1, RSTART - 1) ":"
        split(substr($0, RSTART + 1), cells, ",")
        for (i = 1; i <= split(fields, wanted, " "); i++) line = line " " cells[wanted[i]]
        print line }'
    sed '/^mark: found/d' "$notes"
}

# brief FOLDER: builds and header of both files of the lab, and the report.
brief() {
    table '1 2 10 11 21' "$@"
}

# builds PATH KIND...: writes a class of Connect-4, and gives the first column of its table.
builds() {
    rm -rf folder
    while [ $# -gt 0 ]; do
        mkdir -p "$(dirname "folder/$1")"
        case $2 in
        right) echo 'int main(void) { return 0; }' ;;
        broken) echo 'int main(void) { return 0 }' ;;
        includes) printf '#include "board.h"\nint main(void) { return EXIT_SUCCESS; }\n' ;;
        header) echo '#include <stdlib.h>' ;;
        text) echo 'A few words.' ;;
        esac >"folder/$1"
        shift 2
    done
    table 1 folder
}

rows "$root/tests/tools/marker/cases/class.cases" "$root/tests/tools/marker/cases/folders.cases"
run_rows rows

mkdir -p whole/ada whole/bob whole/cy
cp "$solutions/proj5.c" whole/ada
sed 's/x < 0 ||/x < -1 ||/; s/int x = rand() % N;/int spare, x = rand() % N;/' "$solutions/proj5.c" >whole/bob/proj5.c
sed 's/int y = 0;/int y;/' "$solutions/proj5.c" >whole/cy/Proj5.c
mark --feedback pages whole >report 2>said
same 'the layout is said first' 'mark: found a folder for each student, and 3 students' "$(cat said)"
like 'a page tells what is asked, what happened and how to see it' \
    "Feedback for bob*guards: A column that is out of range*FAIL*\"-1\"*To see it*printf*'-1'; cat) | ./a.out*" "$(cat pages/bob.txt)"
same 'a page has nothing of another student, nor of unused variables' '' "$(grep -w -e ada -e cy -e spare -e whole pages/bob.txt)"
like 'a warning that points to a bug' '*Advice*line 5[0-9]:*uninitialized*' "$(cat pages/cy.txt)"
if command -v taskset >/dev/null; then
    same 'one processor gives the same report' "$(cat report)" "$(taskset -c 0 sh "$root/tests/mark.sh" whole 2>said)"
else
    skip 'one processor gives the same report' 'there is no taskset'
fi

# The second student's program keeps the marker waiting until it is stopped.
put_all stopped/ada/
put_all stopped/bob/
echo 'int main(void) { for (;;); }' >stopped/bob/othello.c
sh "$root/tests/mark.sh" --feedback finished stopped >report 2>said &
tries=0
until [ -f finished/ada.txt ] || [ $((tries += 1)) -gt 60 ]; do sleep 1; done
kill $!
wait $!
same 'an interrupted run keeps the finished pages' ada.txt "$(ls -A finished)"
like 'and says that it is partial' '*stopped after 1 of 2 students*partial' "$(cat said)"

# A fault in a student's own header
mkdir -p headers/ada headers/bob
sed 's/^#include <stdlib.h>/#include "board.h"/; s/int y = 0;/int y = first(b);/' "$solutions/proj5.c" |
    tee headers/ada/proj5.c >headers/bob/proj5.c
printf '#include <stdlib.h>\nint first(char b[N][N]) { return 0 }\n' >headers/ada/board.h
printf '#include <stdlib.h>\nint first(char b[N][N]) { volatile int x = 1, by = 40; x <<= by; return 0; }\n' >headers/bob/board.h
mark --feedback header.pages "$PWD/headers" >report 2>said
like 'an error in a header' '*FAIL*board.h, line 2: *' "$(cat header.pages/ada.txt)"
same "no path of the grader's" '' "$(grep -e "$PWD" -e beside/ -e 'marker[.][0-9]' header.pages/*.txt)"
if needs "a sanitizer's complaint in a header" sanitizers; then
    like "a sanitizer's complaint in a header" '*bob*look  a sanitizer says: board.h, line 2: shift*' "$(cat report)"
fi
