# shellcheck shell=sh
# Runs the tables tests/examples/*.cases. A row is PURPOSE | STATUS | PATTERN |
# COMMAND. The pattern is for standard output, with ~ for a line end, and standard
# error must be empty. With status 2 it is the other way around.

# run_rows FILE
run_rows() {
    while IFS='|' read -r purpose status pattern command <&3; do
        build_for "$command"
        (eval "$command") </dev/null >out 2>err
        code=$? used=out unused=err
        [ $code -ne 2 ] || used=err unused=out
        pattern=${pattern# }
        like "$purpose:$command" "${status# }: ${pattern% } :" "$code : $(tr '\n' '~' <$used) :$(cat $unused)"
    done 3<"$1"
}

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
