# shellcheck shell=sh
# The three ways to play the plain game show the same screens: as make handout
# cuts it out, without options, and in the turn loop for options.

# scripted NAME: builds ./NAME from NAME.c, with the replies that a file dictates.
scripted() {
    rm -f "$1"
    run_compiler -Drand=scripted_rand -o "$1.bin" "$1.c" "${root:?}/tests/lib/scripted_rand.c" >warnings 2>&1 &&
        runnable "$PWD/$1.bin" "$1"
    same "$name: $1.c compiles in silence" 0 "$?$(grep -v '^[^ ]*\.c:$' warnings)"
}

# some_moves SEED SIZE: more than a game needs, and many of them invalid.
some_moves() {
    awk -v state="$1" -v size="$2" -v name="$name" '
        function number() {
            state = (state * 16807 + 12345) % 2147483647
            return state % 50 == 0 ? "4294967299" : int(state / 97) % (size + 2) - 1
        }
        BEGIN { for (i = 0; i < 25 * size * size; i++) print number() (name ~ /proj5/ ? "" : " " number()) }'
}

# with_options INPUT: plays in the turn loop for options, and keeps the replies.
with_options() {
    case $name in
    othello*) ./whole --from '' <"$1" >screen ;;
    *) ./whole --seed "$seed" <"$1" >screen ;;
    esac
    sed -n 's/.*drops a token in column \([0-9]*\)\./\1/p' screen >replies
}

# compare_screens NAME SIZE GAMES: small boards bring ties, and large ones wider labels.
compare_screens() {
    name=$1 seed=0
    # Messages and make coverage name the real file.
    { echo "#line 1 \"${name%%,*}.c\"" && edited "$root/${name%%,*}.c" "$name"; } >whole.c
    sed -e 1d -f "$root/tests/handout.sed" whole.c >alone.c
    scripted whole
    scripted alone
    while [ $((seed += 1)) -le "$3" ]; do
        some_moves $seed "$2" >typed
        with_options typed
        like "$name: game $seed is played out" '*final [bs]*' "$(cat screen)"
        same "$name: cut out, game $seed" "$(cat screen)" "$(./alone <typed)"
        same "$name: without options, game $seed" "$(cat screen)" "$(./whole <typed)"
        cat screen >>screens
        { echo undo && sed -e '3s/$/ undo/' -e '9s/$/ undo undo/' -e 14q typed; } >commands
        with_options commands
        same "$name: undo and resume, game $seed" "$(cat screen)" "$(./whole <commands)"
    done
}

: >screens
compare_screens proj5,N=4,F=3 4 8
compare_screens proj5,N=3,F=3 3 8
like 'among them are wins, losses and ties' '*You win*computer wins*tie*' \
    "$(grep -e 'You win' screens; grep 'computer wins' screens; grep 'a tie' screens)"
echo 0 0 0 1 >replies
like 'the computer draws again for a full column' '*column 0.*column 1.*' "$(echo 0 0 | ./whole)"
compare_screens proj5,N=11,F=5 11 2
compare_screens othello,BOARD_SIZE=4 4 8
compare_screens computer,BOARD_SIZE=4 4 8
compare_screens computer,BOARD_SIZE=11 11 1

# The checks of the report, on the files to turn in. Its indented lines are commands and their output.
mkdir turned_in
for program in othello computer; do
    sed -f "$root/tests/handout.sed" "$root/$program.c" >turned_in/$program.c
done
if command -v gcc >/dev/null; then
    same 'the commands of the report' "$(sed -n -e '/^    \$/d' -e 's/^    //p' "$root/report.txt")" \
        "$(cd turned_in && sed -n 's/^    \$ //p' "$root/report.txt" >commands && sh commands)"
else
    skip 'the commands of the report' 'there is no gcc'
fi
