#!/bin/sh
# Every line of the three programs must be run by the tests, at some size.
# A closing brace does not count: the one after a call that exits is never reached.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
counts=$(mktemp -d)
trap 'rm -rf "$counts"' EXIT

# Each build leaves its notes and counts in a folder that outlives the tests.
cat >"$counts/cc" <<END
#!/bin/sh
folder=\$(mktemp -d "$counts/build.XXXXXX") && exec gcc --coverage -dumpdir "\$folder/" "\$@"
END
CC="sh $counts/cc" CFLAGS='-ansi -O0' sh "$root/tests/run.sh" programs

for data in "$counts"/*/*.gcda; do
    (cd "$root" && gcov --stdout "$data" 2>/dev/null)
done | awk -F: '
    $3 == "Source" { file = $4 }
    file ~ /^(proj5|othello|computer)\.c$/ && $2 > 0 && $1 !~ /-/ && $3 != "}" {
        line = file ":" ($2 + 0); files[file]
        runs[line] += $1 !~ /[#=]/
    }
    END {
        for (line in runs) { total++; if (!runs[line]) { print line " is never run"; missed++ } }
        for (file in files) count++
        printf "%d of %d lines in %d programs are run\n", total - missed, total, count
        exit missed > 0 || count != 3
    }'
