# shellcheck shell=sh
# The marker on the styles and faults of ../cases/solutions.edits, as one class.

needs 'the marker on styles and faults' marker || return 0
rows "${root:?}/tests/tools/marker/cases/solutions.edits"
mkdir class
SOLUTIONS=$root/tests/examples/solutions awk -F '\t' '{
    from = ENVIRON["SOLUTIONS"] "/" $1 ".c"; to = "class/" $2 " " $1 ".c"; text = ""
    while ((getline line <from) > 0) text = text line "\n"
    for (i = 4; i < NF; i += 2)
        if ((at = index(text, $i)) > 0) text = substr(text, 1, at - 1) $(i + 1) substr(text, at + length($i))
        else print $2 ": the solution has no " $i | "cat >&2"
    printf "%s", text >to; close(to); close(from)
}' rows

mark --csv class/* >verdicts
while IFS='	' read -r program name pattern _ <&3; do
    case $pattern in
    spelling,*) needs "$name" dictionary || continue ;;
    *sanitizer*) needs "$name" sanitizers || continue ;;
    esac
    grep "^class/$name $program.c," verdicts | cut -d , -f 2- >lines
    grep -e '^[a-z_]*,FAIL,' -e '^[a-z_]*,look,' lines | grep -v '^functions,' >findings
    if [ "$pattern" = none ]; then
        same "$program, $name" 'result,ok' "$(cat findings)$(grep '^result,' lines | cut -d , -f 1,2)"
    else
        like "$program, $name" "1 $pattern" "$(grep -c . findings) $(cat findings)"
    fi
done 3<rows
