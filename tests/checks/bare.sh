#!/bin/sh
# The README's two commands as on someone else's machine: in a clone made as Git for
# Windows makes it, with a compiler that fortifies by itself as Ubuntu's does, and
# without sanitizers or a dictionary. Then the marker without glibc, or without GNU C.

root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/lib/build.sh
. "$root/tests/lib/build.sh"
# shellcheck source=tests/lib/assert.sh
. "$root/tests/lib/assert.sh"
unset CC CFLAGS MAKEFLAGS MAKELEVEL MFLAGS NO_SKIPS

mkdir bin
cat >bin/cc <<END
#!/bin/sh
case "\$*" in *-fsanitize=*) echo 'ld: cannot find -lasan' >&2 && exit 1 ;; esac
exec '$(command -v gcc)' -O2 -D_FORTIFY_SOURCE=2 "\$@"
END
printf '#!/bin/sh\nexit 127\n' >bin/aspell
cp bin/cc bin/gcc
chmod +x bin/*

git clone -q -c core.autocrlf=true "$root" clone || exit 1
same 'files whose line ends have changed' '' "$(git -C clone ls-files --eol | awk 'substr($1, 3) != substr($2, 3)')"
(
    cd clone || exit 1
    export PATH="$scratch/bin:$PATH" WORDLIST="$scratch/no list"
    like 'make && ./proj5' '*make a move*Goodbye*' "$(make && echo 3 quit | ./proj5)"
    # These suites use the compiler, the sanitizers or the dictionary in ways that no other check does.
    make check SUITES='screens style marker_class marker_own marker_pages marker_solutions' >../log 2>&1
    same 'make check' 0 $?
    cat ../log
    like 'it says what it skips' '*skipped: *, since the sanitizers do not work*' "$(cat ../log)"
    like 'and why' '*skipped: *, since there is neither aspell nor a word list*' "$(cat ../log)"
)

for compiler in musl-gcc tcc pcc; do
    if command -v $compiler >/dev/null || [ -n "${CI-}" ]; then
        like "the marker with $compiler" 'mark: it needs gcc or clang with the GNU C library*here is not
1' "$(CC=$compiler mark "$root/proj5.c" 2>&1; echo $?)"
    else
        skip "the marker with $compiler" "there is no $compiler"
    fi
done
report
