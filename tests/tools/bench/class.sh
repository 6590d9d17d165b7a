# shellcheck shell=sh
# How the marker's time for a class of the lab depends on the processors and on its size.
# Needs GNU time and taskset, and an otherwise idle machine.

# mark_class STUDENTS PROCESSORS
mark_class() {
    student=0
    while [ $((student += 1)) -le "$1" ]; do
        mkdir -p "class$1/s$student"
        cp "${root:?}"/tests/examples/solutions/[oc]*.c "$root/report.txt" "class$1/s$student"
    done
    env time -q -o spent -f '%e s, %M kB' taskset -c "0-$(($2 - 1))" \
        sh "$root/tests/mark.sh" --csv --feedback "pages$1" "class$1" >marks 2>said
    result 'a class of %s on %s of the processors: %s' "$(sed 1d marks | grep -c .)" "$2" "$(cat spent)"
}

mark_class 60 1
mark_class 60 2
mark_class 600 2

# The marker stops at its first line of output, which comes right after the roster.
mkdir export
for file in class600/*/*; do
    student=${file%/*}
    cp "$file" "export/${student##*/}_5${student##*/s}00_88001_${file##*/}"
done
env time -q -o spent -f '%e s' sh "$root/tests/mark.sh" --csv export >/dev/full 2>said
result '%s: %s, with the build of the marker' "$(sed -n 's/^mark: found/the roster of/p' said)" "$(cat spent)"
