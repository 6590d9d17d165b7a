# shellcheck shell=sh
# make destroys nothing that a person wrote, and takes its settings from the environment.

unset CC CPPFLAGS CFLAGS LDFLAGS LDLIBS PREFIX DESTDIR MAKEFLAGS MAKELEVEL MFLAGS

# try_make MAKE, in a copy of the project.
try_make() (
    mkdir "$1" "$1/tests" "$1/.ci" && cd "$1" || exit 1
    for file in proj5.c othello.c computer.c Makefile README.md report.txt .clang-format .gitattributes .gitignore \
        tests/handout.sh tests/handout.sed; do
        cp "${root:?}/$file" $file
    done
    before=$(ls -A)
    $1 handout >../log && $1 clean >../log
    same "$1 clean removes what make handout wrote" "$before" "$(ls -A)"

    $1 handout >../log
    same "$1 handout writes all that the labs ask for" 'computer.c othello.c proj5.c report.txt' \
        "$(cd handout && echo *)"
    same 'and its report speaks of those files alone' '' "$(grep -i -e appendi -e 'make ' -e tests/ -e ' --[a-z]' handout/report.txt)"
    echo '/* Ada */' >>handout/othello.c
    echo 'by Ada' >>handout/report.txt
    echo notes >handout/notes.txt
    sed 's/^#define N 7/#define N 9/' "$root/proj5.c" >proj5.c
    like "$1 handout names the edited file" '*handout/othello.c was edited*' "$($1 handout 2>&1)"
    same 'and keeps it' '/* Ada */' "$(tail -n 1 handout/othello.c)"
    same 'and renews one that is not edited' '#define N 9' "$(grep '^#define N ' handout/proj5.c)"
    like "$1 clean says what stays" '*handout/othello.c was edited*handout/ stays*' "$($1 clean 2>&1)"
    same 'and keeps just that' 'handout/notes.txt handout/othello.c handout/report.txt /* Ada */' \
        "$(echo handout/* "$(tail -n 1 handout/othello.c)")"

    mkdir connect4-othello && echo mine >connect4-othello/proj5.c
    $1 dist >../log
    same "$1 dist leaves an unpacked tarball alone" mine "$(cat connect4-othello/proj5.c)"

    like "$1: the default flags" '* -ansi -pedantic -Wall -Wextra -O2 *' "$($1 -n proj5)"
    like 'CFLAGS from the environment' 'cc* -g -DA=1  -o *' "$(CFLAGS='-g -DA=1' $1 -n proj5)"
    like 'the command line outranks it' 'cc* -O1  -o *' "$(CFLAGS=-g $1 -n proj5 CFLAGS=-O1)"
    like 'without a shell, the flags stay' 'cc* -O2*' "$($1 -n proj5 SHELL=false 2>/dev/null)"

    # These stand in for the programs and the tests, and show what they are given.
    for program in proj5 othello computer; do echo >$program; done
    # shellcheck disable=SC2016 # the script's own $
    echo 'echo "$CFLAGS"' >tests/run.sh
    same 'flags with quotes reach the tests' "-DX='a b'" "$($1 test CFLAGS="-DX='a b'" | tail -n 1)"
    same 'and so do the default ones' '-ansi -pedantic -Wall -Wextra -O2' "$($1 test | tail -n 1)"
    $1 install DESTDIR="$PWD/stage" >../log
    PREFIX="/Ada's games" $1 install DESTDIR="$PWD/stage" >../log
    HOME=$PWD/stage/home $1 install 'PREFIX=~/.local' >../log
    same 'the default PREFIX, one from the environment, and a tilde' \
        "stage/Ada's games/bin/proj5 stage/home/.local/bin/proj5 stage/usr/local/bin/proj5 " \
        "$(find stage -name proj5 | sort | tr '\n' ' ')"
    like "another user's tilde" '*Give the whole path*' "$($1 install 'PREFIX=~nobody-at-all/x' 2>&1 >../log)"
)

for make in make bmake; do
    if command -v $make >/dev/null; then
        try_make $make
    else
        skip "the Makefile under $make" "there is no $make"
    fi
done

echo 'int main(void) { return sizeof WORDS != 4; }' >quoted.c
(export CC=cc CFLAGS="-DWORDS='\"a b\"'" && run_compiler -o quoted quoted.c)
same 'the tests compile with flags that have quotes' 0 $?
