# shellcheck shell=sh
# Compares whole screens, in tests/examples/*.screen and in README.md. A screen is a line
# "$ COMMAND" and the output after it. A line "..." stands for any lines.

awk '/^```/ || FNR == 1 { close(file); file = "" }
     /^\$ / { close(file); file = "screen." (1000 + ++count) }
     file != "" { print >file }' "${root:?}"/tests/examples/*.screen "$root/README.md"
same 'the screens can be read' 0 $?

ln -s "$root/tests" tests
for screen in screen.*; do
    command=$(sed -n '1s/^\$ //p' "$screen")
    pattern=$(sed -e 1d -e 's/[][*?\\]/\\&/g' -e 's/^\.\.\.$/*/' "$screen" | tr '\n' '~' | sed 's/^\*~/*/')
    build_for "$command"
    (eval "$command") </dev/null 2>&1 | sed 's/: $/:/' >out
    like "$command" "$(printf '%s\n' "$pattern" | tr '~' '\n')" "$(cat out)"
done
