# shellcheck shell=sh
# A student's page opens with what needs mending, and each command on it shows its fault.

needs "the marker's pages" marker || return 0
solutions=${root:?}/tests/examples/solutions

# student NAME FILE SED_SCRIPT: the sample Connect-4 with a fault.
student() {
    mkdir -p "class/$1"
    sed "$3" "$solutions/proj5.c" >"class/$1/$2"
}

# paste_command NAME: runs the first command of that page in the student's folder, and shows its
# start. After the typed moves the input ends, on which the sample loops.
paste_command() {
    awk '/To see it/ { seen++ } seen == 1 && /^          / { print } seen == 1 && /a[.]out$/ { exit }' "pages/$1.txt" >command.sh
    (cd "class/$1" && sh ../../command.sh 2>&1 </dev/null | head -n 900)
}

student loser "Ann's proj5.c" 's/I win! Better luck next time./You win!/
    s/int x = rand() % N;/int x = (int)fmod(rand(), N);/; s/^#include <stdio.h>/#include <math.h>\n&/'
student call proj5.c 's/upLeft == F) return 1/upLeft == F) return 2/'
student sized proj5.c 's/(0-%d): ", N - 1/(0-6): "/'
student stray proj5.c 's/x < 0 || x > N - 1/(x == -1 \&\& b[1][x] == 1) || &/'
# Like a stray read, this fault depends on the addresses, which only the marker's build fixes.
student fickle proj5.c 's/x < 0 ||/x < -WEAK ||/
    s/^#include <stdio.h>/&\nextern const char _DYNAMIC[];\n#define WEAK ((unsigned long)_DYNAMIC < 0x10000000)/'
mkdir class/mixed
cp "$solutions/othello.c" class/mixed/proj5.c
mark --feedback pages class >report 2>said

like 'the faults come first, and what holds last' \
    'Feedback for loser*result: The game ends*FAIL*builds: The file*look*These are ok: header,*' "$(cat pages/loser.txt)"
like 'a loss is played again with the same dice' '*I put my O*You win!' "$(paste_command loser)"
same 'found_winner is called' 'it returns 2' "$(paste_command call | tail -n 1)"
like 'the size is edited' '*The board is 6 by 6*(0-6)*' "$(paste_command sized)"
if needs "a sanitizer's complaint on a page" sanitizers; then
    like 'a sanitizer is switched on' '*runtime error: index -1*' "$(paste_command stray)"
fi
like 'the grader is advised' '*give --as othello*' "$(cat report)"
same 'and no student is' '' "$(grep -e --as pages/*.txt)"
same 'a fault that its command shows is not said to come and go' '' \
    "$(tr -s '\n ' ' ' <pages/loser.txt | grep 'comes and goes')"
echo 'int main(void) { return (unsigned long)main < 0x10000000; }' >moves.c
if ${CC:-gcc} -o moves moves.c && ./moves; then
    like 'a fault that an ordinary build lacks' '*FAIL*comes and goes*' "$(tr -s '\n ' ' ' <pages/fickle.txt)"
else
    skip 'a fault that an ordinary build lacks' 'this compiler fixes the addresses by default'
fi

# A second upload to Canvas, with two faults and seven long functions
mkdir canvas
{
    sed 's/if (x > o) printf/if (x > o + 2) printf/; s/board\[r\]\[c\] == .\.. && has_neighbor/has_neighbor/' "$solutions/othello.c"
    for name in a b c d e f g; do
        printf 'void long_%s(int x)\n{\n%s\n}\n' $name "$(awk 'BEGIN { while (n++ < 40) print "x++;" }')"
    done
} >canvas/kingada_5100_88002_othello-1.c
mark --csv --feedback pages canvas >sheet 2>said
like 'the shortest evidence comes first' '*== othello.c ==*guards: *result: *' "$(cat pages/kingada.txt)"
same "the student's own name for the file" '' "$(grep othello-1 pages/kingada.txt)"
same 'the page has all long functions' 7 "$(tr ' ' '\n' <pages/kingada.txt | grep -c long_)"
same 'and the sheet five' 5 "$(tr ' ' '\n' <sheet | grep -c long_)"
same 'the sheet has no lists of moves' '' "$(grep 'typed:' sheet)"
