# shellcheck shell=sh
# How long the marker takes for one file, the build of its driver included.

for file in "${root:?}"/tests/examples/solutions/*.c "$root"/*.c; do
    env time -f %e sh "$root/tests/mark.sh" "$file" 2>&1 >/dev/null | tail -n 1
    progress
done | sort -n >seconds
result 'the marker: %s s for a file in the median, and %s s at most' \
    "$(awk '{ s[NR] = $1 } END { print (s[int((NR + 1) / 2)] + s[int(NR / 2) + 1]) / 2 }' seconds)" "$(tail -n 1 seconds)"
