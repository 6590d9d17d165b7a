# shellcheck shell=sh
# Each way of writing a transcript in tests/examples/*.forms must give the bytes
# of the clean one, when piped under --echo and when passed to --from.

rows "${root:?}"/tests/examples/*.forms
while IFS='|' read -r purpose options moves form <&3; do
    # shellcheck disable=SC2059 # the form is written as a format
    printf -- "$form" >messy
    case $options in
    proj5) set -- './proj5 -o human' ;;
    *) set -- "./othello ${options#othello}" "./computer -o human ${options#othello}" ;;
    esac
    for game; do
        clean=$(echo "$moves" | $game --echo)
        like "$game <<< $moves" "*--from \"$moves\"" "$clean"
        same "$game, $purpose" "$clean" "$($game --echo <messy)"
        # A shell drops zero bytes from an argument, which only ASCII survives.
        case $form in *'#wide'*) continue ;; esac
        same "$game --from, $purpose" "$($game --from "$moves" </dev/null)" \
            "$($game --from "$(tr -d '\000' <messy)" </dev/null)"
    done
done 3<rows
