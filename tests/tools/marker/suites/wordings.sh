# shellcheck shell=sh
# A right solution gets no FAIL, whatever true words it uses. Each seed rewords all its messages
# anew, from ../cases/wordings.txt.

needs 'the marker on other wordings' marker || return 0
# shellcheck source=tests/tools/marker/cases/edits.sh
. "${root:?}/tests/tools/marker/cases/edits.sh"

rows "$root/tests/tools/marker/cases/wordings.txt"
awk -F '\t' -v seeds="${WORDINGS:-4}" '
    { messages[NR] = $0 }
    END {
        for (seed = 1; seed <= seeds; seed++) {
            state = seed * 7919
            split("", edits)
            for (i = 1; i <= NR; i++) {
                count = split(messages[i], fields, "\t")
                state = (state * 75 + 74) % 65537
                edits[fields[1]] = edits[fields[1]] "\t" fields[2] "\t" fields[3 + state % (count - 2)]
            }
            for (solution in edits) print solution "\tseed " seed "\tothers=ok|look\t-" edits[solution]
        }
    }' rows >reworded
check_edits reworded
