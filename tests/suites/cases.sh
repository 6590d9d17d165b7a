# shellcheck shell=sh
# Runs the tables tests/examples/*.cases, whose rows lib/assert.sh describes.

for table in "${root:?}"/tests/examples/*.cases; do
    rows "$table"
    run_rows rows
    # With two humans, computer must be othello.
    case $table in */othello.cases)
        sed 's|\./othello\([^ ]*\)|./computer\1 -o human|g' rows >copied_rows
        run_rows copied_rows
        ;;
    esac
done
