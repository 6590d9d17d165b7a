# shellcheck shell=sh
# Every two faults of ../cases/class.edits that break different requirements of one
# solution: both are named, and nothing else fails but what a wrong found_winner causes.

needs 'the marker on pairs of faults' marker || return 0
# shellcheck source=tests/tools/marker/cases/edits.sh
. "${root:?}/tests/tools/marker/cases/edits.sh"

rows "$root/tests/tools/marker/cases/class.edits"
awk -F '\t' -v OFS='\t' '
    { solution[NR] = $1; name[NR] = $2; split($3, words, " "); broken[NR] = words[1]; edit[NR] = $5 OFS $6 }
    END {
        for (i = 1; i <= NR; i++)
            for (j = i + 1; j <= NR; j++) {
                if (solution[i] != solution[j] || broken[i] == broken[j]) continue
                both = broken[i] " " broken[j]
                allowed = both ~ /found_winner/ ? "result=ok|look|FAIL " : ""
                print solution[i], name[i] "+" name[j], "others=ok|look " allowed both, "-", edit[i], edit[j]
            }
    }' rows >pairs
check_edits pairs
