# shellcheck shell=sh
# The marker on whole classes, as they are exported: the table ../cases/class.cases.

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

# brief FOLDER: for each student, builds and header of both files, and the report.
brief() {
    mark --csv "$@" 2>"$notes" | awk -F , 'NR > 1 {
        name = $1
        for (i = 2; i <= NF - 21; i++) name = name "," $i
        print name ":", $(NF - 20), $(NF - 19), $(NF - 11), $(NF - 10), $NF }'
    cat "$notes"
}

rows "$root/tests/tools/marker/cases/class.cases"
run_rows rows

mkdir -p whole/ada whole/bob whole/cy
cp "$solutions/proj5.c" whole/ada
sed 's/x < 0 ||/x < -1 ||/; s/int x = rand() % N;/int spare, x = rand() % N;/' "$solutions/proj5.c" >whole/bob/proj5.c
sed 's/int y = 0;/int y;/' "$solutions/proj5.c" >whole/cy/Proj5.c
mark --feedback pages whole >report
like 'a page tells what is asked, what happened and how to see it' \
    "Feedback for bob*guards: A column that is out of range*FAIL*\"-1\"*To see it*printf*'-1'; cat) | ./a.out*" "$(cat pages/bob.txt)"
same 'a page has nothing of another student, nor of unused variables' '' "$(grep -w -e ada -e cy -e spare -e whole pages/bob.txt)"
like 'a warning that points to a bug' '*Advice*line 5[0-9]:*uninitialized*' "$(cat pages/cy.txt)"
if command -v taskset >/dev/null; then
    same 'one processor gives the same report' "$(cat report)" "$(taskset -c 0 sh "$root/tests/mark.sh" whole)"
else
    skip 'one processor gives the same report' 'there is no taskset'
fi

# The second student's program keeps the marker waiting until it is stopped.
put_all stopped/ada/
put_all stopped/bob/
echo 'int main(void) { for (;;); }' >stopped/bob/othello.c
sh "$root/tests/mark.sh" --feedback finished stopped >report &
tries=0
until [ -f finished/ada.txt ] || [ $((tries += 1)) -gt 60 ]; do sleep 1; done
kill $!
wait $!
same 'an interrupted run keeps the finished pages' ada.txt "$(ls -A finished)"
