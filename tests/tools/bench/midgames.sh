# shellcheck shell=sh
# How many pieces the Othello hint loses against Zebra's choice. The fit sees none
# of these positions.

# shellcheck source=tests/lib/grade.sh
. "${root:?}/tests/lib/grade.sh"

result 'Othello midgames: %s' "$(grade_midgames ./computer <"$root/tests/data/othello-midgames.txt")"
