# shellcheck shell=sh
# The referee on small files: its table of cases, files as people keep them, each
# way of writing a transcript that the programs read, and writes that fail.

cases=${root:?}/tests/tools/referee/cases
rows "$cases/referee.cases"
run_rows rows

rows "$root"/tests/examples/*.forms
while IFS='|' read -r purpose options moves form <&3; do
    # shellcheck disable=SC2059 # the form is written as a format
    printf -- "$form" >messy
    # shellcheck disable=SC2086 # several words
    case $purpose in
    *untrue) like "the referee for $options, $purpose" 'messy: line ?: *' "$(referee ./$options messy)" ;;
    *) same "the referee for $options, $purpose" "$moves" "$(referee ./$options --moves messy)" ;;
    esac
done 3<rows

rows "$cases/saved.verdicts"
while IFS='|' read -r file options pattern <&3; do
    # shellcheck disable=SC2086 # several words
    like "$file" "$pattern" "$(referee ./$options <"$cases/saved/$file" | sed 's/^-//' | tr '\n' '~')"
done 3<rows

awk 'BEGIN { while (count++ < 20000) printf "{a}"; print "0 1 0 1 0 1 0" }' >long
same 'a line that comes in many pieces' 'long: X wins after 7 moves (skipped a comment in braces)' "$(referee ./proj5 long)"
same 'a copy that is cut short' 'long: could not be read to its end' "$(ulimit -f 8 && referee ./proj5 long)"
if [ -c /dev/full ]; then
    like 'a full disk' '*could not all be written 1' "$(referee ./proj5 long 2>&1 >/dev/full | tr '\n' ' '; referee ./proj5 long >/dev/full 2>&1; echo $?)"
else
    skip 'a full disk' 'there is no /dev/full'
fi
