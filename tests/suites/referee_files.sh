# shellcheck shell=sh
# The referee on small files: its table of cases, and each way of writing a
# transcript that the programs read.

rows "${root:?}/tests/examples/referee.cases"
run_rows rows

rows "$root"/tests/examples/*.forms
while IFS='|' read -r purpose options moves form <&3; do
    # shellcheck disable=SC2059 # the form is written as a format
    printf -- "$form" >messy
    # shellcheck disable=SC2086 # several words
    same "the referee for $options, $purpose" "$moves" "$(referee ./$options --moves messy)"
done 3<rows
