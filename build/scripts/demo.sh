#!/usr/bin/env bash
# Usage: demo.sh STORYSHELF MODEL
# Tags the sample stories and asks them a question, in a library that is then thrown away.
set -euo pipefail

storyshelf=$1
STORYSHELF_HOME=$(mktemp -d)
export STORYSHELF_HOME
trap 'rm -rf "$STORYSHELF_HOME"' EXIT

show() {
  printf '\n$ storyshelf'
  for word in "$@"; do
    case $word in *' '*) printf ' "%s"' "$word" ;; *) printf ' %s' "$word" ;; esac
  done
  echo
  "$storyshelf" "$@"
}

show setup --model "$2"
show add --samples
show list
show ask "Who owned the bank in Tolliver?"
