#!/usr/bin/env bash
# Runs every fuzz target of the file readers, from its seeds, for a minute or the time given.
set -euo pipefail
length=${1:-1m}

for package in $(go list ./backend/ingest/extract/...); do
  for target in $(go test -list '^Fuzz' "$package" | grep '^Fuzz'); do
    echo "$target"
    go test -run '^$' -fuzz "^$target\$" -fuzztime "$length" -fuzzminimizetime 1x "$package"
  done
done
