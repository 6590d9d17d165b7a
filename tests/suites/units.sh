# shellcheck shell=sh
# Runs each C program of tests/unit, once for each word of its "Builds:" lines.
# It writes NAME|EXPECTED|ACTUAL rows to the file "results". UNITS chooses the
# builds whose names match it, as an extended regular expression.

for source in "${root:?}"/tests/unit/*.c; do
    builds=$(sed -n 's|^/\* Builds: \(.*\) \*/$|\1|p' "$source")
    same "$source has builds" 1 $((${#builds} > 0))
    for edits in $builds; do
        unit=$(basename "$source" .c),$edits
        echo "$unit" | grep -E -q "${UNITS:-.}" || continue
        : >results
        build "$unit" && "./$unit" && [ -s results ]
        same "$unit runs to its end" 0 $?
        while IFS='|' read -r name expected actual; do
            same "$unit: $name" "$expected" "$actual"
        done <results
    done
done
