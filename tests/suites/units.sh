# shellcheck shell=sh
# Runs each C program of tests/unit, once for each word of its "Builds:" lines.
# It writes NAME|EXPECTED|ACTUAL rows to the file "results". UNITS chooses the
# builds that have this text in their names.

for source in "${root:?}"/tests/unit/*.c; do
    builds=$(sed -n 's|^/\* Builds: \(.*\) \*/$|\1|p' "$source")
    same "$source has builds" 1 $((${#builds} > 0))
    for edits in $builds; do
        unit=$(basename "$source" .c),$edits
        case $unit in *"${UNITS-}"*) ;; *) continue ;; esac
        : >results
        build "$unit" && "./$unit" && [ -s results ]
        same "$unit runs to its end" 0 $?
        while IFS='|' read -r name expected actual; do
            same "$unit: $name" "$expected" "$actual"
        done <results
    done
done
