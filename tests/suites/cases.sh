# shellcheck shell=sh
# Runs the tables tests/examples/*.cases, whose rows lib/assert.sh describes. The
# referee and the marker run their own.

for table in "${root:?}"/tests/examples/*.cases; do
    case ${table##*/} in referee* | marker*) continue ;; esac
    rows "$table"
    run_rows rows
    # With two humans, computer must be othello.
    case $table in */othello.cases)
        sed 's|\./othello\([^ ]*\)|./computer\1 -o human|g' rows >copied_rows
        run_rows copied_rows
        ;;
    esac
done
