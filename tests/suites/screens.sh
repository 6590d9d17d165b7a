# shellcheck shell=sh
# Compares whole screens: those of tests/examples/*.screen, and those in the manuals.

run_screens "${root:?}"/tests/examples/*.screen "$root/README.md" "$root"/tests/tools/*/README.md
