#!/bin/sh
# Runs a CMS checker as a package's output validator. Any score above 0 is accepted.
input=$(readlink -f "$1") && answer=$(readlink -f "$2") && feedback=$(readlink -f "$3") || exit 1
cd "$(dirname "$0")" || exit 1
output=$feedback/output.txt
cat >"$output" || exit 1
score=$(@COMMAND@ "$input" "$answer" "$output" 2>"$feedback/judgemessage.txt") || exit 1
rm -f "$output"
case $score in
  *[1-9]*) exit 42 ;;
  0*) exit 43 ;;
  *) exit 1 ;;
esac
