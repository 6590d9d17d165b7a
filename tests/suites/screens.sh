# shellcheck shell=sh
# Compares whole screens, in tests/examples/*.screen and in README.md, apart from
# the marker's.

run_screens -v "${root:?}"/tests/examples/*.screen "$root/README.md"
