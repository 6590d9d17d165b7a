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
    echo '/* Ada */' >>handout/othello.c
    echo notes >handout/notes.txt
    sed 's/^#define N 7/#define N 9/' "$root/proj5.c" >proj5.c
    like "$1 handout names the edited file" '*handout/othello.c was edited*' "$($1 handout 2>&1)"
    same 'and keeps it' '/* Ada */' "$(tail -n 1 handout/othello.c)"
    same 'and renews one that is not edited' '#define N 9' "$(grep '^#define N ' handout/proj5.c)"
    like "$1 clean says what stays" '*handout/othello.c was edited*handout/ stays*' "$($1 clean 2>&1)"
    same 'and keeps just that' 'handout/notes.txt handout/othello.c /* Ada */' \
        "$(echo handout/* "$(tail -n 1 handout/othello.c)")"

    mkdir connect4-othello && echo mine >connect4-othello/proj5.c
    $1 dist >../log
    same "$1 dist leaves an unpacked tarball alone" mine "$(cat connect4-othello/proj5.c)"

    like "$1: the default flags" '* -ansi -pedantic -Wall -Wextra -O2 *' "$($1 -n proj5)"
    like 'CFLAGS from the environment' 'cc* -g -DA=1  -o *' "$(CFLAGS='-g -DA=1' $1 -n proj5)"
    like 'the command line outranks it' 'cc* -O1  -o *' "$(CFLAGS=-g $1 -n proj5 CFLAGS=-O1)"
    like 'the default PREFIX' "*'/usr/local/bin/'*" "$($1 -n uninstall)"
    like 'PREFIX from the environment' "*'/opt/games/bin/'*" "$(PREFIX=/opt/games $1 -n uninstall)"
)

for make in make bmake; do
    if command -v $make >/dev/null; then
        try_make $make
    else
        skip "the Makefile under $make" "there is no $make"
    fi
done
