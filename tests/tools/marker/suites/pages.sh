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
