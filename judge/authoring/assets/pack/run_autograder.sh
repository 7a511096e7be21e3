#!/usr/bin/env bash
# Grades submission/ on source/problem, and writes results/results.json. What this prints is shown
# to the staff only.
set -uo pipefail

home=$(dirname "$(readlink -f "$0")")
[ -d "$home/source" ] || home=$(dirname "$home")
cd "$home" || exit 3
mkdir -p results
rm -f results/results.json
chmod +x source/bin/*
chmod go-rwx source results || exit 3

cache=$(mktemp -d) || exit 3
trap 'rm -rf "$cache"' EXIT
export XDG_CACHE_HOME=$cache XDG_CONFIG_HOME=$home/source/config
flags=(--jobs 1 --gradescope results/results.json) # a container sees more cores than it may use
[ ! -f source/config/languages.yaml ] || flags+=(--languages source/config/languages.yaml)

grade() {
  source/bin/loader --library-path source/lib source/bin/nonet \
    run source/problem submission "${flags[@]}" "$@"
}

grade 2>"$cache/errors"
status=$?
cat "$cache/errors" >&2
if [ "$(id -u)" = 0 ] && grep -q '^nonet: the sandbox would not start' "$cache/errors"; then
  echo "So the program runs as a user of its own, who can't enter source/ or results/." >&2
  grade --sandbox none
  status=$?
fi

if [ ! -f results/results.json ]; then
  # Gradescope needs a score.
  message="Your work has no grade yet, so the 0 that you see is not your grade."
  message+=" The autograder failed, which is not your fault. Tell your teacher."
  echo '{"score": 0, "output": "'"$message"'", "extra_data": {"verdict": "JE"},
         "output_format": "text", "stdout_visibility": "hidden"}' >results/results.json
  exit 3
fi
# 1 only means that the submission is not accepted.
[ "$status" -le 1 ] || exit "$status"
