# shellcheck shell=sh
# Which squares --color marks. The properties suite shows that it adds no text.

# marks: each piece of a screen, with the attributes of the escapes before it:
# its color, and then _ for underlined and ! for reversed.
marks() {
    tr '\033' E | grep 'E\[' | tr ' ' '\n' | grep '[XO]E' |
        sed -e 's/^E\[0;4;34;40m//' -e 's/E\[4;[0-9;]*m/_/' -e 's/E\[7m/!/' \
            -e 's/^E\[\([0-9;]*\)m\([_!]*\)\([XO]\).*/\3\2=\1/' | tr '\n' ' '
}

x='=0;1;31;40' o='=0;1;33;40'
same 'the last token' "X!$x O$o X$x " "$(./proj5 --color -o human --from '2 1 1' </dev/null | marks)"
same 'the first token' "X!$x " "$(./proj5 --color -o human --from 2 </dev/null | marks)"
same 'the winning line' "O$o O$o O$o X_$x X_$x X_!$x X_$x " "$(./proj5 --color --from '0 0 1 1 3 3 2' | marks)"
same 'the empty grid' 49 "$(./proj5 --color </dev/null | tr '\033' '\n' | grep -c -F '[0;4;34;40m')"

x='=1;37;40' o='=30;47'
for game in ./othello './computer -o human'; do
    same "$game: the start" "X$x O$o O$o X$x " "$($game --color </dev/null | marks)"
    same "$game: the last move" "X_$x X$x X$x O$o X$x " "$($game --color --from '4 2' </dev/null | marks)"
done

for game in ./proj5 ./othello ./computer; do
    same "$game: --colour is --color" "$($game --color </dev/null)" "$($game --colour </dev/null)"
done
